/* Apart from the solver's other tests, because under the sanitizers it takes far longer than they do. */
#include "support/ludo_odds.h"

TEST(it_gives_the_reference_figures) {
    expect_ludo_odds(4, (Odds){{0.274379342, 0.256261745, 0.242026860, 0.227332053}, .moves = 69.956318});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_reference_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
