#include "online/server/quota.h"

/* For one use. */
static const Millis refill_time[QUOTA_COUNT] = {[QUOTA_TABLES] = 2000, [QUOTA_WRONG_CODES] = 1000};

static int find(const Quotas *quotas, const char *address) {
    for (int i = 0; i < quotas->count; i++)
        if (strncmp(quotas->addresses[i].address, address, TEXT_WORD - 1) == 0) return i;
    return -1;
}

bool quota_is_spent(const Quotas *quotas, const char *address, Quota quota, Millis now) {
    int found = find(quotas, address);
    return found >= 0 &&
           quotas->addresses[found].refilled_at[quota] - now > (QUOTA_AT_ONCE - 1) * refill_time[quota];
}

static Millis all_refilled_at(const AddressUse *use) {
    Millis tables = use->refilled_at[QUOTA_TABLES], codes = use->refilled_at[QUOTA_WRONG_CODES];
    return tables > codes ? tables : codes;
}

/* It reuses the entry whose buckets are fullest, if they are full or if there is no room for another. */
static int add(Quotas *quotas, const char *address, Millis now) {
    int least = 0;
    for (int i = 1; i < quotas->count; i++)
        if (all_refilled_at(&quotas->addresses[i]) < all_refilled_at(&quotas->addresses[least])) least = i;
    if (quotas->count == 0 ||
        (quotas->count < MAX_QUOTA_ADDRESSES && all_refilled_at(&quotas->addresses[least]) > now))
        least = quotas->count++;
    quotas->addresses[least] = (AddressUse){0};
    memcpy(quotas->addresses[least].address, address, strnlen(address, TEXT_WORD - 1));
    return least;
}

void quota_spend(Quotas *quotas, const char *address, Quota quota, Millis now) {
    int found = find(quotas, address);
    if (found < 0) found = add(quotas, address, now);
    Millis *refilled_at = &quotas->addresses[found].refilled_at[quota];
    *refilled_at = (*refilled_at > now ? *refilled_at : now) + refill_time[quota];
}
