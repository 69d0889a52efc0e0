/* Files that are the same but for spacing and comments. Each has a digest of its normal form, which is the
 * file without those. This is no detector of plagiarism: one renamed variable hides a copy from it. */
#pragma once

#include "base/data/field.h"

/* The caller frees it. The name gives the language. */
char *copies_normal_form(const char *name, const char *source);

/* False for a file so short that anyone could have written the same. */
bool copies_digest(const char *name, const char *source, uint64_t *digest);

enum { OWNER_IS_EXAMPLE = -1 };

typedef struct {
    uint64_t digest;
    int owner; /* a submission's index, or OWNER_IS_EXAMPLE */
    const char *name;
} CopyCandidate;

/* Sorts the files. Then the equal ones lie together, with any example first. */
void copies_sort(CopyCandidate files[], int count);

/* How many files, from the first on, are equal. They are copies if copies_have_several_owners. */
int copies_count_equal(const CopyCandidate files[], int count);
bool copies_have_several_owners(const CopyCandidate equal[], int count);
