#include "judge/marks/marks.h"

#include "judge/marks/accusation.h"
#include "judge/marks/deaths.h"
#include "judge/marks/fault_story.h"
#include "judge/marks/pooled.h"
#include "judge/marks/probed.h"
#include "judge/marks/readings_taken.h"
#include "judge/marks/unseen.h"

/* A doubt may pass as more games are compared. */
enum { ENOUGH_IN_DOUBT = 100 };

typedef struct {
    const MarkingInput *input;
    const Judge *judge;
    const Rubric *rubric;
    Marks *marks;
    unsigned decided, failed; /* criteria */
    GamesWanted wanted;
    bool deaths_are_explained;
    bool may_be_misread;  /* it plays in a way of its own, so where its games end says nothing */
    const Rulebook *book; /* of the program's own reading */
    Pool pool;
    bool pool_is_doubtful;
} Marker;

static void note_decision(Marker *marker, int criterion) {
    marker->decided |= BIT(criterion);
    if (marker->marks->of[criterion].status == MARK_FAILED) marker->failed |= BIT(criterion);
}

static void gather_pool(Marker *marker) {
    const Observations *seen = marker->input->seen;
    int doubtful = 0;
    for (const PlayedGame *game = seen->games; game < seen->games + seen->game_count; game++) {
        bool has_explored = marker->rubric->explore && game->read_from != READ_FROM_TEXT;
        if (!marker->rubric->gather || (game->has_chosen_dice && !has_explored)) continue;
        Row *rows = allocate((size_t)game->count, sizeof *rows);
        for (int i = 0; i < game->count; i++)
            rows[i] = interpretation_row(&marker->input->interpreted->best, game, i);
        SeenGame seen_game = played_game_seen(game);
        SeenLayout layout =
            game->layout ? interpretation_layout(&marker->input->interpreted->best, game) : (SeenLayout){0};
        if (game->layout) seen_game.layout = &layout;
        marker->rubric->gather(marker->book->rules, &seen_game, rows, &marker->pool);
        free(rows);
        const TextWatching *text = marker->rubric->watching.text;
        bool has_doubtful_items =
            text && text->item_column != NO_COLUMN && (game->doubtful_columns & BIT(text->item_column));
        doubtful += has_doubtful_items || (game->read_from == READ_FROM_SCREEN && game->doubtful_columns);
    }
    marker->pool_is_doubtful = 2 * doubtful > seen->game_count;
}

/* `why` holds what is said before the story, if anything is. */
static void mark_by_example(Marker *marker, int criterion, MarkStatus status,
                            const Interpretation *interpretation, Example example, Text *why) {
    const PlayedGame *game = &marker->input->seen->games[example.game];
    FaultMoves moves =
        fault_story_tell(marker->judge, interpretation, game, example.ordinal, text_then(why, " "));
    const Evidence *evidence = marker->input->evidence;
    bool is_of_result = criterion == marker->rubric->result_criterion && moves.began == game->count &&
                        game->source != RESULT_UNSEEN;
    if (is_of_result && evidence->results > 1 && evidence->results_naming_last_mover == evidence->results)
        say(text_then(why, " "), "In all %d games, it named whoever moved last.", evidence->results);
    mark_set(&marker->marks->of[criterion], status, game->number, why->chars);
    marker->marks->of[criterion].move = moves.began;
    marker->marks->of[criterion].shown_in_move = moves.shown;
    note_decision(marker, criterion);
}

static void mark_difference(Marker *marker, int criterion, const Interpretation *interpretation,
                            Example example) {
    Text *why = TEXT(marker->judge->lang, TEXT_PARAGRAPH);
    if (marker->input->seen->games[example.game].doubtful_columns)
        say(why, "Part of what it shows may have been misread, so the teacher decides.");
    else
        say(why, "It differs from Recreo's rules at a point that the assignment leaves open, so the teacher "
                 "decides.");
    mark_by_example(marker, criterion, MARK_UNTESTED, interpretation, example, why);
}

static bool is_better_to_show(const ProgramFault *fault, const ProgramFault *other) {
    return fault->may_be_misread != other->may_be_misread ? other->may_be_misread : fault->move < other->move;
}

/* The fault to show is one that the class's own rule finds. Misread moves may fit another rule by chance. */
static void mark_deviation(Marker *marker, const Deviation *deviation) {
    const Observations *seen = marker->input->seen;
    Evidence strict = evidence_gather(marker->judge, &deviation->without, seen->games, seen->game_count);
    const ProgramFault *shown = NULL;
    for (const ProgramFault *fault = strict.faults; fault < strict.faults + strict.fault_count; fault++) {
        bool is_its_own = fault->criterion == deviation->criterion || deviation->is_numbering;
        if (is_its_own && (!shown || is_better_to_show(fault, shown))) shown = fault;
    }
    if (shown && shown->may_be_misread)
        mark_difference(marker, deviation->criterion, &deviation->without, shown->example);
    else if (shown)
        mark_by_example(marker, deviation->criterion, MARK_FAILED, &deviation->without, shown->example,
                        TEXT(marker->judge->lang, TEXT_PARAGRAPH));
    if (shown && deviation->is_numbering)
        mark_add_line(&marker->marks->of[deviation->criterion],
                      say(TEXT(marker->judge->lang, TEXT_PARAGRAPH), "Check the numbering. %s",
                          tr(marker->judge->lang, marker->book->variant.game->log->legend)));
    evidence_free(&strict);
}

