#include "grader/exam/play.h"

#include "grader/exam/game_end.h"
#include "grader/observe/drawing.h"
#include "grader/observe/observer.h"
#include "os/time.h"

enum { MOST_OUTPUT = 48 << 20, MOST_OUTPUT_SCOUTED = 1 << 20, MOST_MOVES_SCOUTED = 150 };
enum {
    MOST_ANSWERS_A_MOVE = 160,
    MOST_ANSWERS_AFTER_THE_END = 6,
    MOST_DRAWS_A_MOVE = 1000,
    MOST_SCREENS = 20000,
    NOTES_BETWEEN_LOOKS = 512
};
/* Chosen dice may keep a game from ending, where the program does not do what is foreseen. A roll
 * that moves nothing is read only with the next that does, so it would be chosen for ever. */
enum { MOST_CHOSEN_ROLLS = 160, MOST_ROLLS_UNREAD = 4 };

enum { SHORT_SILENCE_MS = 100, SILENCE_MS = 10000, LONGEST_GAME_MS = 30000 };

typedef struct {
    const PlayTools *tools;
    const Plan *plan;
    Outcome *outcome;
    Observer observer;
    PlayedGame *game; /* the observer's */
    GameEndWatch watch;
    Drawing drawing;
    bool is_stopping, is_seeded;
    int progress_noted, moves_noted;
    int sightings_before_error; /* on its canvas; 0 if there has been no error */

    Millis began, last_heard; /* in the program's own time */
    Millis step_began;        /* by the clock */

    /* Of the move being played. */
    int luck, draws, rolls_unread;
    bool luck_is_due;
} Playing;

static void stop(Playing *playing, Ending ending) {
    if (playing->is_stopping) return;
    playing->is_stopping = true;
    playing->outcome->ending = ending;
    conversation_stop_game(playing->tools->conversation);
}

/* The answers since the last move belong to the first of the new ones. */
static void note_progress(Playing *playing) {
    Driver *driver = playing->tools->driver;
    const LogFormat *format = driver->game->log;
    int choice = NO_ACTION;
    if (playing->moves_noted < playing->game->count) {
        PlayedMove *move = &playing->game->moves[playing->moves_noted];
        choice = move->press;
        if (playing->game->read_from == READ_FROM_ROWS) {
            move->key = driver->key;
            move->answers = driver->answers;
            move->was_retyped = driver->was_retyped;
            choice = move_action_in(&move->row, format, STEP_CHOICE);
        }
        Row last =
            interpretation_row(playing->tools->interpretation, playing->game, playing->game->count - 1);
        if (playing->luck != NO_LUCK)
            steering_note_luck(playing->tools->steering, playing->luck,
                               move_action_in(&last, format, STEP_DIE),
                               move_action_in(&last, format, STEP_SPIN));
    } else if (playing->luck != NO_LUCK && playing->game->read_from == READ_FROM_CANVAS) {
        /* The roll moved nothing. Left untried, its seed would be given again and again. */
        steering_note_luck(playing->tools->steering, playing->luck, NO_ACTION, NO_ACTION);
    }
    for (; playing->progress_noted < playing->observer.signs_of_progress; playing->progress_noted++)
        driver_note_move(driver, choice);
    if (playing->moves_noted != playing->game->count)
        playing->rolls_unread = 0;
    else if (playing->game->read_from == READ_FROM_TEXT)
        return; /* the move is read before the next roll */
    playing->moves_noted = playing->game->count;
    playing->luck = NO_LUCK;
    playing->draws = 0;
    playing->luck_is_due = true;
}

/* A piece that is shot from one cell again and again has shown all that it will. Another game has others. */
static bool is_in_a_rut(const Playing *playing) {
    enum { SHOTS_OF_A_RUT = 16 };
    const PlayedGame *game = playing->game;
    if (game->read_from != READ_FROM_SCREEN || game->count < SHOTS_OF_A_RUT || !playing->plan->leaves_ruts)
        return false;
    int x = playing->tools->driver->game->rubric->watching.screen->from_column;
    const PlayedMove *last = &game->moves[game->count - 1];
    for (const PlayedMove *move = last + 1 - SHOTS_OF_A_RUT; move < last; move++)
        if (move->row.cell[x] != last->row.cell[x] || move->row.cell[x + 1] != last->row.cell[x + 1])
            return false;
    return last->row.cell[x] != CELL_LEFT_OUT;
}

