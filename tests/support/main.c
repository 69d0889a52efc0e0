/* Runs every TEST of a file. The linker leaves this `main` out where the file has its own. */
#include "support/games.h"

static struct CMUnitTest tests[256];
static size_t count;

void add_test(struct CMUnitTest test) {
    assert(count < COUNT(tests));
    tests[count++] = test;
}

__attribute__((weak)) int main(void) {
    assert(count > 0);
    return _cmocka_run_group_tests("tests", tests, count, NULL, NULL);
}
