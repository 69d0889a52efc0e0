#include "judge/marks/marks.h"

#include "judge/marks/interpret.h"
#include "judge/marks/pooled.h"

typedef struct {
    const Judge *judge;
    const Rubric *rubric;
    const PlayedGames *played;
    Interpreted interpreted;
    Evidence evidence;
    Rulebook book; /* of the program's own reading */
    Pool pool;
} Marker;

void marks_set(Marks *marks, int criterion, MarkStatus status, int game, const char *message) {
    char *copy = message && *message ? copy_of(message) : NULL;
    free(marks->of[criterion].message);
    marks->of[criterion] = (Mark){status, copy, game};
}

void marks_free(Marks *marks) {
    for (int criterion = 0; criterion < MAX_CRITERIA; criterion++)
        marks_set(marks, criterion, MARK_UNTESTED, 0, NULL);
}

/* Returns the game's number. */
static int tell_example(const Marker *marker, const Interpretation *reading, Example example, Text *why) {
    const PlayedGame *game = &marker->played->games[example.game];
    Text *story = TEXT(why->lang, TEXT_PARAGRAPH);
    evidence_tell(marker->judge, reading, game, story);
    text_add(text_then(why, " "), story->chars);
    return game->number;
}

static bool fails_by_deviation(const Marker *marker, int criterion, int *game, Text *why) {
    const Interpreted *found = &marker->interpreted;
    for (const Deviation *deviation = found->deviations;
         deviation < found->deviations + found->deviation_count; deviation++) {
        if (deviation->criterion != criterion) continue;
        Evidence strict =
            evidence_gather(marker->judge, &deviation->without, marker->played->games, marker->played->count);
        if (strict.faults == 0) continue;
        *game = tell_example(marker, &deviation->without, strict.shortest, why);
        if (deviation->is_numbering)
            say(text_then(why, " "), "Check the numbering. %s",
                tr(why->lang, found->reading.variant.game->log->legend));
        return true;
    }
    return false;
}

/* One bug sometimes looks like another: a wrong step can land where a capture would have sent the piece. So a
 * criterion with far fewer faults than the worst one is accused only if it goes wrong often when it is
 * tested. */
static bool is_accused(const Marker *marker, int criterion) {
    const Faults *faults = &marker->evidence.of[criterion];
    int worst = 0;
    for (int other = 0; other < MAX_CRITERIA; other++)
        worst = max_int(worst, marker->evidence.of[other].first + marker->evidence.of[other].open);
    return faults->first > 0 && (3 * faults->first > worst || faults->first + faults->later > faults->tests);
}

static bool rests_on_open_point(const Marker *marker, int criterion) {
    for (int other = 0; other < MAX_CRITERIA; other++)
        if ((marker->rubric->criteria[criterion].depends_on & BIT(other)) &&
            marker->evidence.of[other].open > 0)
            return true;
    return false;
}

static Finding conclude_pools(const Marker *marker, int criterion, int *game, Text *why) {
    const Rubric *rubric = marker->rubric;
    const Interpretation *reading = &marker->interpreted.reading;
    if (criterion == rubric->chance_criterion) return pooled_chance(reading, marker->played, why);
    int example = 0;
    if (criterion == rubric->choice_criterion && !marker->judge->lenient &&
        pooled_keys(reading->variant.game, marker->played, &example, why) == FINDING_FAILS) {
        *game = marker->played->games[example].number;
        return FINDING_FAILS;
    }
    return rubric->conclude
               ? rubric->conclude(marker->book.rules, &marker->pool, criterion, marker->judge->lenient, why)
               : FINDING_HOLDS;
}