static Finding conclude_pools(const Marker *marker, int criterion, int *game, Text *why) {
    const MarkingInput *input = marker->input;
    const Rubric *rubric = marker->rubric;
    bool lenient = marker->judge->lenient;
    if (criterion == rubric->chance_criterion)
        return pooled_chance(&input->interpreted->best, input->seen, input->stage != GAMES_GO_ON, why);
    if (criterion == rubric->choice_criterion && !lenient && input->evidence->read_from == READ_FROM_ROWS &&
        pooled_keys(marker->book->variant.game, input->seen, game, why) == FINDING_FAILS)
        return FINDING_FAILS;
    if (rubric->formula && criterion == rubric->formula->criterion &&
        probed_formula_fails(marker->judge, marker->book, input->seen, why))
        return FINDING_FAILS;
    if (!rubric->conclude) return FINDING_HOLDS;
    Finding finding = rubric->conclude(marker->book->rules, &marker->pool, criterion, lenient, why);
    if (finding != FINDING_FAILS || !marker->pool_is_doubtful) return finding;
    say(text_then(why, " "), "Part of what it shows may have been misread, so the teacher decides.");
    return FINDING_WANTS_MORE;
}

static unsigned unseen_of(const Marker *marker, int criterion) {
    const Rubric *rubric = marker->rubric;
    unsigned excused = rubric->excused(marker->book->rules, marker->judge->lenient);
    /* A program that always stops short is kept from everything by that, and not by one criterion's fault. */
    const Evidence *evidence = marker->input->evidence;
    bool stops_short = 8 * (evidence->left_early.count + evidence->died_early.count) > 7 * evidence->games;
    if (marker->input->stage != GAMES_GO_ON && !stops_short)
        excused |= unseen_hidden_by(rubric, marker->failed);
    return unseen_situations(rubric, marker->input->evidence, criterion, excused);
}

static void mark_by_pools(Marker *marker, int criterion) {
    Mark *mark = &marker->marks->of[criterion];
    Text *why = TEXT(marker->judge->lang, TEXT_PARAGRAPH);
    int game = 0;
    Finding finding = conclude_pools(marker, criterion, &game, why);
    bool wants_winner = criterion == marker->rubric->result_criterion && unseen_of(marker, criterion);
    marker->wanted.new_seeds |= finding == FINDING_REPEATS;
    if (finding == FINDING_REPEATS) text_add(text_then(why, " "), marker->judge->seeding_advice);
    if (finding == FINDING_FAILS || finding == FINDING_REPEATS)
        mark_set(mark, MARK_FAILED, game, why->chars);
    else if (!wants_winner || !unseen_winner_is_never_named(marker->judge, marker->input->evidence, mark))
        return;
    note_decision(marker, criterion);
}

static void mark_deaths(Marker *marker) {
    enum { ENOUGH_DEATHS = 32 };
    const Evidence *evidence = marker->input->evidence;
    FatalSituations fatal = deaths_explain(marker->rubric, evidence);
    for (int i = 0; i < marker->rubric->situation_count; i++) {
        const Situation *situation = &marker->rubric->situations[i];
        if (!(fatal.situations & BIT(i)) || (marker->decided & BIT(situation->criterion))) continue;
        Text *why = TEXT(marker->judge->lang, TEXT_PARAGRAPH);
        say(why, "Your program crashes or hangs when this comes up: %s. Game %d ends so.",
            tr(why->lang, situation->what), fatal.game[i]);
        mark_set(&marker->marks->of[situation->criterion], MARK_FAILED, fatal.game[i], why->chars);
        note_decision(marker, situation->criterion);
    }
    marker->deaths_are_explained = fatal.situations && fatal.unexplained == 0;
    marker->wanted.fatal_moves =
        evidence->died_early.count > 0 && !marker->deaths_are_explained && fatal.unexplained < ENOUGH_DEATHS;
}

static void mark_suspicion(Marker *marker, int criterion, Example example) {
    Text *why = TEXT(marker->judge->lang, TEXT_PARAGRAPH);
    say(why, "It went wrong so seldom that it may have been misread, so the teacher decides.");
    mark_by_example(marker, criterion, MARK_UNTESTED, &marker->input->interpreted->best, example, why);
    marker->wanted.doubts = true;
}