static void catch_up(Playing *playing, Catching how_far) {
    const Observer *observer = &playing->observer;
    /* After a question that followed the end, any move is another game's. */
    playing->game = observer_catch_up(
        &playing->observer,
        playing->watch.length > 0 && observer->reader->source == READ_FROM_TEXT ? UP_TO_THE_END : how_far);
    bool has_seen_enough = game_end_catch_up(&playing->watch, playing->game);
    bool has_moved_in_text =
        playing->game->read_from == READ_FROM_TEXT && playing->moves_noted < playing->game->count;
    if (!playing->watch.plays_again &&
        (playing->progress_noted < observer->signs_of_progress || has_moved_in_text))
        note_progress(playing);
    bool has_scouted = observer->is_scouting && playing->game->count == 0 &&
                       observer->signs_of_progress > MOST_MOVES_SCOUTED;
    if (has_seen_enough || has_scouted || is_in_a_rut(playing) ||
        playing->game->count >= playing->plan->most_moves)
        stop(playing, ENDING_STOPPED);
}

static void take_output(Playing *playing, HelperMessage message) {
    playing->outcome->output_size += message.size;
    size_t size = playing->outcome->output_size;
    bool is_long = size > MOST_OUTPUT ||
                   (playing->observer.is_scouting && size > MOST_OUTPUT_SCOUTED && playing->game->count == 0);
    if (observer_take(&playing->observer, message) || is_long) catch_up(playing, UP_TO_LAST_LINE);
    if (is_long) stop(playing, playing->game->count > 0 ? ENDING_STOPPED : ENDING_FLOODED);
}

static void want_choice(Playing *playing) {
    const PlayTools *tools = playing->tools;
    if (tools->driver->answers > 0 || game_check_next_step(&playing->watch.check).kind != STEP_CHOICE) return;
    int action = steering_choose_action(tools->steering, &playing->watch.check);
    for (int logged = 0; logged < MAX_CHOICES; logged++)
        if (tools->interpretation->meaning[logged] == action) tools->driver->wanted_choice = logged;
}

static void stop_if_stuck(Playing *playing) {
    const Driver *driver = playing->tools->driver;
    int counts_needed = playing->plan->wrong_count == NO_WRONG_COUNT ? 1 : WRONG_COUNTS + 1;
    if (!driver->playing && driver->counts_given > counts_needed + 2) stop(playing, ENDING_COUNT_REFUSED);
    if (playing->watch.check.has_ended && driver->answers >= MOST_ANSWERS_AFTER_THE_END)
        stop(playing, ENDING_STOPPED);
    if (driver->answers >= MOST_ANSWERS_A_MOVE) stop(playing, ENDING_STALLED);
}

static void give_answer(Playing *playing, AnswerKind kind, const char *text, GivenAnswer given) {
    conversation_answer(playing->tools->conversation, text);
    observer_take_answer(&playing->observer, kind, text, given);
    playing->step_began = time_now();
}

/* One answer may start a game that needs no other. */
static bool has_played_alone(const Playing *playing) {
    enum { LINES_OF_A_GAME = 60 };
    if (!playing->outcome->has_used_chance || !playing->tools->driver->game->rubric->watching.text)
        return false;
    int lines = 0;
    for (const char *at = observer_prompt(&playing->observer); *at; at++) lines += *at == '\n';
    return lines >= LINES_OF_A_GAME;
}

/* Where no move can be read yet, a game is over when its opening comes again. */
static bool has_scouted_a_game(const Playing *playing, ProgramQuestion question) {
    enum { FEWEST_SIGNS = 6 };
    const Observer *observer = &playing->observer;
    return observer->is_scouting && playing->game->count == 0 &&
           (observer->signs_of_progress >= FEWEST_SIGNS || has_played_alone(playing)) &&
           driver_asked_in_opening(playing->tools->driver, question.site);
}

