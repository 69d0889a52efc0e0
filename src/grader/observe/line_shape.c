#include "grader/observe/line_shape.h"

static bool read_slot(const Game *game, const Token *token, Slot *slot) {
    if (token->kind == TOKEN_NUMBER)
        *slot = (Slot){SLOT_NUMBER, token->length == 1 ? *token->plain - '0' : -1};
    if (token->kind != TOKEN_WORD) return token->kind == TOKEN_NUMBER;
    int colour = token_colour(game, token), name = token_given_name(token);
    *slot = colour >= 0 ? (Slot){SLOT_COLOUR, colour} : (Slot){SLOT_NAME, name};
    return colour >= 0 || name >= 0;
}

LineShape line_shape_of(const Game *game, Span line) {
    LineShape shape = {EMPTY_HASH, true};
    int slots_with_context = 0;
    bool follows_slot = false;
    uint32_t last_sign = 0;
    Token before = {TOKEN_END};
    for (Token token = next_token(&line); token.kind != TOKEN_END; token = next_token(&line)) {
        Slot slot;
        shape.is_blank &= token.kind == TOKEN_SIGN;
        if (read_slot(game, &token, &slot)) {
            if (!follows_slot) shape.hash = hash_add(shape.hash, '#');
            slot.context = hash_add(shape.hash, (uint32_t)shape.slot_count);
            slot.title = follows_slot ? 0 : token_word_hash(&before);
            if (shape.slot_count < MAX_SLOTS) shape.slots[shape.slot_count++] = slot;
            follows_slot = true;
        } else if (token.kind == TOKEN_WORD) {
            for (; slots_with_context < shape.slot_count; slots_with_context++)
                shape.slots[slots_with_context].context ^= token.hash;
            shape.hash = hash_add(shape.hash, token.hash);
            follows_slot = false;
            before = token;
        } else if (!follows_slot && token.hash != last_sign) {
            shape.hash = hash_add(shape.hash, token.hash);
        }
        last_sign = token.hash;
    }
    return shape;
}
