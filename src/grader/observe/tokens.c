#include "grader/observe/tokens.h"

#include "base/text/utf8.h"

#include <ctype.h>

const char *const given_names[GIVEN_NAMES] = {"Quilla", "Yaku",   "Nayra", "Wayra", "Sumaq",
                                              "Rumi",   "Illari", "Kusi",  "Sayri", "Urpi"};

Span next_line(Span *text) {
    const char *end = memchr(text->start, '\n', (size_t)(text->end - text->start));
    Span line = {text->start, end ? end : text->end};
    text->start = end ? end + 1 : text->end;
    return line;
}

static TokenKind kind_of(char plain) {
    if (isalpha((unsigned char)plain)) return TOKEN_WORD;
    return isdigit((unsigned char)plain) ? TOKEN_NUMBER : TOKEN_SIGN;
}

Token next_token(Span *line) {
    Token token = {TOKEN_END, .hash = EMPTY_HASH};
    while (line->start < line->end && token.kind != TOKEN_SIGN) {
        const char *start = line->start, *next = start + 1;
        uint32_t character = (unsigned char)*start;
        char plain = *start;
        if (character >= 0x80) {
            next = start;
            character = utf8_next(&next);
            plain = utf8_to_ascii(character);
        }
        bool is_point = token.kind == TOKEN_NUMBER && plain == '.' && isdigit((unsigned char)*next);
        if (plain && token.kind != TOKEN_END && kind_of(plain) != token.kind && !is_point) break;
        line->start = next;
        if (!plain || isspace((unsigned char)plain)) continue;
        if (token.kind == TOKEN_END) token.spelling.start = start;
        if (token.kind == TOKEN_END) token.kind = kind_of(plain);
        if (token.length < (int)sizeof token.plain - 1) token.plain[token.length++] = (char)tolower(plain);
        token.hash = hash_add(token.hash, character);
        token.spelling.end = next;
    }
    return token;
}

uint32_t token_word_hash(const Token *token) {
    if (token->kind != TOKEN_WORD) return 0;
    uint32_t hash = EMPTY_HASH;
    for (int i = 0; i < token->length; i++) hash = hash_add(hash, (unsigned char)token->plain[i]);
    return hash | 1;
}

/* "Rojo" is also "roja" and "rojas". */
static bool is_colour(const Token *word, const char *colour) {
    size_t stem = strlen(colour);
    if (colour[stem - 1] != 'o') return strcmp(word->plain, colour) == 0;
    return strncmp(word->plain, colour, stem - 1) == 0 &&
           word_find(word->plain + stem - 1, WORDS("o", "a", "os", "as")) >= 0;
}

int token_colour(const Game *game, const Token *token) {
    const char *const *colours = game->story->colours;
    for (int player = 0; token->kind == TOKEN_WORD && colours && player < game->max_players; player++)
        if (is_colour(token, colours[player]) || is_colour(token, tr(LANG_ES, colours[player])))
            return player;
    return -1;
}

int token_given_name(const Token *token) {
    for (int name = 0; token->kind == TOKEN_WORD && name < GIVEN_NAMES; name++)
        if (*token->plain == tolower(*given_names[name]) &&
            strcmp(token->plain + 1, given_names[name] + 1) == 0)
            return name;
    return -1;
}

/* The dash of "10-12" or of "---12" is no minus. */
static bool has_minus(const Token *number, const char *line_start) {
    const char *at = number->spelling.start;
    if (at == line_start || at[-1] != '-') return false;
    return at - 1 == line_start || (at[-2] != '-' && !isalnum((unsigned char)at[-2]));
}

void line_words_read(LineWords *words, const Game *game, Span line) {
    const char *start = line.start;
    words->count = 0;
    words->shape = EMPTY_HASH;
    words->signs[0] = 0;
    if (memchr(start, '@', (size_t)(line.end - start)) && span_contains(line, "@recreo")) return;
    for (Token token; words->count < MAX_LINE_WORDS && (token = next_token(&line)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_SIGN) {
            words->signs[words->count] = token.hash;
            continue;
        }
        int i = words->count++;
        words->signs[i + 1] = 0;
        bool is_number = token.kind == TOKEN_NUMBER;
        words->tokens[i] = token;
        words->values[i] = is_number ? strtod(token.plain, NULL) * (has_minus(&token, start) ? -1 : 1) : 0;
        words->classes[i] = is_number ? '#' : token.hash;
        if (token_colour(game, &token) >= 0 || token_given_name(&token) >= 0) words->classes[i] = '@';
        words->shape = hash_add(words->shape, words->classes[i]);
    }
}
