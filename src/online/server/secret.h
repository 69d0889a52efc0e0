/* What nobody may guess. */
#pragma once

#include "online/protocol/table_state.h"

uint64_t secret_seed(void);
void secret_code(char code[CODE_SIZE]);
void secret_token(char token[TOKEN_SIZE]);

/* The time that it takes tells nothing of the token. No seat's token is "". */
bool secret_matches(const char token[TOKEN_SIZE], const char *offered);
