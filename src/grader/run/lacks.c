#include "grader/run/lacks.h"

#include "os/path.h"
#include "os/process.h"
#include "os/scratch.h"

bool lacks_by_request(Language language) {
    const char *unwanted = process_variable("RECREO_WITHOUT"), *group = languages[language].group;
    return unwanted && group && strstr(unwanted, group);
}

/* The note is an empty file, so that threads share nothing. */
static char *note_for(const Kit *kit, Language language) {
    return path_join(kit->scratch,
                     text_printf(TEXT(LANG_EN, TEXT_WORD), "lacks-%s", languages[language].group));
}

void lacks_note(const Kit *kit, Language language, Text *advice) {
    const LanguageRow *row = &languages[language];
    if (!row->group) {
        say(advice, "'%s' is not installed.", row->tool);
    } else if (kit->is_windows) {
        say(advice, "This language is graded only on Linux.");
    } else {
        text_add(advice, tr(advice->lang, row->installing));
        char *note = note_for(kit, language);
        if (!lacks_by_request(language)) scratch_write(note, "", 0, TEXT(LANG_EN, TEXT_WORD));
        free(note);
    }
}

bool lacks_hand_over(const Kit *kit) {
    const char *path = process_variable("RECREO_LACKS");
    Text *groups = TEXT(LANG_EN, TEXT_LINE);
    for (Language language = 0; path && language < LANGUAGE_COUNT; language++) {
        if (!languages[language].group) continue;
        char *note = note_for(kit, language);
        if (path_is_taken(note)) text_printf(groups, "%s\n", languages[language].group);
        free(note);
    }
    return groups->length > 0 && scratch_write(path, groups->chars, groups->length, TEXT(LANG_EN, TEXT_WORD));
}
