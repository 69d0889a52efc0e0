#include "judge/log/cell.h"

#include "base/text/utf8.h"

#include <ctype.h>
#include <math.h>

/* A turtle that has turned a few corners reports -39.99999999999997 for -40. */
#define ROUNDING_ERROR 1e-3

static bool copy_word(Span span, char word[TEXT_WORD]) {
    size_t length = (size_t)(span.end - span.start);
    if (length == 0 || length >= TEXT_WORD) return false;
    memcpy(word, span.start, length);
    word[length] = '\0';
    return true;
}

/* A garbled accent may be any bytes outside ASCII, or question marks. */
static bool is_garbled(char byte) {
    return (byte & 0x80) || byte == '?';
}

static bool is_joiner(char character) {
    return character == ' ' || character == '-' || character == '_';
}

/* Letter case does not count, nor what joins words. Garbled bytes stand for one letter that may have an
 * accent, or for none, as a combining accent does. `begun` is whether a real character has matched yet. */
static bool spells(const char *at, const char *end, const char *word, bool begun) {
    for (;; at++, begun = true) {
        while (begun && at + 1 < end && is_joiner(*at)) at++;
        while (begun && *word && word[1] && is_joiner(*word)) word++;
        if (at == end) return begun && !*word;

        const char *rest = word;
        char letter = (char)(*word & 0x80 ? utf8_to_ascii(utf8_next(&rest)) : *rest++);
        if (is_garbled(*at)) {
            while (at < end && is_garbled(*at)) at++;
            if (letter && strchr("aeioun", letter) && spells(at, end, rest, begun)) return true;
            return begun && spells(at, end, word, begun);
        }
        if (tolower((unsigned char)*at) != letter) return false;
        word = rest;
    }
}

int span_find(Span span, const char *const words[]) {
    if (span_is_empty(span) || span.end - span.start >= TEXT_WORD) return -1;
    bool garbled = is_garbled(*span.start);
    int initial = tolower((unsigned char)*span.start);
    for (int i = 0; words[i]; i++)
        if ((garbled || initial == *words[i]) && spells(span.start, span.end, words[i], false)) return i;
    return -1;
}

/* "# Posición (paso):" names the same column as "Posición". */
static Span bare_heading(Span heading) {
    while (heading.start < heading.end && strchr("#* '", *heading.start)) heading.start++;
    for (const char *at = heading.start; at < heading.end; at++)
        if (*at == '(' || *at == '[') heading.end = at;
    while (heading.end > heading.start && strchr(":.* '\n", heading.end[-1])) heading.end--;
    return heading;
}

int cell_column_named(const LogFormat *format, Span heading, int *rank) {
    heading = bare_heading(heading);
    for (int column = 0; column < format->column_count; column++) {
        int found = span_find(heading, format->columns[column].names);
        *rank = max_int(0, found - (LANG_COUNT - 1));
        if (found >= 0) return column;
    }
    return NO_COLUMN;
}

static double parse_decimal(Span span) {
    char digits[TEXT_WORD], *end = NULL;
    if (!copy_word(span, digits) || digits[strspn(digits, "0123456789+-.,eE")]) return CELL_JUNK;
    char *comma = strchr(digits, ',');
    if (comma) *comma = '.';
    double number = strtod(digits, &end);
    if (*end || fabs(number) > CELL_LARGEST) return CELL_JUNK;
    return fabs(number - round(number)) < ROUNDING_ERROR ? (int)round(number) : number;
}

/* Nearly every cell is a short whole number, and those are read here without strtod, which is slow. */
static double parse_number(Span span) {
    enum { SAFE_DIGITS = 9 };
    bool negative = *span.start == '-';
    const char *first = span.start + negative, *at = first;
    int whole = 0;
    for (; at < span.end && at - first < SAFE_DIGITS && *at >= '0' && *at <= '9'; at++)
        whole = whole * 10 + (*at - '0');
    if (at == span.end && at > first) return negative ? -whole : whole;
    return isalpha((unsigned char)*span.start) ? CELL_JUNK : parse_decimal(span);
}