/* A question that has not come in play may follow the game's end, so then the last move is read too. */
static void answer(Playing *playing, ProgramQuestion question) {
    Driver *driver = playing->tools->driver;
    const Screens *screens = &playing->observer.record->screens;
    playing->outcome->has_asked = true;
    observer_take_question(&playing->observer);
    bool is_key = question.kind == WANTS_CONSOLE_KEY || question.kind == WANTS_TERMINAL_KEY;
    if (is_key && playing->plan->reads_otherwise && screens_show_piece_in_flight(screens) &&
        screens->count < MOST_SCREENS) {
        give_answer(playing, question.kind, IDLE_KEY, (GivenAnswer){0, NO_ACTION, NO_ACTION});
        return;
    }
    bool is_new = !driver_asks_often(driver, question.site);
    catch_up(playing, is_new || playing->watch.check.has_ended ? UP_TO_THE_END : UP_TO_QUESTION);
    stop_if_stuck(playing);
    if (is_new && has_scouted_a_game(playing, question)) stop(playing, ENDING_STOPPED);
    if (playing->is_stopping) return;
    bool is_in_text = playing->game->read_from == READ_FROM_TEXT;
    if (is_in_text ? is_new : !driver_knows_from_play(driver, question.site))
        game_end_note_new_question(&playing->watch);

    want_choice(playing);
    const char *reply = driver_answer(driver, question, observer_prompt(&playing->observer));
    give_answer(playing, question.kind, reply,
                (GivenAnswer){question.site | 1, driver->key, driver->last_press, driver->was_retyped});
    playing->luck_is_due = true;
}

/* The die is taken to be the first random number after a move or an answer. Before the first move they may be
 * for anything. */
static void answer_with_luck(Playing *playing) {
    const PlayTools *tools = playing->tools;
    const GameCheck *check = &playing->watch.check;
    catch_up(playing, check->count < MOST_CHOSEN_ROLLS ? UP_TO_A_ROLL : UP_TO_LAST_LINE);
    if (playing->is_stopping) return;
    bool is_roll = playing->luck_is_due && tools->driver->playing && check->count < MOST_CHOSEN_ROLLS &&
                   game_check_next_step(check).kind == STEP_DIE;
    if (is_roll && ++playing->rolls_unread > MOST_ROLLS_UNREAD) {
        is_roll = false;
        playing->luck = NO_LUCK;
    }
    if (is_roll && playing->luck == NO_LUCK) playing->luck = steering_choose_luck(tools->steering, check);
    playing->outcome->was_forced |= is_roll && luck_is_forced(playing->luck);
    playing->luck_is_due = false;
    const char *luck = luck_add_answer(TEXT(LANG_EN, TEXT_WORD), is_roll ? playing->luck : NO_LUCK);
    if (++playing->draws > MOST_DRAWS_A_MOVE) luck = LUCK_NO_MORE;
    conversation_answer(tools->conversation, luck);
    observer_take_luck(&playing->observer, luck);
}

/* A program that never seeds its generator has one game only. Seeding it here lets the others be seen. */
static void answer_with_seed(Playing *playing) {
    enum { SEEDS = 1 << 30 };
    const char *seed =
        text_printf(TEXT(LANG_EN, TEXT_WORD), LUCK_SEED "%d", (int)(playing->plan->order.seed % SEEDS));
    const char *luck = playing->is_seeded ? LUCK_NO_MORE : seed;
    playing->is_seeded = true;
    conversation_answer(playing->tools->conversation, luck);
    observer_take_luck(&playing->observer, luck);
}

static void take_error(Playing *playing, const char *message) {
    Outcome *outcome = playing->outcome;
    if (!*message) return;
    playing->sightings_before_error = playing->observer.record->canvas.count;
    outcome->error_kind = (ErrorKind)*message;
    bool is_its_own = outcome->error_kind == ERROR_OWN || outcome->error_kind == ERROR_OF_VALUE;
    outcome->ending = is_its_own ? ENDING_CRASHED : ENDING_UNSUPPORTED;
    text_add(TEXT_IN(LANG_EN, outcome->error), message + 1);
}

static void take_end(Playing *playing, int signal) {
    Outcome *outcome = playing->outcome;
    if (playing->is_stopping || outcome->ending != ENDING_EXITED) return;
    SignalMeaning meaning =
        child_signal_meaning(signal, TEXT_IN(playing->tools->judge->lang, outcome->error));
    if (meaning == ENDED_THINKING) outcome->ending = ENDING_HUNG;
    if (meaning == ENDED_CRASHING) outcome->ending = ENDING_CRASHED;
    if (meaning == ENDED_STOPPED) outcome->ending = ENDING_DISTURBED;
}

/* Once a game is over, a program may well wait for its window to be closed. */
static void take_silence(Playing *playing, HelperMessageKind kind) {
    if (kind == MESSAGE_SILENCE) catch_up(playing, UP_TO_LAST_LINE);
    bool is_long = playing->tools->conversation->time_used - playing->last_heard > SILENCE_MS;
    if (kind == MESSAGE_BUSY && is_long) stop(playing, ENDING_HUNG);
    if (kind == MESSAGE_SILENCE && (is_long || playing->watch.check.has_ended)) stop(playing, ENDING_SILENT);
}

