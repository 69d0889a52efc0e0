#include "online/server/quota.h"

static const Millis earned_in[QUOTA_COUNT] = {[QUOTA_TABLES] = 2000, [QUOTA_WRONG_CODES] = 1000};

static int find(const Quotas *quotas, const char *address) {
    for (int i = 0; i < quotas->count; i++)
        if (strncmp(quotas->debtors[i].address, address, TEXT_WORD - 1) == 0) return i;
    return -1;
}

bool quota_is_spent(const Quotas *quotas, const char *address, Quota quota, Millis now) {
    int found = find(quotas, address);
    return found >= 0 && quotas->debtors[found].paid_by[quota] - now > (QUOTA_AT_ONCE - 1) * earned_in[quota];
}

static Millis clear_by(const Debtor *debtor) {
    Millis tables = debtor->paid_by[QUOTA_TABLES], codes = debtor->paid_by[QUOTA_WRONG_CODES];
    return tables > codes ? tables : codes;
}

/* It takes the place of whoever owes least, if they owe nothing or there is no other. */
static int add(Quotas *quotas, const char *address, Millis now) {
    int least = 0;
    for (int i = 1; i < quotas->count; i++)
        if (clear_by(&quotas->debtors[i]) < clear_by(&quotas->debtors[least])) least = i;
    if (quotas->count == 0 || (quotas->count < MAX_DEBTORS && clear_by(&quotas->debtors[least]) > now))
        least = quotas->count++;
    quotas->debtors[least] = (Debtor){0};
    memcpy(quotas->debtors[least].address, address, strnlen(address, TEXT_WORD - 1));
    return least;
}

void quota_spend(Quotas *quotas, const char *address, Quota quota, Millis now) {
    int found = find(quotas, address);
    Millis *paid_by = &quotas->debtors[found >= 0 ? found : add(quotas, address, now)].paid_by[quota];
    *paid_by = (*paid_by > now ? *paid_by : now) + earned_in[quota];
}
