#include "online/server/receipts.h"

#include "base/text/words.h"

static uint64_t digest_of(uint64_t start, const char *text) {
    uint64_t digest = chance_mix(start + CHANCE_STRIDE);
    for (; *text; text++) digest = chance_mix(digest + CHANCE_STRIDE + (unsigned char)*text);
    return digest;
}

Receipt receipt_for(ReceiptKind kind, const char *key, const char *request) {
    if (!key || !*key) return (Receipt){0};
    return (Receipt){digest_of(kind, key), digest_of(kind, request)};
}

const Receipt *receipts_find(const Receipts *receipts, Receipt wanted) {
    for (int i = 0; wanted.key && i < receipts->count; i++)
        if (receipts->list[i].key == wanted.key) return &receipts->list[i];
    return NULL;
}

void receipts_add(Receipts *receipts, Receipt receipt) {
    if (!receipt.key) return;
    if (receipts->count == MAX_RECEIPTS) {
        memmove(&receipts->list[1], &receipts->list[2], (MAX_RECEIPTS - 2) * sizeof receipt);
        receipts->count--;
    }
    receipts->list[receipts->count++] = receipt;
}

bool receipts_are_equal(const Receipts *a, const Receipts *b) {
    for (int i = 0; i < a->count; i++)
        if (a->list[i].key != b->list[i].key) return false;
    return a->count == b->count;
}

void receipts_write(Field *line, const Receipts *receipts) {
    Field *list = field_add(line, "receipts", FIELD_LIST);
    for (const Receipt *receipt = receipts->list; receipt < receipts->list + receipts->count; receipt++) {
        Field *group = field_add(list, NULL, FIELD_GROUP);
        field_add_wide_number(group, "key", receipt->key);
        field_add_wide_number(group, "request", receipt->request);
        field_add_number(group, "player", receipt->player + 1);
        field_add_text(group, "token", receipt->token);
    }
}

bool receipts_read(const Field *line, Receipts *receipts, Text *error) {
    const Field *list = field_find(line, "receipts");
    *receipts = (Receipts){0};
    for (const Field *group = list ? list->first : NULL; group; group = group->next) {
        Receipt receipt = {.player = read_count(field_find(group, "player")) - 1};
        text_add(TEXT_IN(LANG_EN, receipt.token), field_find_text(group, "token"));
        if (!number_parse(field_find_text(group, "key"), &receipt.key) ||
            !number_parse(field_find_text(group, "request"), &receipt.request))
            return refuse(error, "Its '%s' holds the wrong kind of value.", "receipts");
        receipts_add(receipts, receipt);
    }
    return true;
}
