#include "grader/exam/exam.h"

#include "grader/observe/screen.h"
#include "os/time.h"

enum {
    LONGEST_GAME = 3000,
    MOST_MOVES = 200000,
    COSTLY_OUTPUT = 2 << 20,
    MOST_OUTPUT = 256 << 20,
    LONGEST_EXAM_MS = 120000
};
enum { FIRST_LOOK = 4, GAMES_ONCE_IT_DIFFERS = 150, MOST_HANGS = 2, MOST_DOUBTS = 8, MOST_MOVELESS = 6 };

/* What the exam has cost so far. */
typedef struct {
    Millis began;
    size_t output;
    int moves, hangs, moveless, doubts, next_look;
    Driver *undoubted; /* the driver as it was before its first doubt */
} Effort;

bool exam_can_go_on(const Exam *exam) {
    return exam->obstacle.ending != ENDING_LOST &&
           (exam->terms->shown_game == 0 || exam->games_begun < exam->terms->shown_game);
}

unsigned movers_in(const PlayedGame *game) {
    unsigned movers = 0;
    for (int i = 0; i < game->moves; i++) {
        double player = game->rows[i].read.row.cell[COLUMN_PLAYER];
        if (cell_is_between(player, 0, 2 * MAX_PLAYERS)) movers |= BIT((int)player);
    }
    return movers;
}

static void keep(char **kept, const Text *text) {
    if (text->length == 0) return;
    free(*kept);
    *kept = copy_of(text->chars);
}

static void note_obstacle(Exam *exam, const Outcome *outcome) {
    exam->obstacle = *outcome;
    text_add(TEXT_IN(LANG_EN, exam->obstacle_prompt), exam->driver.asked);
}

void exam_play(Exam *exam, int players, int wrong_count, int most_moves, Outcome *outcome) {
    const Terms *terms = exam->terms;
    Text transcript = text_new(terms->lang), opening = text_new(terms->lang), screen = text_new(terms->lang),
         drawing = text_new(terms->lang);
    int number = ++exam->games_begun;
    Plan plan = {number, players, chance_mix(chance_mix(terms->seed) + (uint64_t)number), wrong_count,
                 most_moves};
    if (number == terms->shown_game) plan.transcript = &transcript;
    if (terms->wants_pictures && exam->played.count == 0 && wrong_count == NO_WRONG_COUNT) {
        plan.screen = &opening;
        plan.drawing = &drawing;
    }
    play_game(&exam->runner, &exam->driver, &plan, terms->lang, outcome);
    if (outcome->ending == ENDING_LOST) note_obstacle(exam, outcome);
    if (plan.transcript) text_printf(&transcript, "%s\n", outcome->error);
    if (opening.length > 0) screen_render(opening.chars, opening.length, &screen);
    keep(&exam->grade->transcript, &transcript);
    keep(&exam->grade->screen, &screen);
    keep(&exam->grade->drawing, &drawing);
    text_free(&transcript);
    text_free(&opening);
    text_free(&screen);
    text_free(&drawing);
}

/* Full games test the most, so every other one is. */
static int next_players(const Exam *exam) {
    const Game *game = exam->terms->variant.game;
    int choices = game->max_players - game->min_players;
    for (int turn = exam->games_begun; choices > 0 && turn < exam->games_begun + 2 * choices; turn++) {
        int players = turn % 2 == 0 ? game->max_players : game->min_players + turn / 2 % choices;
        if (!exam->refused_in[players]) return players;
    }
    return game->max_players;
}

static bool has_an_end(const PlayedGame *game) {
    return game->count > game->moves || game->announced != NOT_ANNOUNCED;
}

/* Whether the grader's last answer may be why the game ended. If so, that answer is not given again. */
static bool takes_the_blame(Exam *exam, const Outcome *outcome, const Effort *effort) {
    Driver *driver = &exam->driver;
    switch (outcome->ending) {
    case ENDING_EXITED:
        return !has_an_end(&outcome->game) && driver_ban_answer(driver, driver->key == NO_ACTION);
    case ENDING_BAD_ANSWER:
        return driver_ban_answer(driver, false) || driver->fumbled ||
               (!exam->program->logs && !driver->playing);
    case ENDING_HUNG:
    case ENDING_FLOODED:
        return (effort->hangs < MOST_HANGS && driver_ban_answer(driver, false)) || driver->fumbled;
    case ENDING_CRASHED: return driver->has_fumbled;
    default: return false;
    }
}

static void note_ending(Exam *exam, Outcome *outcome, Effort *effort) {
    Ending ending = outcome->ending;
    bool hung = ending == ENDING_HUNG || ending == ENDING_FLOODED;
    bool is_fault = hung || ending == ENDING_CRASHED || ending == ENDING_BAD_ANSWER;
    effort->hangs += hung || ending == ENDING_SILENT;
    if (hung && exam->program->has_threads) {
        outcome->ending = ENDING_SILENT;
        is_fault = false;
    }
    int bans = exam->driver.ban_count;
    if (takes_the_blame(exam, outcome, effort)) {
        outcome->game.exited = false;
        if (is_fault) note_obstacle(exam, outcome);
    } else if (is_fault) {
        if (exam->fault.game.number == 0 || outcome->game.moves < exam->fault.game.moves)
            exam->fault = *outcome;
    } else if (ending == ENDING_COUNT_REFUSED) {
        exam->refused_in[outcome->game.players] = outcome->game.number;
    } else if (ending != ENDING_EXITED && ending != ENDING_STOPPED) {
        note_obstacle(exam, outcome);
    }
    if (outcome->game.moves > 0)
        effort->moveless = 0;
    else if (exam->driver.ban_count == bans)
        effort->moveless++;
}