static void take_message(Playing *playing, HelperMessage message) {
    bool wants_picture = playing->plan->drawing && !playing->tools->driver->playing;
    switch (message.kind) {
    case MESSAGE_OUTPUT: take_output(playing, message); break;
    case MESSAGE_QUESTION: answer(playing, question_of(message)); break;
    case MESSAGE_WANTS_LUCK:
        if (playing->tools->driver->game->rolls_dice && reader_keeps_up(playing->tools->reader))
            answer_with_luck(playing);
        else
            answer_with_seed(playing);
        break;
    case MESSAGE_USES_CHANCE:
        catch_up(playing, UP_TO_LAST_LINE);
        playing->outcome->has_used_chance = true;
        observer_take(&playing->observer, message);
        break;
    case MESSAGE_DREW:
        catch_up(playing, UP_TO_LAST_LINE);
        observer_take(&playing->observer, message);
        break;
    case MESSAGE_RETURN:
        observer_take(&playing->observer, message);
        if (playing->observer.record->note_count % NOTES_BETWEEN_LOOKS < 2)
            catch_up(playing, UP_TO_LAST_LINE);
        break;
    case MESSAGE_TURTLE:
        if (playing->sightings_before_error > 0)
            canvas_note_place(&playing->observer.record->canvas, message.text);
        else
            observer_take(&playing->observer, message);
        break;
    case MESSAGE_ERROR: take_error(playing, message.text); break;
    case MESSAGE_SILENCE:
    case MESSAGE_BUSY: take_silence(playing, message.kind); break;
    case MESSAGE_PICTURE:
        if (wants_picture) drawing_begin(&playing->drawing, message.text);
        break;
    case MESSAGE_SHAPE:
        if (wants_picture) drawing_add(&playing->drawing, message.text);
        break;
    default: observer_take(&playing->observer, message);
    }
}

static void note_sign_of_life(Playing *playing, HelperMessage message) {
    if (message.kind == MESSAGE_SILENCE || message.kind == MESSAGE_BUSY) return;
    playing->last_heard = playing->tools->conversation->time_used;
    Millis step = time_now() - playing->step_began;
    bool ends_a_hang = message.kind != MESSAGE_QUESTION && 2 * step >= playing->plan->order.thinking_ms;
    if (!ends_a_hang && step > playing->outcome->longest_step) playing->outcome->longest_step = step;
}

/* Returns whether there is more to come. The program can turn its own helper's limits off, but not these. */
static bool listen(Playing *playing) {
    Conversation *conversation = playing->tools->conversation;
    HelperMessage message = conversation_listen(conversation, SHORT_SILENCE_MS);
    Millis used = conversation->time_used - playing->began;
    if (message.kind == MESSAGE_END) take_end(playing, message.signal);
    if (message.kind == MESSAGE_GONE || used > LONGEST_GAME_MS + SILENCE_MS)
        playing->outcome->ending = ENDING_DISTURBED;
    if (message.kind == MESSAGE_END || playing->outcome->ending == ENDING_DISTURBED) return false;
    if (playing->is_stopping) return true;
    note_sign_of_life(playing, message);
    take_message(playing, message);
    if (used > LONGEST_GAME_MS) stop(playing, playing->game->count > 0 ? ENDING_STOPPED : ENDING_HUNG);
    return true;
}

/* What the program had been given for the move that never came. */
static int fatal_action(const Playing *playing) {
    const PlayTools *tools = playing->tools;
    const Driver *driver = tools->driver;
    if (playing->game->read_from == READ_FROM_TEXT) return FATAL_LAST_MOVE;
    if (playing->luck != NO_LUCK) return tools->steering->lucks[playing->luck].action;
    if (driver->moves_open_with_choice && driver->choice != NO_ACTION)
        return tools->interpretation->meaning[driver->choice];
    bool would_have_asked = driver->moves_open_with_choice ||
                            (playing->game->has_chosen_dice && playing->outcome->has_used_chance);
    return would_have_asked && driver->answers == 0 && playing->draws == 0 ? FATAL_LAST_MOVE : FATAL_UNKNOWN;
}

static GameEnd end_of(const Playing *playing) {
    Ending ending = playing->outcome->ending;
    if (playing->game->source == RESULT_IN_ROW || playing->watch.plays_again || ending == ENDING_EXITED)
        return GAME_LEFT;
    /* It has named its winner, and waits at a menu. */
    if (playing->watch.check.has_ended && ending == ENDING_STOPPED &&
        playing->game->count == playing->watch.check.first_end)
        return GAME_LEFT;
    if (ending_is_death(ending)) return GAME_DIED;
    return ending == ENDING_STOPPED ? GAME_ABANDONED : GAME_OUT_OF_SIGHT;
}

