/* A program's output, as words, numbers and signs. */
#pragma once

#include "judge/log/log.h"

/* What a program is told if it asks for names. They are rare ones, so that it has none of its own among them.
 */
enum { GIVEN_NAMES = 10 };
extern const char *const given_names[GIVEN_NAMES];

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_SIGN } TokenKind;

typedef struct {
    TokenKind kind;
    int length;
    char plain[24]; /* its start, in lower case and with no accents */
    uint32_t hash;
    Span spelling;
} Token;

static inline Span span_of(const char *text) {
    return (Span){text, text + strlen(text)};
}

/* Each takes it off the start of the text. A number keeps its decimals. */
Span next_line(Span *text);
Token next_token(Span *line);

/* The same in any letter case, and with any accents. 0 unless it is a word. */
uint32_t token_word_hash(const Token *token);

/* The player whose colour it is, or the given name's index; or -1. */
int token_colour(const Game *game, const Token *token);
int token_given_name(const Token *token);

enum { MAX_LINE_WORDS = 64 };

/* A line's words and numbers, with its signs apart. A line that has "@recreo" has none. */
typedef struct {
    int count;
    Token tokens[MAX_LINE_WORDS];
    double values[MAX_LINE_WORDS]; /* of the numbers, with any minus */
    uint32_t
        classes[MAX_LINE_WORDS]; /* a word's hash, but one for all numbers and one for colours and names */
    uint32_t shape;              /* a hash of those */
    uint32_t
        signs[MAX_LINE_WORDS + 1]; /* a hash of the last one before each word, and after them all; or 0 */
} LineWords;

void line_words_read(LineWords *words, const Game *game, Span line);

/* FNV-1a, a number at a time. */
#define EMPTY_HASH 2166136261U

static inline uint32_t hash_add(uint32_t hash, uint32_t value) {
    return (hash ^ value) * 16777619U;
}
