/* Seeds, codes and tokens that nobody may guess. They come from libevent's secure generator. A token is 128
 * random bits, in hexadecimal, and must be compared only with secret_matches. */
#pragma once

#include "online/protocol/table_state.h"

uint64_t secret_seed(void);
void secret_code(char code[CODE_SIZE]);
void secret_token(char token[TOKEN_SIZE]);

/* It takes the same time however much of the token is right. A free seat's "" matches nothing. */
bool secret_matches(const char token[TOKEN_SIZE], const char *offered);
