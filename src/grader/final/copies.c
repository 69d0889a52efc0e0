#include "grader/final/copies.h"

#include "base/data/digest.h"
#include "grader/run/source.h"

#include <ctype.h>

enum { SHORTEST_COPY = 200 };

char *copies_normal_form(const char *name, const char *source) {
    Language language = LANGUAGE_C; /* that of a header */
    language_of_file(name, &language);
    char *code = source_without_comments(source, language);
    char *end = code;
    for (const char *at = code; *at; at++)
        if (!isspace((unsigned char)*at)) *end++ = *at;
    *end = '\0';
    return code;
}

bool copies_digest(const char *name, const char *source, uint64_t *digest) {
    char *form = copies_normal_form(name, source);
    bool is_long = strlen(form) >= SHORTEST_COPY;
    *digest = digest_text(DIGEST_START, form);
    free(form);
    return is_long;
}

static int by_digest(const void *a, const void *b) {
    const CopyCandidate *first = a, *second = b;
    if (first->digest != second->digest) return first->digest < second->digest ? -1 : 1;
    return first->owner != second->owner ? first->owner - second->owner : strcmp(first->name, second->name);
}

void copies_sort(CopyCandidate files[], int count) {
    if (count > 0) qsort(files, (size_t)count, sizeof *files, by_digest);
}

int copies_count_equal(const CopyCandidate files[], int count) {
    int equal = 1;
    while (equal < count && files[equal].digest == files[0].digest) equal++;
    return equal;
}

bool copies_have_several_owners(const CopyCandidate equal[], int count) {
    return equal[0].owner != equal[count - 1].owner;
}