/* A colour, or a number with a title: "Jugador 2", "P2". */
static double parse_player(const Log *log, Span span) {
    const char *const *colours = log->game->story->colours;
    for (int player = 0; colours && player < log->game->max_players; player++)
        if (span_find(span, WORDS(colours[player], tr(LANG_ES, colours[player]))) >= 0)
            return player + log->first_player;
    Span title = {span.start, span.end - 1};
    while (title.end > title.start && strchr(" _#", title.end[-1])) title.end--;
    bool titled = span_find(title, WORDS("player", "jugador", "p", "j")) >= 0;
    return titled ? parse_number((Span){span.end - 1, span.end}) : CELL_JUNK;
}

/* Symbols are compared byte for byte, since their ASCII stand-ins make opposite arrows alike. */
static bool spells_symbol(Span span, const char *symbol) {
    char typed[TEXT_WORD];
    return symbol && copy_word(span, typed) && strcmp(typed, symbol) == 0;
}

/* A word that players type comes before an id or a symbol, in case one is another choice's. */
static double parse_choice(const Game *game, Span span) {
    for (int action = 0; action < game->choice_count; action++)
        if (span_find(span, game->choices[action].words) >= 0) return action;
    for (int action = 0; action < game->choice_count; action++) {
        const Choice *choice = &game->choices[action];
        if (span_find(span, WORDS(choice->id)) >= 0 || spells_symbol(span, choice->symbol)) return action;
    }
    return CELL_JUNK;
}

double cell_value(const Log *log, int column, Span spelling) {
    const Column *format = &log->game->log->columns[column];
    if (span_is_empty(spelling)) return CELL_BLANK;
    if (format->content == HOLDS_CHOICE) return parse_choice(log->game, spelling);
    double number = parse_number(spelling);
    if (number != CELL_JUNK) return number;
    if (format->content == HOLDS_PLAYER) return parse_player(log, spelling);
    for (const Code *code = format->codes; code && code->words; code++)
        if (span_find(spelling, code->words) >= 0) return code->number;
    return CELL_JUNK;
}

bool cell_is_possible(const Game *game, int column, double value) {
    const Column *format = &game->log->columns[column];
    if (format->content == HOLDS_DIE) return cell_is_between(value, 1, DIE_FACES);
    if (!format->codes) return value >= -CELL_LARGEST;
    for (const Code *code = format->codes; code->words; code++)
        if (value == code->number) return true;
    return false;
}

bool span_starts_code(const Game *game, int column, Span span) {
    size_t length = (size_t)(span.end - span.start);
    if (length == 1 && *span.start == '-') return true;
    for (const Code *code = game->log->columns[column].codes; code && code->words; code++)
        for (const char *const *word = code->words; *word; word++)
            if (strlen(*word) > length && strncmp(*word, span.start, length) == 0) return true;
    return false;
}

const char *cell_add_allowed(Text *text, const Game *game, int column_index) {
    const Column *column = &game->log->columns[column_index];
    if (column->content == HOLDS_DIE) return say(text, "a number from 1 to %d", DIE_FACES);
    if (column->content == HOLDS_CHOICE) {
        for (int i = 0; i < game->choice_count; i++)
            text_add_alternative(text, game->choices[i].words[text->lang], i, game->choice_count);
        return text->chars;
    }
    if (!column->codes) return say(text, "a number");
    const Code *codes = column->codes;
    while (codes->number == CELL_NOT_ZERO) codes++;
    int count = 0;
    while (codes[count].words) count++;
    for (int i = 0; i < count; i++) {
        Text *both = TEXT(text->lang, TEXT_WORD);
        text_printf(both, "%d (%s)", codes[i].number, codes[i].words[text->lang]);
        text_add_alternative(text, both->chars, i, count);
    }
    return text->chars;
}
