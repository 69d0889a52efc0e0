#include "grader/desk/class_copies.h"

#include "base/data/digest.h"
#include "grader/desk/embedded.h"
#include "grader/final/copies.h"

typedef struct {
    int count;
    CopyCandidate *list;
} Candidates;

static void add_candidate(Candidates *candidates, CopyCandidate file) {
    candidates->list = reallocate(candidates->list, (size_t)candidates->count + 1, sizeof file);
    candidates->list[candidates->count++] = file;
}

static Candidates gather(const ReportData *data) {
    Candidates candidates = {0};
    for (const EmbeddedFile *example = embedded_examples; example->name; example++) {
        CopyCandidate file = {.owner = OWNER_IS_EXAMPLE, .name = example->name};
        if (copies_digest(file.name, (const char *)example->text, &file.digest))
            add_candidate(&candidates, file);
    }
    for (int i = 0; i < data->count; i++) {
        const Field *sources = field_find(data->records[i].fields, "sources");
        for (const Field *source = sources ? sources->first : NULL; source; source = source->next) {
            CopyCandidate file = {digest_parse(field_find_text(source, "digest")), i,
                                  field_find_text(source, "name")};
            if (file.digest) add_candidate(&candidates, file);
        }
    }
    return candidates;
}

static void add_file(Field *equal, const ReportData *data, const CopyCandidate *file) {
    Field *fields = field_add(equal, NULL, FIELD_GROUP);
    field_add_text(fields, "name", file->name);
    if (file->owner == OWNER_IS_EXAMPLE) return;
    field_add_text(fields, "id", data->records[file->owner].id);
    field_add_text(fields, "student", student_record_name(&data->records[file->owner]));
}

Field *class_copies_find(const ReportData *data) {
    Field *copies = field_add(NULL, NULL, FIELD_LIST);
    Candidates all = gather(data);
    copies_sort(all.list, all.count);
    for (int first = 0, count = 0; first < all.count; first += count) {
        count = copies_count_equal(all.list + first, all.count - first);
        if (!copies_have_several_owners(all.list + first, count)) continue;
        Field *equal = field_add(copies, NULL, FIELD_LIST);
        for (int i = 0; i < count; i++) add_file(equal, data, &all.list[first + i]);
    }
    free(all.list);
    return copies;
}
