#include "online/server/secret.h"

#include <event2/util.h>

uint64_t secret_seed(void) {
    uint64_t bits = 0;
    evutil_secure_rng_get_bytes(&bits, sizeof bits);
    return bits;
}

void secret_code(char code[CODE_SIZE]) {
    uint64_t bits = secret_seed(), kinds = strlen(CODE_CHARACTERS);
    for (int i = 0; i < CODE_LENGTH; i++, bits /= kinds) code[i] = CODE_CHARACTERS[bits % kinds];
    code[CODE_LENGTH] = '\0';
}

void secret_token(char token[TOKEN_SIZE]) {
    Text text = {.chars = token, .capacity = TOKEN_SIZE};
    text_printf(text_clear(&text), "%016llx%016llx", (unsigned long long)secret_seed(),
                (unsigned long long)secret_seed());
}

bool secret_matches(const char token[TOKEN_SIZE], const char *offered) {
    if (!token[0] || strlen(offered) != TOKEN_LENGTH) return false;
    int difference = 0;
    for (int i = 0; i < TOKEN_LENGTH; i++) difference |= token[i] ^ offered[i];
    return difference == 0;
}