/* Now that the game is whole, and any other is cut off, all of it can be read. */
static void read_finished_game(Playing *playing) {
    Observer *observer = &playing->observer;
    PlayedGame *game = playing->game;
    if (game->read_from != READ_FROM_SCREEN && game->has_sequel && game->count > 0)
        record_cut(observer->record, game->moves[game->count - 1].text_end);
    else if (game->read_from != READ_FROM_SCREEN)
        record_cut(observer->record, game_end_finish(&playing->watch, game, observer->record->output.length));
    game->end = end_of(playing);
    game->fatal_action = fatal_action(playing);
    bool was_cut_short = game->end == GAME_ABANDONED || game->end == GAME_OUT_OF_SIGHT;
    if (game->read_from == READ_FROM_TEXT && was_cut_short && !playing->watch.check.has_ended &&
        game->count > 1)
        record_cut(observer->record, game->moves[game->count - 2].text_end);
    if (game->read_from == READ_FROM_SCREEN)
        reader_read(observer->reader, READ_FROM_SCREEN, observer->record, true, game);
}

/* The canvas is seen once more after an error. That move may be half made, so it counts only if it wins. */
static void forget_half_move(Playing *playing) {
    const PlayTools *tools = playing->tools;
    Record *record = playing->observer.record;
    if (playing->sightings_before_error == 0) return;
    PlayedGame tried = {.players = playing->plan->players, .end = GAME_DIED};
    reader_read(tools->reader, READ_FROM_CANVAS, record, true, &tried);
    if (!game_end_is_rightly_reached(tools->judge, tools->interpretation, &tried))
        record->canvas.count = playing->sightings_before_error;
    played_game_free(&tried);
}

static void conclude(Playing *playing) {
    Outcome *outcome = playing->outcome;
    Observer *observer = &playing->observer;
    bool was_stopped = playing->is_stopping;
    playing->is_stopping = true;
    forget_half_move(playing);
    observer_take_end(observer);
    if (!was_stopped || playing->game->read_from != READ_FROM_ROWS) catch_up(playing, UP_TO_THE_END);
    read_finished_game(playing);
    const PlayedGame *game = playing->game;
    if (playing->luck != NO_LUCK && !was_stopped)
        steering_note_luck(playing->tools->steering, playing->luck, NO_ACTION, NO_ACTION);
    steering_note_ending(playing->tools->steering, game->end == GAME_DIED || playing->watch.check.is_lost);
    outcome->game = *game;
    outcome->record = observer->record;
    outcome->was_over =
        playing->watch.check.has_ended || game->source == RESULT_IN_ROW || playing->watch.plays_again;
    outcome->has_example = observer->last_example != NULL;
    if (playing->plan->drawing) drawing_finish(&playing->drawing, playing->plan->drawing);
}

void play_game(const PlayTools *tools, const Plan *plan, Outcome *outcome) {
    *outcome = (Outcome){.ending = ENDING_EXITED};
    PlayedGame blank = {plan->number, plan->players, 1, plan->order.luck_is_chosen};
    Playing *playing = allocate(1, sizeof *playing);
    playing->tools = tools;
    playing->plan = plan;
    playing->outcome = outcome;
    playing->observer =
        (Observer){tools->reader,    record_new(&plan->order), plan->most_moves, plan->sources,
                   plan->reads_rows, plan->reads_otherwise,    plan->is_scouting};
    observer_start(&playing->observer, &blank, plan->keeps_screens || plan->keeps_pictures,
                   plan->keeps_pictures);
    playing->game = &playing->observer.from_rows;
    playing->drawing = drawing_new();
    playing->luck = NO_LUCK;
    playing->began = playing->last_heard = tools->conversation->time_used;
    playing->step_began = time_now();
    game_end_start(&playing->watch, tools->judge, tools->interpretation, playing->game);
    driver_begin_game(tools->driver, plan->number, plan->order.seed, plan->players, plan->wrong_count);

    conversation_begin_game(tools->conversation, &plan->order);
    while (listen(playing)) continue;
    conclude(playing);

    game_end_release(&playing->watch);
    observer_free(&playing->observer, playing->game);
    drawing_free(&playing->drawing);
    free(playing);
}
