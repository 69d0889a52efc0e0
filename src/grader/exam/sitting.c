#include "grader/exam/sitting.h"

#include "grader/observe/screen.h"

enum { MOST_OUTPUT = 256 << 20, LONGEST_EXAM_MS = 120000, LEAST_THINKING_MS = 30, GAMES_TO_PACE = 4 };

void sitting_start(Sitting *sitting, const Terms *terms, const Program *program, Grade *grade) {
    const Game *game = terms->variant.game;
    sitting->terms = terms;
    sitting->program = program;
    sitting->grade = grade;
    sitting->judge = (Judge){&sitting->books, terms->lenient, terms->lang,
                             tr(terms->lang, languages[program->language].seeding_advice)};
    sitting->endings.game = game;
    sitting->interpreted.best = interpretation_plain(&terms->variant);
    sitting->steering = steering_start(game->rubric, &sitting->evidence, terms->seed);
    sitting->thinking_ms = THINKING_MS;
    driver_start(&sitting->driver, &terms->variant);
}

static void keep_text(char **kept, const Text *text) {
    if (text->length == 0) return;
    free(*kept);
    *kept = copy_of(text->chars);
}

/* With all the other pieces on their starts, the program does use the assignment's coordinates. */
static void note_pieces(Sitting *sitting, const Outcome *outcome) {
    const PlayedGame *game = &outcome->game;
    sitting->has_turtles |= outcome->has_turtles;
    bool all_should_play = game->players == MAX_PLAYERS && sitting->driver.count_question &&
                           sitting->driver.wrong_count == NO_WRONG_COUNT;
    if (!all_should_play || count_bits(outcome->pieces_found) != MAX_PLAYERS - 1 || sitting->missing_piece_in)
        return;
    while (outcome->pieces_found & BIT(sitting->missing_piece)) sitting->missing_piece++;
    sitting->missing_piece_in = game->number;
}

/* A program that has hung once is likely to again, and its own pace shows how soon that can be told. The pace
 * is the least of a few games', since a busy machine only lengthens it. */
static void adjust_thinking_time(Sitting *sitting, const Outcome *outcome) {
    if (sitting->paced_games < GAMES_TO_PACE && outcome->game.count > 0) {
        if (sitting->paced_games++ == 0 || outcome->longest_step < sitting->pace)
            sitting->pace = outcome->longest_step;
    }
    sitting->has_blocked |= outcome->ending == ENDING_SILENT;
    if (outcome->ending != ENDING_HUNG || sitting->paced_games == 0) return;
    Millis needed =
        outcome->game.count > 0 ? LEAST_THINKING_MS + 4 * sitting->pace : 2 * (Millis)sitting->thinking_ms;
    sitting->thinking_ms = (int)sooner(needed, THINKING_MS);
}

static void note_outcome(Sitting *sitting, const Outcome *outcome) {
    if (sitting->games_begun == 1) sitting->first_output_size = outcome->output_size;
    sitting->output_size += outcome->output_size;
    sitting->shows_any_life |= outcome->has_asked || outcome->has_used_chance ||
                               outcome->ending != ENDING_EXITED ||
                               outcome->output_size != sitting->first_output_size;
    sitting->is_disturbed |= outcome->ending == ENDING_DISTURBED;
    if (outcome->ending == ENDING_DISTURBED) sitting_note_obstacle(sitting, outcome);
    note_pieces(sitting, outcome);
    adjust_thinking_time(sitting, outcome);
}

