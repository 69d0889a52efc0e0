/* Plays 64 games side by side, each in one byte of a vector. It is a second copy of the classic rules, and
 * turtludo_lanes_test holds it to the first. The dice are written as vectors. The moves are plain loops with
 * no branch, which the compiler widens as far as the processor allows. */
#include "games/turtludo/lanes.h"

enum {
    LANES = 64,
    WORD_BYTES = sizeof(uint64_t),
    WORDS_A_ROLL = LANES / WORD_BYTES,
    ROLLS_BETWEEN_REFILLS = 8,
    NO_GAME = -1
};

/* The rules as bytes. A mask is all ones where it holds. */
typedef struct {
    int8_t players, goal, head_start[MAX_PLAYERS];
    int8_t bounces, six_repeats, captures; /* masks */
} ByteRules;

typedef struct {
    int8_t step[MAX_PLAYERS][LANES], turn[LANES];
    int8_t cell[MAX_PLAYERS][LANES]; /* on the ring, in red's steps; 0 off it */
    int8_t won[LANES];               /* a mask; a won game's turn and rolls stand still */
    int8_t rolls[LANES];             /* since the last refill */
    int8_t actions[ROLLS_BETWEEN_REFILLS][LANES];
    /* Each game's stream of dice, less `clock` strides, so that one sum moves them all. Lane 8w + b is at
     * [b][w]: shifted by b bytes, the rolls of vector b then fall on their own lanes. */
    uint64_t cursors[WORD_BYTES][WORDS_A_ROLL];
    uint64_t redraws[WORDS_A_ROLL]; /* a top bit is set once chance_pick would have drawn again */
    int game[LANES], began[LANES];  /* each lane's game in the batch, and the clock when it began */
    int begun, ended, clock;        /* counts of games; and of rolls, in each lane */
} Lanes;

/* These four stand in for `if`, `&&`, `||` and `?:`, so that the loop over the lanes has no branch. */
static ALWAYS_INLINE int8_t mask(bool holds) {
    return (int8_t)-holds;
}

static ALWAYS_INLINE int8_t only(int where, int value) {
    return (int8_t)(where & value);
}

static ALWAYS_INLINE int8_t either(int8_t one, int8_t other) {
    return (int8_t)(one | other);
}

static ALWAYS_INLINE int8_t choose(int8_t where, int yes, int no) {
    return either(only(where, yes), only(~where, no));
}

/* Rolls a die in every lane, as chance_outcome would. A vector that is wider than the processor's goes
 * through memory, so there is one such function for each width. */
#define DEFINE_ROLL(name, width)                                                         \
    static ALWAYS_INLINE void name(Lanes *lanes, int8_t actions[LANES]) {                \
        typedef uint64_t Words __attribute__((vector_size(width), aligned(WORD_BYTES))); \
        const uint64_t unfair = (UINT64_C(1) << 32) % DIE_FACES;                         \
        const uint64_t strides = (uint64_t)++lanes->clock * CHANCE_STRIDE;               \
        for (int word = 0; word < WORDS_A_ROLL; word += (width) / WORD_BYTES) {          \
            Words packed = {0}, redraws = {0};                                           \
            _Pragma("GCC unroll 8") for (int byte = 0; byte < WORD_BYTES; byte++) {      \
                Words bits = *(Words *)&lanes->cursors[byte][word] + strides;            \
                CHANCE_MIX(bits);                                                        \
                Words scaled = (bits >> 32) * DIE_FACES;                                 \
                redraws |= (scaled & UINT32_MAX) - unfair;                               \
                packed |= scaled >> 32 << 8 * byte;                                      \
            }                                                                            \
            *(Words *)&lanes->redraws[word] |= redraws;                                  \
            memcpy(&actions[word * WORD_BYTES], &packed, sizeof packed);                 \
        }                                                                                \
    }

DEFINE_ROLL(roll_by_16, 16)
DEFINE_ROLL(roll_by_32, 32)
DEFINE_ROLL(roll_by_64, 64)

static ALWAYS_INLINE void roll(Vectors vectors, Lanes *lanes, int8_t actions[LANES]) {
    if (vectors == VECTORS_AVX512)
        roll_by_64(lanes, actions);
    else if (vectors == VECTORS_AVX2)
        roll_by_32(lanes, actions);
    else
        roll_by_16(lanes, actions);
}

