#include "grader/fingerprint.h"

#include "base/data/digest.h"
#include "os/process.h"

uint64_t fingerprint_of_files(const Files *files) {
    uint64_t digest = DIGEST_START;
    for (const File *file = files->list; file < files->list + files->count; file++) {
        digest = digest_text(digest, file->name);
        digest = digest_text(digest, DIGEST_TEXT(file->bytes.size));
        digest = digest_bytes(digest, file->bytes.data, file->bytes.size);
    }
    return digest;
}

uint64_t fingerprint_of_exam(uint64_t files, const Terms *terms, const Kit *kit) {
    Text *all = TEXT(LANG_EN, TEXT_PARAGRAPH);
    text_printf(all, "%s %lld %d %d %d %s %llu", RECREO_VERSION, (long long)process_built_at(),
                kit->sandboxed, terms->lenient, terms->strict, lang_code(terms->lang),
                (unsigned long long)terms->seed);
    for (int i = 0; i < MAX_OPTIONS; i++)
        text_printf(all, " %d/%d", terms->variant.value[i], terms->variant.given[i]);
    for (int i = 0; i < MAX_CRITERIA; i++) text_printf(all, " %.17g", terms->points.of[i]);
    return digest_text(digest_text(files, all->chars), kit->python ? kit->python : "");
}
