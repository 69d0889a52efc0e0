#include "http/secret.h"

#include "base/text/text.h"

#include <event2/util.h>

uint64_t secret_seed(void) {
    uint64_t bits = 0;
    evutil_secure_rng_get_bytes(&bits, sizeof bits);
    return bits;
}

void secret_code(char *code, int length, const char *characters) {
    uint64_t bits = secret_seed(), kinds = strlen(characters);
    for (int i = 0; i < length; i++, bits /= kinds) code[i] = characters[bits % kinds];
    code[length] = '\0';
}

void secret_token(char token[SECRET_TOKEN_SIZE]) {
    Text text = {.chars = token, .capacity = SECRET_TOKEN_SIZE};
    text_printf(text_clear(&text), "%016llx%016llx", (unsigned long long)secret_seed(),
                (unsigned long long)secret_seed());
}

bool secret_matches(const char token[SECRET_TOKEN_SIZE], const char *offered) {
    if (!token[0] || strlen(offered) != SECRET_TOKEN_LENGTH) return false;
    int difference = 0;
    for (int i = 0; i < SECRET_TOKEN_LENGTH; i++) difference |= token[i] ^ offered[i];
    return difference == 0;
}
