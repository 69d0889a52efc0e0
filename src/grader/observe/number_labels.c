#include "grader/observe/number_labels.h"

static bool is_word(const LineWords *words, int index) {
    return words->tokens[index].kind == TOKEN_WORD;
}

/* The nearest word from there on, going by `step`; or an index outside the line. */
static int find_word(const LineWords *words, int index, int step) {
    while (index >= 0 && index < words->count && !is_word(words, index)) index += step;
    return index;
}

static uint32_t class_at(const LineWords *words, int index) {
    return index >= 0 && index < words->count ? words->classes[index] : '^';
}

void number_labels(const LineWords *words, int index, uint32_t labels[LABELS_A_NUMBER]) {
    int before = find_word(words, index, -1), ordinal = 0;
    for (int i = 0; i < index; i++) ordinal += !is_word(words, i);
    labels[0] = hash_add(hash_add(EMPTY_HASH, class_at(words, before)), (uint32_t)(index - before));
    labels[1] = hash_add(labels[0], class_at(words, find_word(words, before - 1, -1)));
    labels[2] = hash_add(~labels[0], class_at(words, find_word(words, index, 1)));
    labels[3] = hash_add(hash_add(~EMPTY_HASH, words->classes[0]), (uint32_t)ordinal);
    labels[4] = hash_add(words->shape, (uint32_t)index);
    for (int i = 0; i < LABELS_A_NUMBER; i++) labels[i] |= 1;
}