static bool lacks_situations(const Marker *marker, int criterion, Text *why) {
    const Rubric *rubric = marker->rubric;
    unsigned excused = rubric->excused(marker->book.rules, marker->judge->lenient);
    Text *missing = TEXT(why->lang, TEXT_PARAGRAPH);
    for (int i = 0; i < rubric->situation_count; i++) {
        const Situation *situation = &rubric->situations[i];
        if (situation->criterion == criterion && !(excused & BIT(i)) &&
            marker->evidence.shown[i] < situation->times)
            text_add(text_then(missing, "; "), tr(why->lang, situation->what));
    }
    if (missing->length == 0) return false;
    if (criterion == rubric->result_criterion && marker->evidence.results == 0 &&
        marker->evidence.faults == 0)
        say(text_clear(why), "No winner could be read in what the program printed. End each game with "
                             "'@recreo winner N' or '@recreo draw'.");
    else
        say(text_clear(why), "In %d games this was seen too seldom, or never: %s.", marker->played->count,
            missing->chars);
    return true;
}

static void mark_criterion(const Marker *marker, int criterion, Marks *marks) {
    const Faults *faults = &marker->evidence.of[criterion];
    const Interpretation *reading = &marker->interpreted.reading;
    Text *why = TEXT(marker->judge->lang, 2 * TEXT_PARAGRAPH),
         *pooled_why = TEXT(marker->judge->lang, TEXT_PARAGRAPH);
    int game = 0;
    bool in_doubt = rests_on_open_point(marker, criterion);
    Finding pooled = conclude_pools(marker, criterion, &game, pooled_why);
    if (!in_doubt && fails_by_deviation(marker, criterion, &game, why)) {
        marks_set(marks, criterion, MARK_FAILED, game, why->chars);
    } else if (!in_doubt && is_accused(marker, criterion)) {
        game = tell_example(marker, reading, faults->shortest, why);
        marks_set(marks, criterion, MARK_FAILED, game, why->chars);
    } else if (pooled == FINDING_FAILS) {
        marks_set(marks, criterion, MARK_FAILED, game, pooled_why->chars);
    } else if (faults->open > 0 || (in_doubt && faults->first > 0)) {
        say(why, "It differs from Recreo's rules at a point that the assignment leaves open, so look at it "
                 "yourself.");
        game =
            tell_example(marker, reading, faults->open > 0 ? faults->shortest_open : faults->shortest, why);
        marks_set(marks, criterion, MARK_UNTESTED, game, why->chars);
    } else if (lacks_situations(marker, criterion, pooled_why) || pooled == FINDING_WANTS_MORE) {
        marks_set(marks, criterion, MARK_UNTESTED, 0, pooled_why->chars);
        marks->of[criterion].wants_more = true;
    } else {
        marks_set(marks, criterion, MARK_PASSED, 0, NULL);
    }
}

static void gather_pool(Marker *marker) {
    const PlayedGames *played = marker->played;
    for (const PlayedGame *game = played->games;
         game < played->games + played->count && marker->rubric->gather; game++) {
        Row *rows = allocate((size_t)game->moves, sizeof *rows);
        for (int i = 0; i < game->moves; i++)
            rows[i] = interpretation_row(&marker->interpreted.reading, game, i);
        marker->rubric->gather(marker->book.rules, rows, game->moves, &marker->pool);
        free(rows);
    }
}

void marks_from_games(Marks *marks, const Judge *judge, const Variant *variant, const PlayedGames *played) {
    enum { MANY_CHOICES = 12 };
    Marker *marker = allocate(1, sizeof *marker);
    *marker = (Marker){judge, variant->game->rubric, played, interpret_games(judge, variant, played)};
    marker->evidence = evidence_gather(judge, &marker->interpreted.reading, played->games, played->count);
    book_prepare(&marker->book, &marker->interpreted.reading.variant);
    gather_pool(marker);
    for (int criterion = 0; criterion < marker->rubric->criterion_count; criterion++)
        mark_criterion(marker, criterion, marks);
    marks->columns_seen = marker->evidence.columns_seen;
    marks->choices_missing = marker->evidence.choices_made >= MANY_CHOICES &&
                             marker->evidence.choices_seen != variant_choices(variant);
    free(marker);
}