/* With all the other pieces on their starts, the program does use the assignment's coordinates. */
static void note_pieces(Exam *exam, const Outcome *outcome) {
    const PlayedGame *game = &outcome->game;
    exam->has_turtles |= outcome->has_turtles;
    if (game->players < MAX_PLAYERS || count_bits(outcome->pieces_found) != MAX_PLAYERS - 1 ||
        exam->missing_piece_in)
        return;
    while (outcome->pieces_found & BIT(exam->missing_piece)) exam->missing_piece++;
    exam->missing_piece_in = game->number;
}

static void keep_game(Exam *exam, PlayedGame *game) {
    const Game *rules = exam->terms->variant.game;
    exam->movers[game->players] |= movers_in(game);
    if (rules->min_players < rules->max_players && exam->driver.counts_given == 0) {
        exam->not_asked_in = game->number;
        game->players = clamp_int(count_bits(movers_in(game)), rules->min_players, rules->max_players);
    }
    PlayedGames *played = &exam->played;
    played->games = reallocate(played->games, (size_t)played->count + 1, sizeof *game);
    played->games[played->count++] = *game;
}

static void forget_games(Exam *exam) {
    while (exam->played.count > 0) played_game_free(&exam->played.games[--exam->played.count]);
}

static void mark(Exam *exam) {
    const Terms *terms = exam->terms;
    marks_from_games(&exam->grade->marks, &(Judge){&exam->books, terms->lenient, terms->lang},
                     &terms->variant, &exam->played);
}

/* Some choice never came, so the program may not understand the answers. If no other way of answering does
 * better, the first is taken up again. */
static void doubt_answers(Exam *exam, Effort *effort) {
    if (!effort->undoubted)
        effort->undoubted = memcpy(allocate(1, sizeof(Driver)), &exam->driver, sizeof(Driver));
    if (++effort->doubts > MOST_DOUBTS)
        exam->driver = *effort->undoubted;
    else
        driver_doubt_choices(&exam->driver);
    forget_games(exam);
    effort->next_look = FIRST_LOOK;
}

/* A program that draws every step is played only until each rule has been put to the test. */
static bool is_costly(const Effort *effort) {
    return effort->output > COSTLY_OUTPUT;
}

static bool has_seen_enough(Exam *exam, Effort *effort) {
    const Rubric *rubric = exam->terms->variant.game->rubric;
    int games = exam->played.count;
    if (games < effort->next_look) return false;
    mark(exam);
    const Marks *marks = &exam->grade->marks;
    int bound = games < rubric->fewest_games ? rubric->fewest_games : rubric->most_games;
    effort->next_look =
        min_int(games < rubric->fewest_games && !is_costly(effort) ? 2 * games : games + games / 3, bound);
    if (marks->choices_missing && effort->doubts <= MOST_DOUBTS) {
        doubt_answers(exam, effort);
        return false;
    }
    bool wants_more = games < rubric->fewest_games && !is_costly(effort), has_failed = false,
         has_differed = false;
    for (int i = 0; i < rubric->criterion_count; i++) {
        wants_more |= marks->of[i].wants_more;
        has_failed |= marks->of[i].status == MARK_FAILED;
        has_differed |= marks->of[i].game > 0;
    }
    if (has_failed && (games >= rubric->fewest_games || is_costly(effort))) return true;
    return !wants_more || games >= (has_differed ? GAMES_ONCE_IT_DIFFERS : rubric->most_games);
}

static bool is_over_budget(const Exam *exam, const Effort *effort) {
    return effort->moves > MOST_MOVES || effort->output > MOST_OUTPUT ||
           time_now() - effort->began > LONGEST_EXAM_MS + exam->games_begun * launch_time_to_start();
}

static bool is_spent(const Exam *exam, const Effort *effort) {
    /* A program that has played may still end some games before their first move. */
    int most_moveless = exam->played.count > 0 ? 5 * MOST_MOVELESS : MOST_MOVELESS;
    return is_over_budget(exam, effort) || effort->hangs >= MOST_HANGS || effort->moveless >= most_moveless;
}

void exam_play_games(Exam *exam) {
    Effort effort = {time_now(), .next_look = FIRST_LOOK};
    driver_start(&exam->driver, &exam->terms->variant);
    bool seen_enough = false;
    while (exam_can_go_on(exam) && !is_spent(exam, &effort) && !seen_enough) {
        Outcome outcome;
        exam_play(exam, next_players(exam), NO_WRONG_COUNT, LONGEST_GAME, &outcome);
        effort.moves += outcome.game.moves;
        effort.output += outcome.output_size;
        note_ending(exam, &outcome, &effort);
        note_pieces(exam, &outcome);
        if (outcome.game.moves > 0)
            keep_game(exam, &outcome.game);
        else
            played_game_free(&outcome.game);
        seen_enough = has_seen_enough(exam, &effort);
    }
    exam->was_cut_short = !seen_enough && is_over_budget(exam, &effort);
    if (!seen_enough && exam->played.count > 0) mark(exam);
    free(effort.undoubted);
}

void exam_free(Exam *exam) {
    forget_games(exam);
    free(exam->played.games);
    books_free(&exam->books);
}
