/* What a table remembers of the requests that came with an Idempotency-Key, so that one which is sent again
 * gets its first answer and does nothing twice. A receipt is stored in the same line as its request's change.
 *
 * Keys and requests are kept as digests of 64 bits, so that they may have any length. No digest leaves the
 * server's folder. */
#pragma once

#include "online/protocol/table_state.h"

/* A key counts only for one kind of request. */
typedef enum { RECEIPT_OPEN, RECEIPT_SIT, RECEIPT_LEAVE } ReceiptKind;

typedef struct {
    uint64_t key;           /* 0 for none */
    uint64_t request;       /* what else must be the same: the body, or the token of whoever leaves */
    int player;             /* the answer: the seat that was given, */
    char token[TOKEN_SIZE]; /* and its token */
} Receipt;

enum { MAX_RECEIPTS = 12 };

/* The oldest first. It starts as zeros. */
typedef struct {
    int count;
    Receipt list[MAX_RECEIPTS];
} Receipts;

/* With no answer yet. The key may be NULL or "". */
Receipt receipt_for(ReceiptKind kind, const char *key, const char *request);

/* The one with the same key; or NULL. */
const Receipt *receipts_find(const Receipts *receipts, Receipt wanted);

/* Does nothing without a key. The very first is always kept, since it may be the table's opening. */
void receipts_add(Receipts *receipts, Receipt receipt);

bool receipts_are_equal(const Receipts *a, const Receipts *b);

/* As the member "receipts", which a table's file may lack. */
void receipts_write(Field *line, const Receipts *receipts);
bool receipts_read(const Field *line, Receipts *receipts, Text *error);
