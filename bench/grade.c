/* Grading a class that is made of the sample programs, over and over. Run it from the project's folder. */
#include "measure.h"
#include "os/folder.h"
#include "os/scratch.h"

enum { CLASS = 80 };

static const char WITH_ROWS[] = "tests/class", HANDED_IN[] = "tests/class/handed_in";

static void fill(const char *class, const char *folder, int size) {
    Text *error = TEXT(LANG_EN, TEXT_LINE);
    Listing samples;
    if (!folder_list(folder, &samples, error)) give_up(folder);
    for (int made = 0, next = 0; made < size; next = (next + 1) % samples.count) {
        const FolderEntry *sample = &samples.entries[next];
        Bytes source = {0};
        if (sample->kind != PATH_FILE || !file_read(sample->path, &source, error)) continue;
        const char *path =
            text_printf(TEXT(LANG_EN, TEXT_PATH), "%s/%d-%s", class, made++, path_name(sample->path));
        if (!scratch_write(path, source.data, source.size, error)) give_up(error->chars);
        free(source.data);
    }
    listing_free(&samples);
}

static Run grade(const char *recreo, const char *samples, const char *game, int size) {
    char *class = scratch_make(TEXT(LANG_EN, TEXT_LINE));
    if (!class) give_up("a temporary folder");
    fill(class, text_printf(TEXT(LANG_EN, TEXT_LINE), "%s/%s", samples, game), size);
    /* Some of the samples fail, as they should. */
    Run run = run_program(
        WORDS("/bin/sh", "-c", "\"$0\" grade \"$1\" \"$2\" --threads 2; [ $? = 1 ]", recreo, game, class));
    scratch_remove(class);
    free(class);
    free(run.output.data);
    run.output = (Bytes){0};
    return run;
}

static Run grade_class(const char *recreo, const char *samples, const char *game) {
    double target = samples == HANDED_IN ? 60 : 15;
    Run run = grade(recreo, samples, game, CLASS);
    print_under(text_printf(TEXT(LANG_EN, TEXT_LINE), "%d of %s/%s", CLASS, samples, game), run.seconds, "s",
                target);
    print_figure("  the largest process", run.mebibytes, "MiB");
    fflush(stdout);
    return run;
}

int main(int argc, char **argv) {
    const char *recreo = recreo_path(argc, argv);
    grade_class(recreo, HANDED_IN, "turtludo");
    grade_class(recreo, HANDED_IN, "tesoros");
    grade_class(recreo, HANDED_IN, "bola9");
    grade_class(recreo, WITH_ROWS, "turtludo");
    grade_class(recreo, WITH_ROWS, "bola9");
    Run small = grade_class(recreo, WITH_ROWS, "tesoros"),
        large = grade(recreo, WITH_ROWS, "tesoros", 10 * CLASS);
    print_under("Ten times as many: time", large.seconds / small.seconds, "x", 11);
    print_under("Ten times as many: memory", large.mebibytes / small.mebibytes, "x", 1.2);
    return 0;
}
