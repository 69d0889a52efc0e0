#include "grader/observe/positions.h"

#include "grader/observe/move_numbers.h"
#include "grader/observe/position_doubts.h"

Position positions_read(const PositionLabels *labels, const Game *game, const RaceMove *move) {
    MoveNumbers found;
    move_numbers_find(&found, game, move);
    for (int i = found.count - 1; i >= 0; i--)
        for (const PositionLabel *label = labels->list; label < labels->list + labels->count; label++)
            if (position_label_takes(label, &found.list[i], move->player)) return found.list[i].position;
    return (Position){NO_POSITION};
}

Position positions_read_last(const PositionLabels *labels, const Game *game, const RaceMove *move, int from) {
    MoveNumbers found;
    move_numbers_find(&found, game, move);
    Position first = {NO_POSITION};
    for (const PositionLabel *label = labels->list; label < labels->list + labels->count; label++) {
        for (const Occurrence *number = found.list; number < found.list + found.count; number++) {
            if (!position_label_takes(label, number, move->player)) continue;
            if (number->position.step == from + move->die) return number->position;
            if (first.step == NO_POSITION) first = number->position;
        }
    }
    return first;
}

/* What the labels so far find in one move. */
typedef struct {
    int order, position;
    bool is_place;
    uint64_t values[2]; /* as a set from LOWEST */
} Found;

typedef struct {
    const RaceMove *moves;
    int move_count;
    int *previous; /* for each move, the mover's own before it; or -1 */
    int count;
    Occurrence *occurrences; /* by key, and then in order */
    Found *found, *trial;
} LabelSearch;

static bool has_value(const Found *found, int value) {
    return value >= LOWEST && value <= HIGHEST &&
           (found->values[(value - LOWEST) / 64] >> (value - LOWEST) % 64 & 1);
}

typedef struct {
    int exact, forward, astray;
} Continuity;

/* A move with no position leaves the piece where it was, if the next one follows on from there. */
static void count_move(const LabelSearch *search, const Found found[], int move, Continuity *continuity) {
    int previous = search->previous[move];
    if (previous < 0 || found[move].order == 0) return;
    bool is_carried = found[previous].position == NO_POSITION;
    while (previous >= 0 && found[previous].position == NO_POSITION) previous = search->previous[previous];
    if (previous < 0) return;
    int gain = found[move].position - found[previous].position;
    int die = search->moves[move].die;
    /* Any number that never changes would follow on from a die of 0. */
    if (die == 0) return;
    /* And the die itself would follow on from any count that is still 0. */
    if (found[previous].position == 0 ? gain == die : has_value(&found[move], found[previous].position + die))
        continuity->exact++;
    else if (!is_carried && gain > 0 && gain <= DIE_FACES + 1)
        continuity->forward++;
    else if (!is_carried && found[move].position != NO_POSITION)
        continuity->astray++;
}

static Continuity measure(const LabelSearch *search, const Found found[]) {
    Continuity continuity = {0};
    for (int move = 0; move < search->move_count; move++) count_move(search, found, move, &continuity);
    return continuity;
}

static int points_of(Continuity continuity) {
    return 8 * continuity.exact + 2 * continuity.forward - continuity.astray;
}

static void apply(const LabelSearch *search, const PositionLabel *label, const Occurrence *first,
                  Found found[]) {
    for (const Occurrence *number = first;
         number < search->occurrences + search->count && number->key == first->key; number++) {
        Found *in_move = &found[number->move];
        if (!position_label_takes(label, number, search->moves[number->move].player)) continue;
        if (number->position.step != NO_POSITION)
            in_move->values[(number->position.step - LOWEST) / 64] |=
                UINT64_C(1) << (number->position.step - LOWEST) % 64;
        if (number->order < in_move->order) continue;
        in_move->order = number->order;
        in_move->position = number->position.step;
        in_move->is_place = number->position.is_place;
    }
}

/* One label's occurrences, and what is known of them before any is tried. */
typedef struct {
    const Occurrence *first;
    int count, most_nth;
    uint32_t hash;
} Group;

/* A count of turns goes up steadily too, and a drawing's numbers never change. */
static bool is_worth_trying(const LabelSearch *search, const Group *group) {
    enum { FEWEST_STEPS = 4 };
    if (group->count < 2) return false;
    if (2 * group->count < search->move_count) return true;
    if (group->first->position.step == NO_POSITION) return false;
    unsigned steps = 0;
    for (int i = 2; i < group->count; i++)
        steps |= BIT((unsigned)(group->first[i].position.step - group->first[i - 2].position.step) % 32);
    return count_bits(steps) >= FEWEST_STEPS + 2;
}

/* Most numbers' labels find just the same numbers, and then only one is tried. */
static int list_groups(const LabelSearch *search, Group groups[]) {
    int count = 0;
    const Occurrence *end = search->occurrences + search->count;
    for (const Occurrence *number = search->occurrences; number < end;) {
        Group group = {number, .hash = EMPTY_HASH};
        for (; number < end && number->key == group.first->key; number++, group.count++) {
            group.hash = hash_add(hash_add(group.hash, (uint32_t)number->move),
                                  (uint32_t)(number->order * 256 + number->position.step));
            group.most_nth = max_int(group.most_nth, number->nth);
        }
        bool is_new = is_worth_trying(search, &group);
        for (int i = 0; is_new && i < count; i++) is_new = groups[i].hash != group.hash;
        if (is_new) groups[count++] = group;
    }
    return count;
}

