#include "grader/run/runner.h"

#include "os/wait.h"

enum { SEPARATOR = 0x1E, LINE_BREAK_INSIDE = 0x1F, OPENING = 2 };

/* Where the next message starts, or may start once more has come; or the end. */
static int find_message(const Runner *runner) {
    for (int at = runner->start; at < runner->end; at++)
        if (runner->bytes[at] == '\0' && (at + 1 == runner->end || runner->bytes[at + 1] == SEPARATOR))
            return at;
    return runner->end;
}

static Said take_output(Runner *runner, int end) {
    Said output = {SAID_OUTPUT, runner->bytes + runner->start, (size_t)(end - runner->start)};
    runner->start = end;
    return output;
}

static bool take_next(Runner *runner, Said *said) {
    int at = find_message(runner);
    if (at > runner->start) {
        *said = take_output(runner, at);
        return true;
    }
    char *line = runner->bytes + at, *end = memchr(line, '\n', (size_t)(runner->end - at));
    if (!end) {
        /* No true message fills the buffer. */
        if (runner->end - at < (int)sizeof runner->bytes) return false;
        *said = take_output(runner, runner->end);
        return true;
    }
    runner->start = (int)(end + 1 - runner->bytes);
    *end = '\0';
    for (char *inside = line + OPENING; inside < end; inside++)
        if (*inside == LINE_BREAK_INSIDE) *inside = '\n';
    bool is_known = line[OPENING] >= 'A' && line[OPENING] <= 'Z';
    *said = is_known ? (Said){(Saying)line[OPENING], line + OPENING + 1, strlen(line + OPENING + 1)}
                     : (Said){SAID_OUTPUT, "", 0};
    if (said->saying == SAID_END) said->signal = (int)strtol(said->text, NULL, 10);
    return true;
}

/* Half a message is dropped, or it would swallow the start of the next game. */
static Said take_end(Runner *runner) {
    static const Saying sayings[] = {[LAUNCH_GONE] = SAID_GONE,
                                     [LAUNCH_READY] = SAID_READY,
                                     [LAUNCH_NOT_COMPILED] = SAID_NOT_COMPILED,
                                     [LAUNCH_PLAYED] = SAID_END};
    Said said = {.text = ""};
    said.saying = sayings[launch_end(runner->launch, &said.signal)];
    runner->end = 0;
    return said;
}

Said runner_listen(Runner *runner, Millis patience) {
    enum { GLANCE = 100 }; /* so that Ctrl-C is soon obeyed */
    Said said;
    for (Millis began = time_now(); !take_next(runner, &said);) {
        memmove(runner->bytes, runner->bytes + runner->start, (size_t)(runner->end - runner->start));
        runner->end -= runner->start;
        runner->start = 0;
        int got = launch_read(runner->launch, runner->bytes + runner->end,
                              (int)sizeof runner->bytes - runner->end, GLANCE);
        if (wait_ending_signal()) return (Said){SAID_GONE, ""};
        if (got == CHILD_ENDED) return take_end(runner);
        if (got == 0 && time_now() - began > patience) return (Said){SAID_SILENCE, ""};
        runner->end += got;
    }
    return said;
}
