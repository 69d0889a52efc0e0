/* How much one address may do. Each quota is a bucket that holds QUOTA_AT_ONCE uses, enough for a class
 * behind one address, and that refills at a steady rate. Only the time at which it will be full again is
 * stored. */
#pragma once

#include "base/text/text.h"

typedef enum { QUOTA_TABLES, QUOTA_WRONG_CODES, QUOTA_COUNT } Quota;

enum { QUOTA_AT_ONCE = 400, MAX_QUOTA_ADDRESSES = 1024 };

typedef struct {
    char address[TEXT_WORD];
    Millis refilled_at[QUOTA_COUNT];
} AddressUse;

/* It starts as zeros. */
typedef struct {
    int count;
    AddressUse addresses[MAX_QUOTA_ADDRESSES];
} Quotas;

bool quota_is_spent(const Quotas *quotas, const char *address, Quota quota, Millis now);
void quota_spend(Quotas *quotas, const char *address, Quota quota, Millis now);
