#include "grader/observe/item_words.h"

#include "judge/log/cell.h"

#include <math.h>

static int number_named(const Column *column, const Token *word) {
    for (const Code *code = column->codes; word->length > 3 && code->words; code++)
        if (code->number != 0 && code->number != CELL_NOT_ZERO && span_find(word->spelling, code->words) >= 0)
            return code->number;
    return 0;
}

unsigned item_words_in(const Game *game, int column, Span text) {
    unsigned named = 0;
    for (Token token = next_token(&text); token.kind != TOKEN_END; token = next_token(&text))
        if (token.kind == TOKEN_WORD) named |= BIT(abs(number_named(&game->log->columns[column], &token)));
    return named & ~BIT(0);
}

double item_words_result(const Game *game, int column, const char *result) {
    char *rest = NULL;
    double number = strtod(result, &rest);
    if (rest != result && !*rest) return fabs(number) < CELL_LARGEST ? floor(number) : CELL_LEFT_OUT;
    Span text = {result, result + strlen(result)};
    for (Token token = next_token(&text); token.kind != TOKEN_END; token = next_token(&text))
        if (number_named(&game->log->columns[column], &token))
            return number_named(&game->log->columns[column], &token);
    return CELL_LEFT_OUT;
}
