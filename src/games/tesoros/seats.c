#include "games/tesoros/tesoros.h"

/* Gives up a treasure exactly when it is still the richer afterwards. */
int tesoros_cpu(const void *rules, const void *position, uint64_t random_bits) {
    const TesorosState *state = position;
    Bag lighter = state->bag[state->turn];
    (void)random_bits;
    lighter.count[ITEM_TREASURE]--;
    bool still_richer = tesoros_wealth(rules, lighter) > tesoros_wealth(rules, state->bag[1 - state->turn]);
    return still_richer ? TESOROS_PAY : TESOROS_RETREAT;
}
