#include "grader/exam/exam.h"

#include "grader/exam/clock_trial.h"
#include "grader/exam/cross_check.h"
#include "grader/exam/functions.h"
#include "grader/exam/judging.h"
#include "grader/exam/opening.h"
#include "grader/exam/scouting.h"
#include "grader/exam/setbacks.h"
#include "grader/exam/touring.h"
#include "judge/marks/unseen.h"

enum {
    FIRST_LOOK = 4,
    MOST_MOVES = 60000,
    MOST_WATCHED_MOVES = 2500,
    MOST_WATCHED_OUTPUT = 32 << 20, /* while looking for what a fault may hide */

    MOST_HANGS = 400
};
enum { MOST_WAYS_TO_CHOOSE = 16, MANY_CHOICES = 16 };

typedef struct {
    ExamContext *context;
    const Rubric *rubric;
    GamesWanted wanted;
    int moves, next_look;
    Setbacks setbacks;
    Judging judging;
    int wanted_seen, last_gain; /* how often the wanted situations had come up, and at which game */
    int ways_to_choose;
    Touring touring;
    Driver *first_driver; /* as it was before other choices were tried */
    bool has_tried_names;
} Exam;

static bool is_taken(const CountTrials *trials, int players) {
    for (int i = 0; i < trials->count; i++)
        if (trials->list[i].given == players) return trials->list[i].outcome == COUNT_TAKEN;
    return true;
}

/* Full games test the most, so every other pair is, and all of a tour. */
static int next_players(const ExamContext *context, bool is_on_tour) {
    const Game *game = context->terms->variant.game;
    int choices = game->max_players - game->min_players,
        first = is_on_tour ? 0 : context->seen.game_count / 2;
    for (int turn = first; turn < first + 2 * choices; turn++) {
        int players = turn % 2 == 0 ? game->max_players : game->min_players + turn / 2 % choices;
        if (is_taken(&context->seen.counts, players)) return players;
    }
    return game->max_players;
}

static bool is_slow_to_watch(const Exam *exam) {
    return exam->context->reader.source != READ_FROM_ROWS && exam->rubric->watching.fewest_games > 0;
}

static int fewest_games(const Exam *exam) {
    return is_slow_to_watch(exam) ? exam->rubric->watching.fewest_games : exam->rubric->fewest_games;
}

/* Before these, no dice are chosen and no marks are final. */
static int first_games(const Exam *exam) {
    const Reader *reader = &exam->context->reader;
    return reader->source != READ_FROM_SCREEN && reader_keeps_up(reader) ? exam->rubric->fewest_if_steered
                                                                         : fewest_games(exam);
}

static unsigned failed_criteria(const Exam *exam) {
    unsigned failed = 0;
    for (int i = 0; i < exam->rubric->criterion_count; i++)
        if (exam->context->grade->marks.of[i].status == MARK_FAILED) failed |= BIT(i);
    return failed;
}

static bool has_doubtful_positions(const Exam *exam) {
    const Observations *seen = &exam->context->seen;
    const TextWatching *text = exam->rubric->watching.text;
    int doubtful = 0;
    for (int i = 0; text && i < seen->game_count; i++)
        doubtful += (seen->games[i].doubtful_columns & BIT(text->position_column)) != 0;
    return 2 * doubtful > seen->game_count;
}

static bool wants_tour(const Exam *exam) {
    return exam->context->seen.game_count >= first_games(exam) && !has_doubtful_positions(exam) &&
           touring_is_due(&exam->touring, exam->rubric->tour, failed_criteria(exam), exam->wanted.doubts);
}

static void note_game_on_tour(Exam *exam, int players) {
    Variant variant = exam->context->interpreted.best.variant;
    variant.players = players;
    const Rulebook *book = books_find(&exam->context->books, &variant);
    if (touring_note_game(&exam->touring, exam->rubric->tour, book->rules)) exam->next_look = 0;
}

/* Where its dice cannot be chosen, a program that always plays one game can still be seeded. */
static bool chooses_luck(const Exam *exam) {
    int games = exam->context->seen.game_count;
    bool is_natural_games_turn = exam->wanted.natural_games && games % 2 != 0;
    if (games < first_games(exam)) return false;
    if (!exam->context->terms->variant.game->rolls_dice) return exam->wanted.new_seeds;
    if (is_natural_games_turn) return false;
    if (!reader_keeps_up(&exam->context->reader)) return exam->wanted.new_seeds;
    return exam->wanted.situations || exam->wanted.fatal_moves || exam->context->steering.explores;
}

/* While enough games have run their whole length and none has ended, the others need not. */
static bool has_shown_no_end(const Evidence *evidence) {
    enum { ENOUGH_ENDLESS = 10 };
    return evidence->endless.count >= ENOUGH_ENDLESS && 6 * evidence->endless.count > evidence->games &&
           evidence->results + evidence->unnamed.count + evidence->left_early.count +
                   evidence->died_early.count ==
               0;
}

