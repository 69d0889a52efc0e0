#include "ui/plain/lines.h"

#include "base/text/words.h"
#include "os/console.h"

/* Not stdio, whose buffer would hide waiting lines from wait_for_input. */
static struct {
    char chunk[4096];
    int at, size;
    bool ended;
} input;

/* The line so far. One that is too long ends with "…", so it cannot pass for a shorter answer. */
static char gathered_chars[TEXT_PARAGRAPH];
static Text gathered = {.chars = gathered_chars, .capacity = sizeof gathered_chars};

static bool gather_line(void) {
    while (input.at < input.size) {
        char byte = input.chunk[input.at++];
        if (byte == '\n') return true;
        text_add_part(&gathered, byte ? &byte : "?", 1);
    }
    return input.ended && gathered.length > 0;
}

static WakeReason read_chunk(Millis timeout) {
    if (!console_flush() || input.ended) return WOKE_TO_END;
    WakeReason waking = wait_for_input(timeout);
    if (waking != WOKE_TO_INPUT) return waking;
    int got = console_read(input.chunk, sizeof input.chunk);
    input.ended = got == CONSOLE_ENDED;
    input.at = 0;
    input.size = max_int(got, 0);
    return waking;
}

WakeReason lines_read(Text *line, Millis timeout) {
    while (!gather_line()) {
        WakeReason waking = read_chunk(timeout);
        if (waking != WOKE_TO_INPUT) return waking;
    }
    text_add(text_clear(line), word_trim(gathered.chars));
    text_clear(&gathered);
    return wait_ending_signal() ? WOKE_TO_END : WOKE_TO_INPUT;
}

bool lines_have_ended(void) {
    return input.ended && input.at == input.size && gathered.length == 0;
}

Leave lines_break_off(void) {
    wait_note_broken_off();
    return LEAVE_TO_QUIT;
}

bool lines_await(Text *line) {
    for (;;) {
        WakeReason waking = lines_read(line, FOREVER);
        if (waking == WOKE_TO_INPUT || waking == WOKE_TO_END) return waking == WOKE_TO_INPUT;
        if (waking == WOKE_TO_SUSPEND) wait_suspend();
    }
}
