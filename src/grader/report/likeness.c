#include "grader/report/likeness.h"

#include "base/data/digest.h"
#include "grader/intake/files.h"
#include "grader/intake/unpack.h"
#include "grader/run/source.h"
#include "os/path.h"
#include "os/scratch.h"

#include <ctype.h>

/* A program's lines, as sorted digests with no repeats. */
typedef struct {
    size_t count;
    uint64_t *digests;
} Lines;

/* Short lines, such as "} else {", are in every program. Accents are left out, since a report keeps its
 * sources in UTF-8 and a student may not. */
static void add_lines(Lines *lines, const Bytes *source) {
    enum { FEWEST_CHARACTERS = 12 };
    lines->digests =
        reallocate(lines->digests, lines->count + source->size / FEWEST_CHARACTERS + 1, sizeof(uint64_t));
    uint64_t digest = DIGEST_START;
    int length = 0;
    for (size_t i = 0; i <= source->size; i++) {
        unsigned char byte = i < source->size ? (unsigned char)source->data[i] : '\n';
        if (byte == '\n' || byte == '\r') {
            if (length >= FEWEST_CHARACTERS) lines->digests[lines->count++] = digest;
            digest = DIGEST_START;
            length = 0;
        } else if (byte < 0x80 && isgraph(byte)) {
            digest = digest_bytes(digest, &source->data[i], 1);
            length++;
        }
    }
}

static int by_value(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static void sort_without_repeats(Lines *lines) {
    if (lines->count == 0) return;
    qsort(lines->digests, lines->count, sizeof(uint64_t), by_value);
    size_t kept = 1;
    for (size_t i = 1; i < lines->count; i++)
        if (lines->digests[i] != lines->digests[kept - 1]) lines->digests[kept++] = lines->digests[i];
    lines->count = kept;
}

static Lines read_lines(Comparer *comparer, const Submission *submission) {
    Text *ignored = TEXT(LANG_EN, TEXT_WORD);
    char *folder =
        path_join(comparer->scratch, text_printf(TEXT(LANG_EN, TEXT_WORD), "work-%d", comparer->readings++));
    Files *files = allocate(1, sizeof *files);
    Lines lines = {0};
    if (!submission->trouble && scratch_make_folder(folder, ignored) &&
        files_read(files, submission, source_has_ending, folder, ignored))
        for (const File *file = files->list; file < files->list + files->count; file++)
            if (source_has_ending(file->name)) add_lines(&lines, &file->bytes);
    sort_without_repeats(&lines);
    scratch_remove(folder);
    files_free(files);
    free(files);
    free(folder);
    return lines;
}

static const Submission *find_first_under(const Roster *roster, const char *start) {
    for (int i = 0; i < roster->count; i++)
        if (text_starts_with(roster->submissions[i].file, start)) return &roster->submissions[i];
    return NULL;
}

static const Submission *find_earlier(Comparer *comparer, const char *path) {
    Roster *earlier = &comparer->earlier;
    char *archive = unpack_find_archive_above(path);
    earlier->grouping = archive ? EACH_IS_A_CLASS : EACH_IS_ONE;
    if (!archive || !find_first_under(earlier, archive))
        roster_add(earlier, archive ? archive : path, TEXT(LANG_EN, TEXT_WORD));
    free(archive);
    for (int i = 0; i < earlier->count; i++)
        if (strcmp(earlier->submissions[i].file, path) == 0) return &earlier->submissions[i];
    return NULL;
}

static Likeness compare(const Lines *a, const Lines *b) {
    if (a->count == 0 || b->count == 0) return LIKENESS_UNKNOWN;
    size_t shared = 0, fewer = a->count < b->count ? a->count : b->count;
    for (size_t i = 0; i < a->count; i++)
        shared += bsearch(&a->digests[i], b->digests, b->count, sizeof(uint64_t), by_value) != NULL;
    return 2 * shared >= fewer ? WORK_IS_ALIKE : WORK_IS_UNLIKE;
}

Likeness likeness_to(Comparer *comparer, const Submission *submission, const char *earlier_path) {
    if (!comparer->scratch) {
        comparer->scratch = scratch_make(TEXT(LANG_EN, TEXT_WORD));
        comparer->earlier = (Roster){comparer->scratch, source_has_ending};
    }
    const Submission *earlier = comparer->scratch ? find_earlier(comparer, earlier_path) : NULL;
    if (!earlier) return LIKENESS_UNKNOWN;
    Lines old_lines = read_lines(comparer, earlier), new_lines = read_lines(comparer, submission);
    Likeness likeness = compare(&old_lines, &new_lines);
    free(old_lines.digests);
    free(new_lines.digests);
    return likeness;
}

void comparer_free(Comparer *comparer) {
    roster_free(&comparer->earlier);
    if (comparer->scratch) scratch_remove(comparer->scratch);
    free(comparer->scratch);
}
