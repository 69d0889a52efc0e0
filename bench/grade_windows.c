/* Grading programs that need MinGW-w64 and Wine. Run it from the project's folder. */
#include "measure.h"

/* A run that lacks the tools, or plays no game, would be quick and mean nothing. */
static const char script[] =
    "marks=$(\"$0\" grade tesoros \"tests/class/cases/tesoros/$1\" --lang en --format gradescope) && "
    "case $marks in *'To grade it as on Windows'* | *'No game was played'*) exit 1 ;; esac";

int main(int argc, char **argv) {
    static const char *const cases[] = {"devcpp_strings.cpp", "message_box.cpp", "rand_max.c"};
    const char *recreo = recreo_path(argc, argv);
    for (int i = 0; i < COUNT(cases); i++) {
        Run run = run_program(WORDS("/bin/sh", "-c", script, recreo, cases[i]));
        print_under(cases[i], run.seconds, "s", 20);
        free(run.output.data);
    }
    return 0;
}
