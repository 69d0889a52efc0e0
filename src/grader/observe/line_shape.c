#include "grader/observe/line_shape.h"

#include "base/text/utf8.h"

#include <ctype.h>

const char *const given_names[GIVEN_NAMES] = {"Quilla", "Yaku",   "Nayra", "Wayra", "Sumaq",
                                              "Rumi",   "Illari", "Kusi",  "Sayri", "Urpi"};

static const uint32_t EMPTY_HASH = 2166136261U;

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_SIGN } TokenKind;

typedef struct {
    TokenKind kind;
    int length;
    char plain[24]; /* its start, in lower case and with no accents */
    uint32_t hash;
} Token;

static TokenKind kind_of(char plain) {
    if (isalpha((unsigned char)plain)) return TOKEN_WORD;
    return isdigit((unsigned char)plain) ? TOKEN_NUMBER : TOKEN_SIGN;
}

/* A number keeps its decimals, so that 250.5 names no player. */
static Token next_token(Span *line) {
    Token token = {TOKEN_END, .hash = EMPTY_HASH};
    while (line->start < line->end && token.kind != TOKEN_SIGN) {
        const char *next = line->start;
        uint32_t character = utf8_next(&next);
        char plain = utf8_to_ascii(character);
        bool is_point = token.kind == TOKEN_NUMBER && plain == '.' && isdigit((unsigned char)*next);
        if (plain && token.kind != TOKEN_END && kind_of(plain) != token.kind && !is_point) break;
        line->start = next;
        if (!plain || isspace((unsigned char)plain)) continue;
        if (token.kind == TOKEN_END) token.kind = kind_of(plain);
        if (token.length < (int)sizeof token.plain - 1) token.plain[token.length++] = (char)tolower(plain);
        token.hash = hash_add(token.hash, character);
    }
    return token;
}

/* "Rojo" is also "roja" and "rojas". */
static bool is_colour(const Token *word, const char *colour) {
    size_t stem = strlen(colour);
    if (colour[stem - 1] != 'o') return strcmp(word->plain, colour) == 0;
    return strncmp(word->plain, colour, stem - 1) == 0 &&
           word_find(word->plain + stem - 1, WORDS("o", "a", "os", "as")) >= 0;
}

static bool read_slot(const Game *game, const Token *token, Slot *slot) {
    if (token->kind == TOKEN_NUMBER)
        *slot = (Slot){SLOT_NUMBER, token->length == 1 ? *token->plain - '0' : -1};
    if (token->kind != TOKEN_WORD) return token->kind == TOKEN_NUMBER;
    const char *const *colours = game->story->colours;
    for (int player = 0; colours && player < game->max_players; player++) {
        *slot = (Slot){SLOT_COLOUR, player};
        if (is_colour(token, colours[player]) || is_colour(token, tr(LANG_ES, colours[player]))) return true;
    }
    for (int name = 0; name < GIVEN_NAMES; name++) {
        *slot = (Slot){SLOT_NAME, name};
        if (*token->plain == tolower(*given_names[name]) &&
            strcmp(token->plain + 1, given_names[name] + 1) == 0)
            return true;
    }
    return false;
}

LineShape line_shape_of(const Game *game, Span line) {
    LineShape shape = {EMPTY_HASH, true};
    int slots_with_context = 0;
    bool follows_slot = false;
    uint32_t last_sign = 0;
    for (Token token = next_token(&line); token.kind != TOKEN_END; token = next_token(&line)) {
        Slot slot;
        shape.is_blank &= token.kind == TOKEN_SIGN;
        if (read_slot(game, &token, &slot)) {
            if (!follows_slot) shape.hash = hash_add(shape.hash, '#');
            slot.context = hash_add(shape.hash, (uint32_t)shape.slot_count);
            if (shape.slot_count < MAX_SLOTS) shape.slots[shape.slot_count++] = slot;
            follows_slot = true;
        } else if (token.kind == TOKEN_WORD) {
            for (; slots_with_context < shape.slot_count; slots_with_context++)
                shape.slots[slots_with_context].context ^= token.hash;
            shape.hash = hash_add(shape.hash, token.hash);
            follows_slot = false;
        } else if (!follows_slot && token.hash != last_sign) {
            shape.hash = hash_add(shape.hash, token.hash);
        }
        last_sign = token.hash;
    }
    return shape;
}
