#include "grader/observe/closing.h"

#include "grader/observe/tokens.h"

/* A drawing may hold many, so each value is kept at most twice, for two equal scores. */
static void add_number(Closing *closing, double number) {
    int times = 0;
    for (int i = 0; i < closing->count; i++) times += closing->numbers[i] == number;
    if (times >= 2) return;
    if (closing->count == MAX_CLOSING_NUMBERS)
        memmove(closing->numbers, closing->numbers + 1, (size_t)--closing->count * sizeof number);
    closing->numbers[closing->count++] = number;
}

/* "254,5" may be one number or two, and is taken both ways. */
Closing *closing_read(const Game *game, Span text) {
    Closing *closing = allocate(1, sizeof *closing);
    LineWords words;
    while (!span_is_empty(text)) {
        line_words_read(&words, game, next_line(&text));
        for (int i = 0; i < words.count; i++) {
            const Token *token = &words.tokens[i];
            if (token->kind != TOKEN_NUMBER) continue;
            add_number(closing, words.values[i]);
            const char *after = token->spelling.end;
            if (after + 1 < text.end && after[0] == ',' && after[1] == '5')
                add_number(closing, words.values[i] + 0.5);
        }
    }
    return closing;
}
