#include "grader/run/language.h"

#include "base/text/words.h"
#include "os/path.h"

#define SEED_WITH_SRAND N_("Call srand(time(NULL)) once, at the start of main.")
#define SEED_WITH_NOTHING N_("Give random.seed no number.")
#define INSTALL_FOR_WINDOWS \
    N_("To grade it as on Windows, install g++-mingw-w64-x86-64-win32, wine and wine64.")

/* Some editors compile a .c file as C++, and their users never learn of it. A row with no endings is reached
 * only from another. */
const LanguageRow languages[LANGUAGE_COUNT] = {
    [LANGUAGE_PYTHON] = {"python", WORDS("py", "pyw"), "python3", false, LANGUAGE_PYTHON, SEED_WITH_NOTHING,
                         LANGUAGE_PYTHON_2},
    [LANGUAGE_C] = {"c", WORDS("c"), "gcc", true, LANGUAGE_CPP, SEED_WITH_SRAND, LANGUAGE_WINDOWS_C},
    [LANGUAGE_CPP] = {"c++", WORDS("cpp", "cc", "cxx"), "g++", true, LANGUAGE_CPP, SEED_WITH_SRAND,
                      LANGUAGE_WINDOWS_CPP},
    [LANGUAGE_WINDOWS_C] = {"windows-c", WORDS(NULL), "x86_64-w64-mingw32-gcc", true, LANGUAGE_WINDOWS_CPP,
                            SEED_WITH_SRAND, LANGUAGE_WINDOWS_C, "windows", INSTALL_FOR_WINDOWS},
    [LANGUAGE_WINDOWS_CPP] = {"windows-c++", WORDS(NULL), "x86_64-w64-mingw32-g++", true,
                              LANGUAGE_WINDOWS_CPP, SEED_WITH_SRAND, LANGUAGE_WINDOWS_CPP, "windows",
                              INSTALL_FOR_WINDOWS},
    [LANGUAGE_PYTHON_2] = {"python2", WORDS(NULL), "python2", false, LANGUAGE_PYTHON_2, SEED_WITH_NOTHING,
                           LANGUAGE_PYTHON_2, "python2",
                           N_("To grade it, install Python 2.7, so that 'python2' starts it.")},
    [LANGUAGE_JAVA] = {"java", WORDS("java"), "javac", true, LANGUAGE_JAVA,
                       N_("Give new Random() no number."), LANGUAGE_JAVA, "java",
                       N_("To grade Java, install default-jdk-headless and gcc.")},
};

bool language_of_file(const char *name, Language *language) {
    for (Language row = 0; row < LANGUAGE_COUNT; row++) {
        if (word_find(path_ending(name), languages[row].endings) < 0) continue;
        *language = row;
        return true;
    }
    return false;
}
