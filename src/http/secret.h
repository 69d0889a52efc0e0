/* Seeds, codes and tokens that nobody may guess. They come from libevent's secure generator. A token is 128
 * random bits, in hexadecimal, and must be compared only with secret_matches. */
#pragma once

#include "base/base.h"

enum { SECRET_TOKEN_LENGTH = 32, SECRET_TOKEN_SIZE };

uint64_t secret_seed(void);

/* `length` of these characters, and a zero byte. It holds at most 64 bits of chance. */
void secret_code(char *code, int length, const char *characters);

void secret_token(char token[SECRET_TOKEN_SIZE]);

/* It takes the same time however much of the token is right. An empty token matches nothing. */
bool secret_matches(const char token[SECRET_TOKEN_SIZE], const char *offered);
