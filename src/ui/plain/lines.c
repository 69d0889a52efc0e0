#include "ui/plain/lines.h"

#include "text/words.h"
#include "ui/console.h"

#include <errno.h>
#include <unistd.h>

/* Not stdio, whose buffer would hide waiting lines from poll. */
static struct {
    char chunk[4096], line[TEXT_LINE];
    size_t at, size, length;
    bool ended;
} input;

static bool gather_line(void) {
    while (input.at < input.size) {
        char byte = input.chunk[input.at++];
        if (byte == '\n') return true;
        if (input.length < sizeof input.line - 1) input.line[input.length++] = (char)(byte ? byte : '?');
    }
    return input.ended && input.length > 0;
}

static Waking read_chunk(Millis timeout) {
    if (!console_flush() || input.ended) return WOKE_TO_END;
    Waking waking = wait_for(STDIN_FILENO, timeout);
    if (waking != WOKE_TO_INPUT) return waking;
    ssize_t got = read(STDIN_FILENO, input.chunk, sizeof input.chunk);
    input.ended = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
    input.at = 0;
    input.size = got > 0 ? (size_t)got : 0;
    return waking;
}

Waking lines_read(Text *line, Millis timeout) {
    while (!gather_line()) {
        Waking waking = read_chunk(timeout);
        if (waking != WOKE_TO_INPUT) return waking;
    }
    input.line[input.length] = '\0';
    input.length = 0;
    text_add(text_clear(line), word_trim(input.line));
    return wait_ending_signal() ? WOKE_TO_END : WOKE_TO_INPUT;
}

Leave lines_break_off(void) {
    wait_note_broken_off();
    return LEAVE_TO_QUIT;
}

bool lines_await(Text *line) {
    Waking waking = lines_read(line, FOREVER);
    for (; waking != WOKE_TO_INPUT && waking != WOKE_TO_END; waking = lines_read(line, FOREVER))
        if (waking == WOKE_TO_SUSPEND) wait_suspend();
    return waking == WOKE_TO_INPUT;
}