static ALWAYS_INLINE void move(ByteRules rules, Lanes *lanes, int lane, int8_t face) {
    int8_t turn = lanes->turn[lane], from = 0, head_start = 0;
#pragma GCC unroll 4
    for (int player = 0; player < MAX_PLAYERS; player++) {
        from = either(from, only(mask(turn == player), lanes->step[player][lane]));
        head_start = either(head_start, only(mask(turn == player), rules.head_start[player]));
    }
    int8_t to = (int8_t)(from + face);
    to = choose(mask(to > rules.goal), choose(rules.bounces, 2 * rules.goal - to, from), to);
    int8_t exposed = only(rules.captures, mask(to <= LUDO_RING));
    int8_t cell = (int8_t)(to + head_start);
    cell = only(exposed, cell - only(mask(cell > LUDO_RING), LUDO_RING));
#pragma GCC unroll 4
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int8_t captured = only(exposed, mask(lanes->cell[player][lane] == cell));
        lanes->step[player][lane] = choose(mask(turn == player), to, lanes->step[player][lane] & ~captured);
        lanes->cell[player][lane] = choose(mask(turn == player), cell, lanes->cell[player][lane] & ~captured);
    }
    lanes->rolls[lane] = (int8_t)(lanes->rolls[lane] + (~lanes->won[lane] & 1));
    lanes->won[lane] = either(lanes->won[lane], mask(to == rules.goal));
    int8_t stays = either(lanes->won[lane], only(rules.six_repeats, mask(face == DIE_FACES)));
    turn = (int8_t)(turn + (~stays & 1));
    lanes->turn[lane] = only(mask(turn < rules.players), turn);
}

static ALWAYS_INLINE void begin_game(Lanes *lanes, unsigned lane, const LudoState *start,
                                     const Batch *batch) {
    lanes->game[lane] = lanes->begun < batch->count ? lanes->begun++ : NO_GAME;
    lanes->began[lane] = lanes->clock;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        lanes->step[player][lane] = (int8_t)start->step[player];
        lanes->cell[player][lane] = (int8_t)start->cell[player];
    }
    lanes->turn[lane] = (int8_t)start->turn;
    Chance chance = chance_start(batch->seed, batch->first + (uint64_t)lanes->game[lane]);
    lanes->cursors[lane % WORD_BYTES][lane / WORD_BYTES] =
        chance.cursor[STEP_DIE] - (uint64_t)lanes->clock * CHANCE_STRIDE;
}

/* Notes how the won games ended, and begins the next ones in their lanes. When the batch has no more, a lane
 * plays a game whose result is ignored. */
static ALWAYS_INLINE void refill(Lanes *lanes, const LudoState *start, Batch *batch) {
    unsigned won[LANES], count = 0;
    for (unsigned lane = 0; lane < LANES; lane++) {
        won[count] = lane;
        count += lanes->won[lane] & 1;
    }
    for (unsigned i = 0; i < count; i++) {
        unsigned lane = won[i];
        if (lanes->game[lane] != NO_GAME) {
            int moves = lanes->clock - ROLLS_BETWEEN_REFILLS - lanes->began[lane] + lanes->rolls[lane];
            batch->finishes[lanes->game[lane]] = (GameResult){lanes->turn[lane], moves};
            lanes->ended++;
        }
        begin_game(lanes, lane, start, batch);
    }
    memset(lanes->won, 0, LANES);
    memset(lanes->rolls, 0, LANES);
}

/* chance_pick draws again for one roll in a thousand million. This does not: if that has happened it returns
 * false, and the ordinary loop plays the batch. */
static ALWAYS_INLINE bool play(Vectors vectors, ByteRules rules, const LudoState *start, Batch *batch) {
    Lanes lanes = {0};
    for (unsigned lane = 0; lane < LANES; lane++) begin_game(&lanes, lane, start, batch);
    while (lanes.ended < batch->count) {
        for (int i = 0; i < ROLLS_BETWEEN_REFILLS; i++) roll(vectors, &lanes, lanes.actions[i]);
        for (int i = 0; i < ROLLS_BETWEEN_REFILLS; i++)
            for (int lane = 0; lane < LANES; lane++)
                move(rules, &lanes, lane, (int8_t)(lanes.actions[i][lane] + 1));
        refill(&lanes, start, batch);
    }
    for (int word = 0; word < WORDS_A_ROLL; word++)
        if (lanes.redraws[word] >> 63) return false;
    return true;
}

static bool play_plain(ByteRules rules, const LudoState *start, Batch *batch) {
    return play(VECTORS_PLAIN, rules, start, batch);
}

WITH_AVX2 static bool play_avx2(ByteRules rules, const LudoState *start, Batch *batch) {
    return play(VECTORS_AVX2, rules, start, batch);
}

WITH_AVX512 static bool play_avx512(ByteRules rules, const LudoState *start, Batch *batch) {
    return play(VECTORS_AVX512, rules, start, batch);
}

bool ludo_play_in_lanes(Vectors vectors, const LudoRules *rules, const LudoState *position, Batch *batch) {
    if (vectors == VECTORS_NONE || rules->two_dice || position->won) return false;
    ByteRules bytes = {(int8_t)rules->players, (int8_t)rules->goal, .bounces = mask(rules->bounces),
                       .six_repeats = mask(rules->six_repeats), .captures = mask(rules->captures)};
    LudoState start = *position;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        bytes.head_start[player] = (int8_t)(ludo_ring_cell(player, 1) - 1);
        if (start.step[player] == 0 || start.step[player] > LUDO_RING) start.cell[player] = 0;
    }
    if (vectors == VECTORS_AVX512) return play_avx512(bytes, &start, batch);
    return vectors == VECTORS_AVX2 ? play_avx2(bytes, &start, batch) : play_plain(bytes, &start, batch);
}