/* Until a screen's table is known, keys cannot be aimed, and a game would be long. One that goes on far past
 * its time limit has shown all that it will. */
static int most_moves(const Exam *exam) {
    enum { FIRST_SHOTS = 24, GAMES_TO_AIM = 2, MOST_SHOTS = 240 };
    const ExamContext *context = exam->context;
    bool is_screen = exam->rubric->watching.screen && context->scouting != SCOUTING_ROWS &&
                     (context->scouting != SCOUTING_DONE || context->reader.source == READ_FROM_SCREEN);
    if (!is_screen) return exam->rubric->longest_game / (has_shown_no_end(&context->evidence) ? 8 : 1);
    return context->seen.game_count < GAMES_TO_AIM ? FIRST_SHOTS : MOST_SHOTS;
}

static void play_next_game(Exam *exam) {
    ExamContext *context = exam->context;
    bool is_on_tour = wants_tour(exam);
    context->steering.toured = is_on_tour ? &exam->touring.visited : NULL;
    Plan plan = {.players = next_players(context, is_on_tour),
                 .wrong_count = NO_WRONG_COUNT,
                 .most_moves = most_moves(exam),
                 .leaves_ruts = true,
                 .order.luck_is_chosen = is_on_tour || chooses_luck(exam)};
    bool has_full_time = context->thinking_ms == THINKING_MS;
    Outcome outcome;
    context_play(context, plan, &outcome);
    setbacks_note_ending(&exam->setbacks, context, &outcome, has_full_time);
    exam->moves += outcome.game.count;
    context->steering.toured = NULL;
    if (is_on_tour) note_game_on_tour(exam, plan.players);
    if (outcome.game.count > 0) {
        scouting_settle(context, &outcome);
        context_keep(context, &outcome);
        return;
    }
    int scouts = context->scout_count;
    if (scouting_note_game(context, &outcome)) exam->setbacks.moveless = exam->setbacks.long_waits = 0;
    /* Text is learnt from games in which nothing can be read yet. */
    if (context->scout_count > scouts && context->shows_any_life) exam->setbacks.moveless = 0;
    context_drop(&outcome);
}

static void begin_again(Exam *exam) {
    context_forget_games(exam->context);
    exam->moves = exam->last_gain = exam->wanted_seen = 0;
    exam->judging = (Judging){0};
    exam->touring = (Touring){0};
    exam->next_look = is_slow_to_watch(exam) ? 1 : FIRST_LOOK;
}

/* Some choice never came, so the program may not understand the answers. If no other way of answering does
 * better, the first is taken up again. */
static bool changes_choices(Exam *exam) {
    ExamContext *context = exam->context;
    const Evidence *evidence = &context->evidence;
    bool is_one_missing = evidence->choices_made >= MANY_CHOICES &&
                          evidence->choices_seen != variant_choices(&context->terms->variant);
    bool is_mostly_one =
        2 * count_bits(evidence->choices_seen) <= count_bits(variant_choices(&context->terms->variant));
    if (context->reader.source == READ_FROM_SCREEN || !is_one_missing || !is_mostly_one ||
        exam->ways_to_choose > MOST_WAYS_TO_CHOOSE)
        return false;
    if (!exam->first_driver)
        exam->first_driver = memcpy(allocate(1, sizeof(Driver)), &context->driver, sizeof(Driver));
    if (++exam->ways_to_choose <= MOST_WAYS_TO_CHOOSE) return driver_try_other_choices(&context->driver);
    context->driver = *exam->first_driver;
    return true;
}

/* The winner may be named by what the program was told when it asked who plays. */
static bool changes_names(Exam *exam) {
    const ExamContext *context = exam->context;
    const Mark *winner = &context->grade->marks.of[exam->rubric->result_criterion];
    bool is_in_words = context->seen.games[context->seen.game_count - 1].source != RESULT_IN_ROW;
    if (exam->has_tried_names || winner->status != MARK_FAILED || !is_in_words) return false;
    exam->has_tried_names = true;
    return opening_try_names(exam->context);
}

/* What is in doubt stays so, however many games are counted. */
static int most_natural_games(const Exam *exam) {
    const Observations *seen = &exam->context->seen;
    return seen->games[seen->game_count - 1].doubtful_columns ? exam->rubric->most_games / 3
                                                              : exam->rubric->most_games;
}

/* Whether many games have gone by without showing any more of the situations that are wanted. Those that a
 * known fault may hide are given up sooner. */
