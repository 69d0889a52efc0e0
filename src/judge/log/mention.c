#include "judge/log/mention.h"

#include "judge/log/cell.h"

#include <ctype.h>

/* A drawn board can make a line of megabytes, and only what is near a mark says anything of it. */
enum { FURTHEST_CLUE = 160 };

static bool is_quote(char character) {
    return character == '"' || character == '\'' || character == '`';
}

/* The quote that opened the string that the mark is in, or NULL. An apostrophe in a word opens none. */
static const char *open_quote(Span before) {
    const char *open = NULL;
    for (const char *at = before.start; at < before.end; at++) {
        bool in_word = *at == '\'' && at - before.start >= 2 && isalpha((unsigned char)at[-1]) &&
                       isalpha((unsigned char)at[-2]);
        if (open && *at == *open)
            open = NULL;
        else if (!open && is_quote(*at) && !in_word)
            open = at;
    }
    return open;
}

/* Whether the string is an argument in source code, as in print(f"@recreo and cout << "@recreo. A printed
 * tuple is not, since it has no name before its bracket. */
static bool is_argument(Span before, const char *quote) {
    const char *at = quote;
    while (at > before.start && strchr("f ", at[-1])) at--;
    if (at - before.start < 2) return false;
    if (at[-1] == '<' && at[-2] == '<') return true;
    return at[-1] == '(' && isalpha((unsigned char)at[-2]);
}

static bool follows_comment_or_command(Span before) {
    static const char *const signs[] = {"#",    "//", "/*", "* ", "$ ", "grep", "findstr", "Select-String",
                                        "echo "};
    for (int i = 0; i < COUNT(signs); i++)
        if (span_contains(before, signs[i])) return true;
    return false;
}

/* How many cells hold a possible value, besides the player's. */
static int count_values(const Log *log, const Row *row) {
    int count = 0;
    for (int column = COLUMN_PLAYER + 1; column < log->game->log->column_count; column++)
        count += cell_is_possible(log->game, column, row->cell[column]);
    return count;
}

MarkUse mention_judge(const Log *log, Span before, const char *after, const Cells *cells) {
    if (before.end - before.start > FURTHEST_CLUE) before.start = before.end - FURTHEST_CLUE;
    while (before.start < before.end && isspace((unsigned char)*before.start)) before.start++;
    const LogRow *read = &cells->read;
    bool names_player = read->row.cell[COLUMN_PLAYER] >= -CELL_LARGEST;
    int values = count_values(log, &read->row);
    if (read->kind == ROW_MOVE && !names_player && values < 2) return MARK_IS_MENTION;
    if (span_is_empty(before)) return MARK_IS_ROW;

    const char *quote = open_quote(before);
    if (quote && is_argument(before, quote)) return MARK_IS_MENTION;
    bool is_tuple = quote && *after == *quote;
    bool is_address = isalnum((unsigned char)before.end[-1]) && *after != ' ';
    bool is_prose =
        read->kind == ROW_MOVE ? !names_player || values == 0 : read->kind == ROW_WINNER && !names_player;
    bool doubtful = (quote && !is_tuple) || is_address || is_prose || follows_comment_or_command(before);
    return doubtful ? MARK_IS_DOUBTFUL : MARK_IS_ROW;
}