/* A line may undo a position only if hardly any move follows on from the one that it undoes. */
static bool may_undo(const LabelSearch *search, const Group *group) {
    Continuity after = {0};
    for (const Occurrence *line = group->first; line < group->first + group->count; line++) {
        int next = line->move + 1;
        while (next < min_int(line->move + 3 * MAX_PLAYERS, search->move_count) &&
               search->previous[next] != line->move)
            next++;
        if (next < search->move_count && search->previous[next] == line->move &&
            search->found[line->move].position != NO_POSITION)
            count_move(search, search->found, next, &after);
    }
    return after.forward + after.astray >= 4 && 12 * after.exact < after.forward + after.astray;
}

typedef struct {
    PositionLabel label;
    const Group *group;
    int points;
} BestLabel;

/* A narrower label must do clearly better than a wider one. */
static void try_group(const LabelSearch *search, const Group *group, int players, BestLabel *best) {
    enum { NARROWER_COSTS = 6 };
    bool is_line = group->first->position.step == NO_POSITION,
         is_common = 2 * group->count >= search->move_count;
    if (is_line && !may_undo(search, group)) return;
    int last_nth = group->most_nth > 1 && !is_line ? IN_THE_MOVERS_PLACE : 0;
    for (int player = NOBODY; player < (is_common ? players : 0); player++) {
        for (int nth = 0; nth <= last_nth; nth++) {
            PositionLabel label = {group->first->key, nth, player};
            memcpy(search->trial, search->found, (size_t)search->move_count * sizeof(Found));
            apply(search, &label, group->first, search->trial);
            int points = points_of(measure(search, search->trial));
            if (is_line)
                points +=
                    4 * (measure(search, search->found).forward - measure(search, search->trial).forward);
            points -= NARROWER_COSTS * ((player != NOBODY) + (nth != 0));
            if (points > best->points) *best = (BestLabel){label, group, points};
        }
    }
}

static int by_key(const void *first, const void *second) {
    const Occurrence *a = first, *b = second;
    if (a->key != b->key) return a->key < b->key ? -1 : 1;
    return a->move != b->move ? a->move - b->move : a->order - b->order;
}

static void gather(LabelSearch *search, const Game *game) {
    MoveNumbers *found = allocate(1, sizeof *found);
    int last[MAX_PLAYERS] = {0}, capacity = 0;
    for (int move = 0; move < search->move_count; move++) {
        const RaceMove *race = &search->moves[move];
        if (move == 0 || race->game != race[-1].game) memset(last, -1, sizeof last);
        search->previous[move] = last[race->player];
        last[race->player] = move;
        search->found[move] = (Found){0, NO_POSITION};
        move_numbers_find(found, game, race);
        if (search->count + found->count >= capacity) {
            capacity = 2 * capacity + MOST_A_MOVE;
            search->occurrences = reallocate(search->occurrences, (size_t)capacity, sizeof(Occurrence));
        }
        for (int i = 0; i < found->count; i++) {
            found->list[i].move = move;
            search->occurrences[search->count++] = found->list[i];
        }
    }
    free(found);
    if (search->count > 0) qsort(search->occurrences, (size_t)search->count, sizeof(Occurrence), by_key);
}

static int find_start(const LabelSearch *search) {
    int from_zero = 0;
    for (int move = 0; move < search->move_count; move++) {
        int start = search->found[move].position - search->moves[move].die;
        if (search->previous[move] < 0) from_zero += (start == 0) - (start == 1);
    }
    return from_zero <= 0;
}

/* By chance, a sixth of the moves that go forward go by the die. */
static double merit_of(const LabelSearch *search) {
    Continuity continuity = measure(search, search->found);
    int followed = continuity.exact + continuity.forward;
    bool follows_on = 3 * continuity.exact >= search->move_count || 2 * followed >= search->move_count;
    return follows_on ? continuity.exact + continuity.forward / 4.0 : 0;
}

PositionLabels positions_learn(const Game *game, const RaceMove moves[], int count) {
    enum { LEAST_GAIN = 10 };
    LabelSearch search = {moves, count, allocate((size_t)count, sizeof(int)),
                          .found = allocate((size_t)count, sizeof(Found)),
                          .trial = allocate((size_t)count, sizeof(Found))};
    gather(&search, game);
    Group *groups = allocate((size_t)search.count, sizeof *groups);
    int group_count = list_groups(&search, groups);
    PositionLabels labels = {0};
    while (labels.count < MAX_POSITION_LABELS) {
        BestLabel best = {.points = points_of(measure(&search, search.found)) + LEAST_GAIN + count / 200};
        for (int i = 0; i < group_count; i++) try_group(&search, &groups[i], game->max_players, &best);
        if (!best.group) break;
        apply(&search, &best.label, best.group->first, search.found);
        labels.list[labels.count++] = best.label;
    }
    labels.start = find_start(&search);
    int *steps = allocate((size_t)count, sizeof *steps);
    for (int move = 0; move < count; move++)
        steps[move] = search.found[move].is_place ? NO_POSITION : search.found[move].position;
    labels.is_in_doubt =
        positions_are_doubtful(game, &(ReadPositions){moves, search.previous, steps, count, labels.start});
    free(steps);
    labels.follows_die = 3 * measure(&search, search.found).exact >= count;
    labels.merit = merit_of(&search);
    free(groups);
    free(search.previous);
    free(search.occurrences);
    free(search.found);
    free(search.trial);
    return labels;
}