void sitting_play(Sitting *sitting, Plan plan, Outcome *outcome) {
    const Terms *terms = sitting->terms;
    Text opening = text_new(terms->lang), screen = text_new(terms->lang), drawing = text_new(terms->lang);
    plan.number = ++sitting->games_begun;
    plan.order.seed = chance_mix(chance_mix(terms->seed) + (uint64_t)plan.number);
    plan.order.thinking_ms = sitting->thinking_ms;
    plan.order.flushes_lines = sitting->paced_games < GAMES_TO_PACE || sitting->has_blocked;
    plan.order.has_slow_clock = variant_value_of(&terms->variant, ROLE_GAME_SECONDS) > 0;
    if (plan.number == terms->shown_game) plan.transcript = &sitting->transcript;
    bool is_whole_game = plan.most_moves == terms->variant.game->rubric->longest_game;
    if (terms->wants_pictures && sitting->seen.game_count == 0 && is_whole_game) {
        plan.order.wants_picture = true;
        plan.screen = &opening;
        plan.drawing = &drawing;
    }
    Player player = {&sitting->conversation, &sitting->driver, &sitting->steering, &sitting->judge,
                     &sitting->interpreted.best};
    play_game(&player, &plan, outcome);
    note_outcome(sitting, outcome);

    if (opening.length > 0) screen_render(opening.chars, opening.length, &screen);
    keep_text(&sitting->grade->screen, &screen);
    keep_text(&sitting->grade->drawing, &drawing);
    text_free(&opening);
    text_free(&screen);
    text_free(&drawing);
}

int sitting_count_movers(const Sitting *sitting, const PlayedGame *game) {
    const Rubric *rubric = sitting->terms->variant.game->rubric;
    unsigned movers = 0;
    for (int i = 0; i < game->count; i++) {
        double player = game->moves[i].row.cell[COLUMN_PLAYER];
        if (cell_is_between(player, 0, 2 * MAX_PLAYERS)) movers |= BIT((int)player);
        for (int piece = 0; game->places && piece < MAX_PLAYERS; piece++) {
            Point place = game->places[i + 1].of[piece], start = rubric->start_of(piece);
            if (place.x != start.x || place.y != start.y) movers |= BIT(piece);
        }
    }
    return count_bits(movers);
}

/* A program that cannot be told how many play shows it by who moves. */
void sitting_keep(Sitting *sitting, Outcome *outcome) {
    const Game *rules = sitting->terms->variant.game;
    Observations *seen = &sitting->seen;
    PlayedGame *game = &outcome->game;
    if (!sitting->driver.count_question)
        game->players =
            clamp_int(sitting_count_movers(sitting, game), rules->min_players, rules->max_players);
    seen->games = reallocate(seen->games, (size_t)seen->game_count + 1, sizeof *game);
    seen->games[seen->game_count++] = *game;
    endings_add(&sitting->endings, game,
                (Span){outcome->output.chars, outcome->output.chars + outcome->output.length});
    evidence_add_game(&sitting->evidence, &sitting->judge, &sitting->interpreted.best, game);
    text_free(&outcome->output);
}

void sitting_drop(Outcome *outcome) {
    played_game_free(&outcome->game);
    text_free(&outcome->output);
}

void sitting_forget_games(Sitting *sitting) {
    while (sitting->seen.game_count > 0) played_game_free(&sitting->seen.games[--sitting->seen.game_count]);
    endings_clear(&sitting->endings);
    evidence_free(&sitting->evidence);
}

static Mishap mishap_of(const Sitting *sitting, const Outcome *outcome) {
    Mishap mishap = {outcome->game.number, outcome->game.count, outcome->ending, outcome->error_kind};
    text_add(TEXT_IN(LANG_EN, mishap.error), outcome->error);
    text_add(TEXT_IN(LANG_EN, mishap.prompt), sitting->driver.asked);
    return mishap;
}

/* Only a hang that had the full time to think is proof. */
void sitting_note_death(Sitting *sitting, const Outcome *outcome) {
    bool is_sooner = outcome->game.count < sitting->death.moves && outcome->ending != ENDING_HUNG;
    if (sitting->death.game == 0 || is_sooner) sitting->death = mishap_of(sitting, outcome);
}

void sitting_note_obstacle(Sitting *sitting, const Outcome *outcome) {
    sitting->obstacle = mishap_of(sitting, outcome);
}

bool sitting_is_over_budget(const Sitting *sitting) {
    Millis allowed = LONGEST_EXAM_MS + sitting->games_begun * launch_time_to_start();
    return sitting->output_size > MOST_OUTPUT || sitting->conversation.time_used > allowed;
}

void sitting_release(Sitting *sitting) {
    sitting_forget_games(sitting);
    free(sitting->seen.games);
    transcript_free(&sitting->transcript);
    books_free(&sitting->books);
}
