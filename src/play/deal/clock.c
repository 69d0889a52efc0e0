#include "play/deal/clock.h"

enum { SECOND_MS = 1000 };

static Millis left_of(const Match *match, OptionRole role, int used) {
    int limit = variant_value_of(&match->setup.variant, role) * SECOND_MS;
    return limit > 0 ? max_int(0, limit - used) : FOREVER;
}

Millis clock_game_left(const Match *match) {
    return setup_has_person(&match->setup) ? left_of(match, ROLE_GAME_SECONDS, match->clock.game) : FOREVER;
}

Millis clock_turn_left(const Match *match) {
    return clock_game_left(match) == FOREVER ? FOREVER : left_of(match, ROLE_TURN_SECONDS, match->clock.turn);
}

Millis clock_left(const Match *match) {
    return sooner(clock_game_left(match), clock_turn_left(match));
}

int clock_seconds(Millis left) {
    return (int)((left + SECOND_MS - 1) / SECOND_MS);
}

static Millis part_of_second(Millis left) {
    return left <= 0 ? left : (left - 1) % SECOND_MS + 1;
}

Millis clock_until_next_second(const Match *match) {
    return sooner(part_of_second(clock_game_left(match)), part_of_second(clock_turn_left(match)));
}

Clock clock_after(const Match *match, Millis elapsed) {
    Millis left = clock_left(match);
    int32_t spent = left == FOREVER ? 0 : (int32_t)sooner(elapsed, left);
    return (Clock){match->clock.game + spent, match->clock.turn + spent};
}
