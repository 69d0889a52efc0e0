#include "games/bola9/bola9.h"

/* One of the pocketing shots, or any shot if none pockets. */
int bola_cpu(const void *prepared, const void *position, uint64_t luck) {
    const BolaRules *rules = prepared;
    int at = ((const BolaState *)position)->at, shots[BOLA_DIRECTIONS], count = 0;
    bool hopeless = !rules->pocketing[at];
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        shots[count] = direction;
        count += hopeless | bola_pockets(rules, at, direction);
    }
    return shots[chance_pick(luck, count)];
}
