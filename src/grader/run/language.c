#include "grader/run/language.h"

#include "base/text/words.h"
#include "os/path.h"

#define SEED_WITH_SRAND N_("Call srand(time(NULL)) once, at the start of main.")

/* Some editors compile a .c file as C++, and their users never learn of it. */
const LanguageRow languages[LANGUAGE_COUNT] = {
    [LANGUAGE_PYTHON] = {"python", WORDS("py", "pyw"), "python3", false, LANGUAGE_PYTHON,
                         N_("Give random.seed no number.")},
    [LANGUAGE_C] = {"c", WORDS("c"), "gcc", true, LANGUAGE_CPP, SEED_WITH_SRAND},
    [LANGUAGE_CPP] = {"c++", WORDS("cpp", "cc", "cxx"), "g++", true, LANGUAGE_CPP, SEED_WITH_SRAND},
};

bool language_of_file(const char *name, Language *language) {
    for (Language row = 0; row < LANGUAGE_COUNT; row++) {
        if (word_find(path_ending(name), languages[row].endings) < 0) continue;
        *language = row;
        return true;
    }
    return false;
}
