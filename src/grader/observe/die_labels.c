#include "grader/observe/die_labels.h"

#include "grader/observe/number_labels.h"
#include "judge/log/move.h"

enum { DIE_CANDIDATES = 4096, FEWEST_ROLLS = 12, DIFFERENCES = 16 };

typedef struct {
    uint32_t label, hash; /* the second is of where it comes */
    int count, faces, last[2];
    unsigned values;
    int differences[2][DIFFERENCES]; /* from the last value, and from the one before that */
} DieCandidate;

static void count_number(DieCandidate candidates[], uint32_t label, double number, uint32_t where) {
    DieCandidate *candidate = &candidates[(label >> 1) % DIE_CANDIDATES];
    for (int i = 0; i < 8 && candidate->label && candidate->label != label; i++)
        candidate = &candidates[(candidate - candidates + 1) % DIE_CANDIDATES];
    if (candidate->label && candidate->label != label) return;
    candidate->label = label;
    candidate->hash = hash_add(candidate->hash, where);
    candidate->count++;
    if (!cell_is_between(number, 0, 2 * DIE_FACES)) return;
    int face = (int)number;
    candidate->faces++;
    candidate->values |= BIT(face);
    for (int back = 0; back < 2; back++)
        candidate->differences[back][(face - candidate->last[back] + DIFFERENCES) % DIFFERENCES]++;
    candidate->last[1] = candidate->last[0];
    candidate->last[0] = face;
}

static void count_numbers(DieCandidate candidates[], const Game *game, const Record *record) {
    enum { LONGEST_READ = 1 << 18 };
    LineWords words;
    uint32_t labels[LABELS_A_NUMBER];
    for (Span text = record_text(record, 0,
                                 record->output.length < LONGEST_READ ? record->output.length : LONGEST_READ);
         !span_is_empty(text);) {
        line_words_read(&words, game, next_line(&text));
        for (int i = 0; i < words.count; i++) {
            if (words.tokens[i].kind != TOKEN_NUMBER) continue;
            number_labels(&words, i, labels);
            for (int kind = 0; kind < LABELS_A_NUMBER; kind++)
                count_number(candidates, labels[kind], words.values[i],
                             (uint32_t)(words.tokens[i].spelling.start - record->output.chars));
        }
    }
}

/* A player's number, or a count of anything, follows from the ones before it. */
static bool looks_like_a_die(const DieCandidate *candidate) {
    if (candidate->faces < FEWEST_ROLLS || candidate->faces < candidate->count ||
        count_bits(candidate->values) < 3)
        return false;
    for (int back = 0; back < 2; back++)
        for (int i = 0; i < DIFFERENCES; i++)
            if (2 * candidate->differences[back][i] > candidate->faces) return false;
    return true;
}

DieLabels die_labels_find(const Game *game, Record *const records[], int count) {
    DieCandidate *candidates = allocate(DIE_CANDIDATES, sizeof *candidates);
    for (int i = 0; i < count; i++) count_numbers(candidates, game, records[i]);
    DieLabels found = {0};
    while (found.count < MAX_DIE_LABELS) {
        DieCandidate best = {0};
        for (int i = 0; i < DIE_CANDIDATES; i++)
            if (candidates[i].count > best.count && looks_like_a_die(&candidates[i])) best = candidates[i];
        if (!best.label) break;
        found.list[found.count++] = (DieLabel){best.label, best.values == (BIT(DIE_FACES) - 1) << 1};
        for (int i = 0; i < DIE_CANDIDATES; i++)
            if (candidates[i].hash == best.hash) candidates[i].count = 0;
    }
    free(candidates);
    return found;
}
