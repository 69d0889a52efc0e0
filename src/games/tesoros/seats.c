/* Acumula-Tesoros' `cpu` seat. It looks only at the move in hand, and uses no chance. */
#include "games/tesoros/tesoros.h"

/* Gives up a treasure exactly when it is still the richer afterwards. */
static int answer(const TesorosRules *rules, const TesorosState *state) {
    Bag lighter = state->bag[state->turn];
    lighter.count[ITEM_TREASURE]--;
    bool still_richer = tesoros_wealth(rules, lighter) > tesoros_wealth(rules, state->bag[1 - state->turn]);
    return still_richer ? TESOROS_PAY : TESOROS_RETREAT;
}

/* Ranks where a die leads. The higher, the better. */
static int appeal(TesorosPreview preview) {
    enum { LOST, RETREAT, NOTHING, PROVISIONS, TREASURE, WEAPON };
    static const int by_item[] = {[ITEM_NONE] = NOTHING,
                                  [ITEM_WEAPON] = WEAPON,
                                  [ITEM_PROVISION] = PROVISIONS,
                                  [ITEM_TREASURE] = TREASURE};
    if (preview.lost) return LOST;
    return preview.retreat_to ? RETREAT : by_item[preview.item];
}

static int better_die(const TesorosRules *rules, const TesorosState *state) {
    int low = appeal(tesoros_preview(rules, state, state->dice.face[TAKE_LOW]));
    int high = appeal(tesoros_preview(rules, state, state->dice.face[TAKE_HIGH]));
    return low > high ? TAKE_LOW : TAKE_HIGH;
}

int tesoros_cpu(const void *rules, const void *position, uint64_t random_bits) {
    const TesorosState *state = position;
    (void)random_bits;
    return two_dice_are_offered(state->dice) ? better_die(rules, state) : answer(rules, state);
}
