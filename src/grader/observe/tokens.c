#include "grader/observe/tokens.h"

#include "base/text/utf8.h"
#include "engine/rubric.h"

#include <ctype.h>

const char *const given_names[GIVEN_NAMES] = {"Quilla", "Yaku",   "Nayra", "Wayra", "Sumaq",
                                              "Rumi",   "Illari", "Kusi",  "Sayri", "Urpi"};

Span next_line(Span *text) {
    const char *end = memchr(text->start, '\n', (size_t)(text->end - text->start));
    Span line = {text->start, end ? end : text->end};
    text->start = end ? end + 1 : text->end;
    return line;
}

/* Every character that a program prints comes through here, and <ctype.h> would ask the locale about each. */
static char lower_case(char plain) {
    return (char)(plain >= 'A' && plain <= 'Z' ? plain - 'A' + 'a' : plain);
}

static TokenKind kind_of(char lower) {
    if (lower >= 'a' && lower <= 'z') return TOKEN_WORD;
    if (lower >= '0' && lower <= '9') return TOKEN_NUMBER;
    return lower == ' ' || (lower >= '\t' && lower <= '\r') ? TOKEN_END : TOKEN_SIGN;
}

Token next_token(Span *line) {
    Token token = {TOKEN_END, .hash = EMPTY_HASH};
    const char *at = line->start;
    while (at < line->end && *at == ' ') at++;
    for (const char *next = at; at < line->end && token.kind != TOKEN_SIGN; at = next) {
        uint32_t character = (unsigned char)*at < 0x80 ? (unsigned char)*next++ : utf8_next(&next);
        char plain = lower_case((char)(character < 0x80 ? *at : utf8_to_ascii(character)));
        if (!plain) continue;
        TokenKind kind = kind_of(plain);
        bool is_point = token.kind == TOKEN_NUMBER && plain == '.' && kind_of(*next) == TOKEN_NUMBER;
        if (token.kind != TOKEN_END && kind != token.kind && !is_point) break;
        if (kind == TOKEN_END) continue;
        if (token.kind == TOKEN_END) {
            token.spelling.start = at;
            token.kind = kind;
        }
        if (token.length < (int)sizeof token.plain - 1) token.plain[token.length++] = plain;
        token.hash = hash_add(token.hash, character);
        token.spelling.end = next;
    }
    line->start = at;
    return token;
}

uint32_t token_word_hash(const Token *token) {
    if (token->kind != TOKEN_WORD) return 0;
    uint32_t hash = EMPTY_HASH;
    for (int i = 0; i < token->length; i++) hash = hash_add(hash, (unsigned char)token->plain[i]);
    return hash | 1;
}

int token_colour(const Game *game, const Token *token) {
    for (int player = 0; token->kind == TOKEN_WORD && player < MAX_PLAYERS; player++)
        for (const char *const *word = game->rubric->watching.colour_words[player]; word && *word; word++)
            if (**word == *token->plain && strcmp(*word, token->plain) == 0) return player;
    return -1;
}

int token_given_name(const Token *token) {
    for (int name = 0; token->kind == TOKEN_WORD && name < GIVEN_NAMES; name++)
        if (*token->plain == lower_case(*given_names[name]) &&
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
