#include "judge/marks/accusation.h"

enum { FEWEST_DOUBTFUL = 8, FEWEST_LOOSE = 4 };

/* A move that was read from a program's own output may have been misread, once or twice. */
enum { FEWEST_READ = 3 };

/* The shares of loose faults that prove a criterion wrong, and that leave it in doubt. */
static const double LOOSE_PROOF = 0.35, LOOSE_DOUBT = 0.12;

/* One criterion's faults, given which others have gone wrong. */
typedef struct {
    int all, certain, doubtful, open, loose;
    int telling;                      /* those that nothing else would give */
    int in_situation[MAX_SITUATIONS]; /* of the doubtful ones */
    int loose_in_situation[MAX_SITUATIONS];
    unsigned lookalikes; /* the criteria that have gone wrong, and whose faults can look like these */
    const ProgramFault *clearest;
} Charges;

/* A fault that nothing else explains is the best to show; and then the one in the earliest move. */
static int obscurity(const ProgramFault *fault, unsigned wrong) {
    enum { LONGER_THAN_ANY_GAME = 100000 };
    bool is_doubtful = ((fault->unless | fault->disturbed_by) & wrong) != 0;
    bool may_follow_another = fault->example.ordinal > 0 && fault->unless;
    int rank =
        8 * fault->is_open + 4 * is_doubtful + 2 * (may_follow_another || fault->or_else) + !fault->is_plain;
    return rank * LONGER_THAN_ANY_GAME + fault->move;
}

static void add_charge(Charges *charges, const ProgramFault *fault, bool is_doubtful) {
    int *in_situation = is_doubtful ? charges->in_situation : charges->loose_in_situation;
    for (int i = 0; (is_doubtful || fault->is_loose) && i < MAX_SITUATIONS; i++)
        in_situation[i] += (fault->situations & BIT(i)) != 0;
    if (is_doubtful)
        charges->doubtful++;
    else if (fault->is_loose)
        charges->loose++;
    else if (fault->is_open)
        charges->open++;
    else
        charges->certain++;
}

static Charges charges_against(const Evidence *evidence, int criterion, unsigned wrong) {
    Charges charges = {0};
    for (const ProgramFault *fault = evidence->faults; fault < evidence->faults + evidence->fault_count;
         fault++) {
        if (fault->criterion != criterion) continue;
        bool is_doubtful = ((fault->unless | fault->disturbed_by) & wrong) != 0;
        charges.all++;
        charges.telling += !fault->or_else;
        if (!charges.clearest || obscurity(fault, wrong) < obscurity(charges.clearest, wrong))
            charges.clearest = fault;
        if (fault->or_else & wrong) continue;
        add_charge(&charges, fault, is_doubtful);
        charges.lookalikes |= fault->unless & wrong;
    }
    return charges;
}

static double failure_rate(const Evidence *evidence, int criterion, int faults) {
    return faults == 0 ? 0 : (double)faults / (faults + evidence->tests[criterion]);
}

static bool spoil_a_situation(const Rubric *rubric, const Evidence *evidence, int criterion,
                              const int in_situation[MAX_SITUATIONS]) {
    for (int i = 0; i < rubric->situation_count; i++) {
        int faults = in_situation[i];
        if (rubric->situations[i].criterion == criterion && faults >= FEWEST_DOUBTFUL &&
            faults > 3 * evidence->situations[i].right)
            return true;
    }
    return false;
}

static bool are_too_frequent(const Rubric *rubric, const Evidence *evidence, int criterion,
                             const Charges *charges) {
    double rate = failure_rate(evidence, criterion, charges->doubtful);
    if (charges->doubtful < FEWEST_DOUBTFUL) return false;
    bool spoils = spoil_a_situation(rubric, evidence, criterion, charges->in_situation);
    if (spoils && (!charges->lookalikes || rubric->likeness_is_chance)) return true;
    for (int other = 0; other < MAX_CRITERIA; other++) {
        if (!(charges->lookalikes & BIT(other))) continue;
        if (rate < 2 * failure_rate(evidence, other, charges_against(evidence, other, 0).all)) return false;
    }
    return rate >= 0.25;
}

/* The criterion with the most faults that nothing could explain, and then with the most faults; or
 * NO_CRITERION. */
static int worst_of(const Evidence *evidence, unsigned candidates) {
    int worst = NO_CRITERION;
    int64_t most = 0;
    for (int criterion = 0; criterion < MAX_CRITERIA; criterion++) {
        if (!(candidates & BIT(criterion))) continue;
        Charges charges = charges_against(evidence, criterion, ~BIT(criterion));
        int64_t weight = (int64_t)(charges.certain + charges.open + charges.loose) * evidence->fault_count +
                         charges.telling + (charges.all > 0);
        if (weight <= most) continue;
        most = weight;
        worst = criterion;
    }
    return worst;
}

typedef enum { CLEARED, UNDER_SUSPICION, DIFFERING, PROVED } ChargesVerdict;

static ChargesVerdict weigh_charges(const Rubric *rubric, const Evidence *evidence, int criterion,
                                    const Charges *charges) {
    double loose_rate = failure_rate(evidence, criterion, charges->loose);
    bool is_frequent = are_too_frequent(rubric, evidence, criterion, charges) ||
                       spoil_a_situation(rubric, evidence, criterion, charges->loose_in_situation) ||
                       (charges->loose >= FEWEST_DOUBTFUL && loose_rate >= LOOSE_PROOF);
    if (charges->certain >= (evidence->read_from == READ_FROM_ROWS ? 1 : FEWEST_READ)) return PROVED;
    if (is_frequent && !charges->clearest->is_open) return PROVED;
    if (is_frequent || charges->open > 0) return DIFFERING;
    bool is_often_loose = charges->loose >= FEWEST_LOOSE && loose_rate >= LOOSE_DOUBT;
    return charges->certain > 0 || is_often_loose ? UNDER_SUSPICION : CLEARED;
}

Accusations accusations_weigh(const Rubric *rubric, const Evidence *evidence, unsigned already_failed) {
    Accusations found = {0};
    unsigned candidates = BIT(rubric->criterion_count) - 1;
    for (int next = worst_of(evidence, candidates); next != NO_CRITERION;
         next = worst_of(evidence, candidates)) {
        candidates &= ~BIT(next);
        Charges charges = charges_against(evidence, next, already_failed | found.accused | found.differing);
        ChargesVerdict verdict = weigh_charges(rubric, evidence, next, &charges);
        if (verdict == PROVED) found.accused |= BIT(next);
        if (verdict == DIFFERING) found.differing |= BIT(next);
        if (verdict == UNDER_SUSPICION) found.suspected |= BIT(next);
        found.examples[next] = charges.clearest->example;
    }
    for (int criterion = 0; criterion < rubric->criterion_count; criterion++) {
        if (!(found.accused & BIT(criterion)) || !(rubric->criteria[criterion].depends_on & found.differing))
            continue;
        found.accused &= ~BIT(criterion);
        found.differing |= BIT(criterion);
    }
    return found;
}
