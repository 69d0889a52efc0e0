#include "grader/exam/context.h"

#include "grader/observe/screen.h"

enum { MOST_OUTPUT = 256 << 20, LONGEST_EXAM_MS = 120000, LEAST_THINKING_MS = 30, GAMES_TO_PACE = 4 };

void context_start(ExamContext *context, const Terms *terms, const Program *program, Grade *grade) {
    const Game *game = terms->variant.game;
    context->terms = terms;
    context->program = program;
    context->grade = grade;
    context->judge = (Judge){&context->books, terms->lenient, terms->lang,
                             tr(terms->lang, languages[program->language].seeding_advice)};
    context->endings.game = game;
    context->interpreted.best = interpretation_plain(&terms->variant);
    context->steering = steering_start(game->rubric, &context->evidence, terms->seed);
    context->thinking_ms = THINKING_MS;
    driver_start(&context->driver, &terms->variant);
}

static void keep_text(char **kept, const Text *text) {
    if (text->length == 0) return;
    free(*kept);
    *kept = copy_of(text->chars);
}

/* With all the other pieces on their starts, the program does use the assignment's coordinates. */
static void note_pieces(ExamContext *context, const Outcome *outcome) {
    const PlayedGame *game = &outcome->game;
    context->has_turtles |= outcome->has_turtles;
    bool all_should_play = game->players == MAX_PLAYERS && context->driver.count_question &&
                           context->driver.wrong_count == NO_WRONG_COUNT;
    if (!all_should_play || count_bits(outcome->pieces_found) != MAX_PLAYERS - 1 || context->missing_piece_in)
        return;
    while (outcome->pieces_found & BIT(context->missing_piece)) context->missing_piece++;
    context->missing_piece_in = game->number;
}

/* A program that has hung once is likely to again, and its own pace shows how soon that can be told. The pace
 * is the least of a few games', since a busy machine only lengthens it. */
static void adjust_thinking_time(ExamContext *context, const Outcome *outcome) {
    if (context->paced_games < GAMES_TO_PACE && outcome->game.count > 0) {
        if (context->paced_games++ == 0 || outcome->longest_step < context->pace)
            context->pace = outcome->longest_step;
    }
    context->has_blocked |= outcome->ending == ENDING_SILENT;
    if (outcome->ending != ENDING_HUNG || context->paced_games == 0) return;
    Millis needed =
        outcome->game.count > 0 ? LEAST_THINKING_MS + 4 * context->pace : 2 * (Millis)context->thinking_ms;
    context->thinking_ms = (int)sooner(needed, THINKING_MS);
}

static void note_outcome(ExamContext *context, const Outcome *outcome) {
    if (context->games_begun == 1) context->first_output_size = outcome->output_size;
    context->output_size += outcome->output_size;
    context->shows_any_life |= outcome->has_asked || outcome->has_used_chance ||
                               outcome->ending != ENDING_EXITED ||
                               outcome->output_size != context->first_output_size;
    context->is_disturbed |= outcome->ending == ENDING_DISTURBED;
    if (outcome->ending == ENDING_DISTURBED) context_note_obstacle(context, outcome);
    /* An example comes in every game, and true rows follow it. */
    bool is_only_row = outcome->has_example && outcome->game.count == 0 && outcome->ending == ENDING_EXITED &&
                       context->games_begun >= 3 && context->paced_games == 0;
    context->shows_no_example |= is_only_row || (outcome->game.count > 0 && !outcome->has_example);
    note_pieces(context, outcome);
    adjust_thinking_time(context, outcome);
}

void context_play(ExamContext *context, Plan plan, Outcome *outcome) {
    const Terms *terms = context->terms;
    Text opening = text_new(terms->lang), screen = text_new(terms->lang), drawing = text_new(terms->lang);
    plan.number = ++context->games_begun;
    plan.order.seed = chance_mix(chance_mix(terms->seed) + (uint64_t)plan.number);
    plan.order.thinking_ms = context->thinking_ms;
    plan.order.flushes_lines = context->paced_games < GAMES_TO_PACE || context->has_blocked;
    plan.order.has_slow_clock = variant_value_of(&terms->variant, ROLE_GAME_SECONDS) > 0;
    if (!context->shows_no_example) plan.sources = &context->program->files;
    if (plan.number == terms->shown_game) plan.transcript = &context->transcript;
    bool is_whole_game = plan.most_moves == terms->variant.game->rubric->longest_game;
    if (terms->wants_pictures && context->seen.game_count == 0 && is_whole_game) {
        plan.order.wants_picture = true;
        plan.screen = &opening;
        plan.drawing = &drawing;
    }
    PlayTools tools = {&context->conversation, &context->driver, &context->steering, &context->judge,
                       &context->interpreted.best};
    play_game(&tools, &plan, outcome);
    note_outcome(context, outcome);

    if (opening.length > 0) screen_render(opening.chars, opening.length, &screen);
    keep_text(&context->grade->screen, &screen);
    keep_text(&context->grade->drawing, &drawing);
    text_free(&opening);
    text_free(&screen);
    text_free(&drawing);
}

int context_count_movers(const ExamContext *context, const PlayedGame *game) {
    const Rubric *rubric = context->terms->variant.game->rubric;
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
void context_keep(ExamContext *context, Outcome *outcome) {
    const Game *rules = context->terms->variant.game;
    Observations *seen = &context->seen;
    PlayedGame *game = &outcome->game;
    if (!context->driver.count_question)
        game->players =
            clamp_int(context_count_movers(context, game), rules->min_players, rules->max_players);
    seen->games = reallocate(seen->games, (size_t)seen->game_count + 1, sizeof *game);
    seen->games[seen->game_count++] = *game;
    endings_add(&context->endings, game,
                (Span){outcome->output.chars, outcome->output.chars + outcome->output.length});
    evidence_add_game(&context->evidence, &context->judge, &context->interpreted.best, game);
    text_free(&outcome->output);
}

void context_drop(Outcome *outcome) {
    played_game_free(&outcome->game);
    text_free(&outcome->output);
}

void context_forget_games(ExamContext *context) {
    while (context->seen.game_count > 0) played_game_free(&context->seen.games[--context->seen.game_count]);
    endings_clear(&context->endings);
    evidence_free(&context->evidence);
}

static BadEnding bad_ending_of(const ExamContext *context, const Outcome *outcome) {
    BadEnding ending = {outcome->game.number, outcome->game.count, outcome->ending, outcome->error_kind};
    text_add(TEXT_IN(LANG_EN, ending.error), outcome->error);
    text_add(TEXT_IN(LANG_EN, ending.prompt), context->driver.asked);
    return ending;
}

/* Only a hang that had the full time to think is proof. */
void context_note_death(ExamContext *context, const Outcome *outcome) {
    bool is_sooner = outcome->game.count < context->death.moves && outcome->ending != ENDING_HUNG;
    if (context->death.game == 0 || is_sooner) context->death = bad_ending_of(context, outcome);
}

void context_note_obstacle(ExamContext *context, const Outcome *outcome) {
    context->obstacle = bad_ending_of(context, outcome);
}

bool context_is_over_budget(const ExamContext *context) {
    Millis allowed = LONGEST_EXAM_MS + context->games_begun * launch_time_to_start();
    return context->output_size > MOST_OUTPUT || context->conversation.time_used > allowed;
}

void context_release(ExamContext *context) {
    context_forget_games(context);
    free(context->seen.games);
    transcript_free(&context->transcript);
    books_free(&context->books);
}