static bool is_stagnant(Exam *exam) {
    enum { ENOUGH_TO_ACCUSE = 12 };
    const Evidence *evidence = &exam->context->evidence;
    int wanted_seen = exam->wanted.new_seeds + (exam->wanted.fatal_moves ? evidence->death_count : 0);
    for (int i = 0; i < exam->rubric->situation_count; i++)
        if (exam->wanted.situations & BIT(i))
            wanted_seen += min_int(evidence->situations[i].survived,
                                   evidence_times_needed(evidence, exam->rubric, i) + ENOUGH_TO_ACCUSE);
    if (wanted_seen != exam->wanted_seen) exam->last_gain = evidence->games;
    exam->wanted_seen = wanted_seen;
    const Rubric *rubric = exam->rubric;
    bool may_be_hidden = !exam->wanted.fatal_moves &&
                         !(exam->wanted.situations & ~unseen_hidden_by(rubric, failed_criteria(exam)));
    if (exam->wanted.natural_games && exam->context->seen.game_count < most_natural_games(exam)) return false;
    bool has_rows = exam->context->reader.source == READ_FROM_ROWS;
    int enough = has_rows || is_slow_to_watch(exam) ? 3 * first_games(exam) : fewest_games(exam);
    if (may_be_hidden && evidence->games >= enough) return true;
    /* A winner that is named in the program's own words is found only once each has won a few games. */
    bool may_find_winner =
        !(failed_criteria(exam) & BIT(rubric->result_criterion)) && evidence->unnamed.count > 0;
    if (is_slow_to_watch(exam) && may_find_winner) return false;
    bool is_patient = has_rows || !failed_criteria(exam);
    int patience = (may_be_hidden || !is_patient ? 1 : 4) * fewest_games(exam);
    return evidence->games - exam->last_gain >= patience;
}

/* Then the judge need not wait for its next look. */
static bool has_seen_all_wanted(const Exam *exam) {
    const Evidence *evidence = &exam->context->evidence;
    for (int i = 0; i < exam->rubric->situation_count; i++)
        if ((exam->wanted.situations & BIT(i)) &&
            evidence->situations[i].right < evidence_times_needed(evidence, exam->rubric, i))
            return false;
    return exam->wanted.situations && exam->context->reader.source == READ_FROM_ROWS &&
           evidence->games >= first_games(exam);
}

static bool has_seen_enough(Exam *exam) {
    int games = exam->context->seen.game_count, fewest = fewest_games(exam), first = first_games(exam);
    if (games < exam->next_look && !has_seen_all_wanted(exam)) return false;
    exam->wanted = judging_decide(&exam->judging, exam->context, GAMES_GO_ON);
    if (changes_choices(exam) || changes_names(exam)) {
        begin_again(exam);
        return false;
    }
    exam->next_look = games < first ? min_int(2 * games, first) : games + games / 4;

    if (games < first || wants_tour(exam)) return false;
    if (has_doubtful_positions(exam)) return !exam->wanted.natural_games || games >= fewest;
    if (exam->wanted.doubts && games < 3 * fewest) return false;
    if (is_slow_to_watch(exam) && failed_criteria(exam) && exam->context->output_size > MOST_WATCHED_OUTPUT)
        return true;
    bool wants_nothing = !exam->wanted.situations && !exam->wanted.fatal_moves && !exam->wanted.natural_games;
    return wants_nothing || is_stagnant(exam) ||
           games >= (is_slow_to_watch(exam) ? 6 * fewest : exam->rubric->most_games);
}

static bool is_cut_off(const Exam *exam, bool has_played) {
    const ExamContext *context = exam->context;
    return context->is_disturbed || context_is_over_budget(context) ||
           setbacks_are_too_many(&exam->setbacks, has_played);
}

void exam_run(ExamContext *context) {
    const Game *game = context->terms->variant.game;
    Exam exam = {context, game->rubric};
    while (context->seen.game_count == 0 && !is_cut_off(&exam, false)) play_next_game(&exam);
    if (context->seen.game_count == 0) return;
    if (game->min_players < game->max_players) opening_find_count(context);
    functions_observe(context);
    /* Names may be all that tells whose turn it is. */
    exam.has_tried_names =
        context->reader.source == READ_FROM_SCREEN ||
        (context->reader.source == READ_FROM_TEXT && context_count_movers(context->seen.games) == 0);
    if (exam.has_tried_names && !opening_try_names(context))
        has_seen_enough(&exam);
    else if (!is_cut_off(&exam, true))
        begin_again(&exam);

    bool is_complete = false;
    while (!is_complete && !is_cut_off(&exam, true)) {
        play_next_game(&exam);
        is_complete = has_seen_enough(&exam) ||
                      exam.moves > (is_slow_to_watch(&exam) ? MOST_WATCHED_MOVES : MOST_MOVES) ||
                      exam.setbacks.hangs > MOST_HANGS;
    }
    free(exam.first_driver);
    if (context->seen.game_count == 0) return;
    judging_decide(&exam.judging, context, is_complete ? GAMES_ALL_PLAYED : GAMES_CUT_OFF);
    cross_check_run(context);
    if (!context->is_disturbed) clock_trial_run(context);
}
