/* Where each step lies on the board. */
#include "games/turtludo/turtludo.h"

/* Anticlockwise from red's side: blue sits opposite, yellow below and green above. */
static const int quarter_turns[MAX_PLAYERS] = {0, 2, 1, 3};

LudoPlace ludo_turned(LudoPlace place, int player) {
    for (int turn = 0; turn < quarter_turns[player]; turn++) place = (LudoPlace){-place.y, place.x};
    return place;
}

/* It walks red's way from corner to corner until the steps are used up. */
LudoPlace ludo_place(int player, int step) {
    static const LudoPlace corners[] = {{-7, 2}, {-7, -1}, {-1, -1}, {-1, -7}, {1, -7},
                                        {1, -1}, {7, -1},  {7, 1},   {1, 1},   {1, 7},
                                        {-1, 7}, {-1, 1},  {-6, 1},  {-6, 0},  {0, 0}};
    LudoPlace place = corners[0];
    for (const LudoPlace *next = corners + 1; step > 0; next++) {
        int dx = next->x - place.x, dy = next->y - place.y; /* one of them is 0 */
        int steps = min_int(step, abs(dx + dy));
        place = (LudoPlace){place.x + sign_of(dx) * steps, place.y + sign_of(dy) * steps};
        step -= steps;
    }
    return ludo_turned(place, player);
}

int ludo_ring_cell(int player, int step) {
    return (step - 1 + quarter_turns[player] * LUDO_RING / 4) % LUDO_RING + 1;
}