/* Nothing is known against it, so it passes if enough has been seen. */
static void mark_by_what_was_seen(Marker *marker, int criterion) {
    const MarkingInput *input = marker->input;
    Mark *mark = &marker->marks->of[criterion];
    Text *why = TEXT(marker->judge->lang, TEXT_PARAGRAPH);
    bool wants_natural_games = conclude_pools(marker, criterion, &(int){0}, why) == FINDING_WANTS_MORE;
    unsigned unseen = unseen_of(marker, criterion);
    if (!unseen && !wants_natural_games) {
        mark_set(mark, MARK_PASSED, 0, why->chars);
        return;
    }
    if (unseen) unseen_add_list(text_clear(why), marker->rubric, input->evidence, unseen);
    bool is_in_doubt = criterion == marker->rubric->result_criterion && input->evidence->in_doubt.count > 0;
    if (input->stage == GAMES_ALL_PLAYED && !is_in_doubt && !marker->may_be_misread &&
        unseen_is_the_programs_doing(marker->judge, marker->rubric, input->evidence, criterion, why->chars,
                                     marker->deaths_are_explained, mark)) {
        note_decision(marker, criterion);
        return;
    }
    const GameCount *doubts = &input->evidence->in_doubt;
    if (is_in_doubt) {
        say(text_clear(why),
            "Game %d, move %d: the game ends here, and your program's last lines name different players, so "
            "the teacher decides.",
            doubts->example, doubts->example_moves);
        mark_set(mark, MARK_UNTESTED, doubts->example, why->chars);
        marker->wanted.situations |= doubts->count < ENOUGH_IN_DOUBT ? unseen : 0;
        return;
    }
    if (input->stage == GAMES_CUT_OFF)
        say(text_then(why, " "),
            "No more games were played: the program had reached a limit on time or output.");
    else if (marker->failed)
        say(text_then(why, " "), "Another fault may hide it, so the teacher decides.");
    mark_set(mark, MARK_UNTESTED, 0, why->chars);
    marker->wanted.situations |= unseen;
    marker->wanted.natural_games |= wants_natural_games;
}

static void mark_probed(Marker *marker) {
    const Rubric *rubric = marker->rubric;
    const Observations *seen = marker->input->seen;
    if (rubric->players_criterion != NO_CRITERION) {
        probed_players(marker->judge, marker->book->variant.game, &seen->counts,
                       &marker->marks->of[rubric->players_criterion]);
        note_decision(marker, rubric->players_criterion);
    }
    if (rubric->functions) {
        probed_functions(marker->judge, rubric, seen, &marker->marks->of[rubric->functions_criterion]);
        note_decision(marker, rubric->functions_criterion);
    }
}

static bool is_open_to_play(const Marker *marker, int criterion) {
    return criterion != CRITERION_RUNS && marker->rubric->criteria[criterion].marking == MARKED_BY_PLAY &&
           !(marker->decided & BIT(criterion));
}

/* These may explain faults in the moves, though a move is the better evidence where there is one. */
static unsigned failing_in_pools(const Marker *marker) {
    unsigned failing = 0;
    for (int i = 0; i < marker->rubric->criterion_count; i++) {
        if (!is_open_to_play(marker, i)) continue;
        if (conclude_pools(marker, i, &(int){0}, TEXT(LANG_EN, TEXT_WORD)) == FINDING_FAILS)
            failing |= BIT(i);
    }
    return failing;
}

/* Failures come first, since each may explain another criterion's faults, or hide its situations. */
GamesWanted marks_decide(const MarkingInput *input, Marks *marks) {
    const Interpreted *interpreted = input->interpreted;
    const Rubric *rubric = interpreted->best.variant.game->rubric;
    Marker *marker = allocate(1, sizeof *marker);
    *marker = (Marker){input, input->judge, rubric, marks};
    marker->book = books_find(input->judge->books, &interpreted->best.variant);
    gather_pool(marker);
    mark_probed(marker);
    for (int i = 0; i < interpreted->deviation_count; i++)
        mark_deviation(marker, &interpreted->deviations[i]);

    Accusations accusations =
        accusations_weigh(rubric, input->evidence, marker->failed | failing_in_pools(marker));
    marker->may_be_misread =
        accusations.differing && !accusations.accused && input->evidence->read_from != READ_FROM_ROWS;
    for (int i = 0; i < rubric->criterion_count; i++)
        if (is_open_to_play(marker, i) && (accusations.accused & BIT(i)))
            mark_by_example(marker, i, MARK_FAILED, &interpreted->best, accusations.examples[i],
                            TEXT(marker->judge->lang, TEXT_PARAGRAPH));
    for (int i = 0; i < rubric->criterion_count; i++)
        if (is_open_to_play(marker, i)) mark_by_pools(marker, i);
    mark_deaths(marker);
    for (int i = 0; i < rubric->criterion_count; i++) {
        if (!is_open_to_play(marker, i)) continue;
        if (accusations.differing & BIT(i))
            mark_difference(marker, i, &interpreted->best, accusations.examples[i]);
        else if (accusations.suspected & BIT(i))
            mark_suspicion(marker, i, accusations.examples[i]);
        else
            mark_by_what_was_seen(marker, i);
    }
    if (input->judge->lenient) readings_taken_note(interpreted, input->evidence, input->judge->lang, marks);
    GamesWanted wanted = marker->wanted;
    free(marker);
    return wanted;
}
