#include "judge/marks/fault_story.h"

#include "judge/log/cell.h"

typedef struct {
    int faults_to_skip;
    FaultMoves moves;
    Text *text;
} Telling;

static const Game *game_of(const GameCheck *check) {
    return check->interpretation->variant.game;
}

/* Players go by the numbers that the program gives them. */
static const char *add_player(Text *text, const GameCheck *check, double number) {
    const char *const *colours = game_of(check)->story->colours;
    say(text, "player %g", number - 1 + check->game->first_player);
    if (!colours || !cell_is_between(number, 1, MAX_PLAYERS)) return text->chars;
    return text_printf(text, " (%s)", tr(text->lang, colours[(int)number - 1]));
}

#define PLAYER(check, number) add_player(TEXT((check)->judge->lang, TEXT_WORD), (check), (number))

static void tell_impossible_value(const GameCheck *check, const Case *wrong, Text *text) {
    const char *name = game_of(check)->log->columns[wrong->column].names[text->lang];
    const char *allowed = cell_add_allowed(TEXT(text->lang, TEXT_LINE), game_of(check), wrong->column);
    double value = wrong->logged->cell[wrong->column];
    Text *spelling = TEXT(text->lang, TEXT_WORD);
    if (value >= -CELL_LARGEST)
        text_printf(spelling, "%g", value);
    else
        text_add(spelling, check->game->moves[check->count].junk);
    if (value == CELL_BLANK && check->game->read_from != READ_FROM_ROWS)
        say(text, "your program drew no '%s' for this move.", name);
    else if (value == CELL_BLANK)
        say(text, "your program's line has no '%s'. It must be %s.", name, allowed);
    else
        say(text, "your program gives '%s' for '%s'. It must be %s.", spelling->chars, name, allowed);
}

static void tell_wrong_player(const GameCheck *check, const Case *wrong, Text *text) {
    const Game *game = game_of(check);
    const Row *previous = case_previous_row(wrong);
    const char *mover = PLAYER(check, wrong->logged->cell[COLUMN_PLAYER]);
    int die = move_column_of(game->log, STEP_DIE);
    if (!previous)
        say(text, "your program began with %s.", mover);
    else if (die != NO_COLUMN)
        say(text, "%s had just rolled a %g, and your program gave the turn to %s.",
            PLAYER(check, previous->cell[COLUMN_PLAYER]), previous->cell[die], mover);
    else
        say(text, "%s had just played, and your program gave the turn to %s.",
            PLAYER(check, previous->cell[COLUMN_PLAYER]), mover);
    say(text_then(text, " "), "It must go to %s.", PLAYER(check, wrong->move.player + 1));
    if (!previous) return;
    const Move *last = &check->trial.last;
    Frame frame = {
        .rules = wrong->move.rules, .before = &last->before, .after = &last->after, .events = &last->events};
    game->log->explain(&frame, last->player, COLUMN_PLAYER, text_then(text, " "));
}

static void tell_wrong_result(const GameCheck *check, const Case *wrong, Text *text) {
    const PlayedGame *game = check->game;
    double named = wrong->logged->cell[COLUMN_PLAYER];
    if (game->result.kind == ROW_TIE)
        say(text, "your program declared a draw.");
    else if (named < -CELL_LARGEST)
        say(text, "your program declared a winner, but gave no player's number.");
    else if (game->source == RESULT_IN_WORDS && game->quote[0])
        say(text, "your program's last words name %s: '%s'.", PLAYER(check, named), game->quote);
    else
        say(text, "your program named %s as the winner.", PLAYER(check, named));
    int winner = trial_winner(&check->trial);
    if (winner == NOBODY)
        say(text_then(text, " "), "It must declare a draw.");
    else
        say(text_then(text, " "), "It must name %s.", PLAYER(check, winner + 1));
}

static void tell_report_fault(const GameCheck *check, const Case *wrong, Text *text) {
    if (wrong->report_fault == REPORT_SWAPS_SCORES)
        say(text, "your program's last words give each player the other's score.");
    else
        say(text, "your program's last words give both players the same score.");
    const Watching *watching = &check->rubric->watching;
    say(text_then(text, " "), "They must give %g for %s, and %g for %s.",
        watching->score(wrong->move.rules, wrong->move.after, 0), PLAYER(check, 1),
        watching->score(wrong->move.rules, wrong->move.after, 1), PLAYER(check, 2));
}

static void tell_case(const GameCheck *check, const Case *wrong, const Blame *blame, Text *text) {
    bool is_impossible = wrong->kind == CASE_MOVE &&
                         !cell_is_possible(game_of(check), wrong->column, wrong->logged->cell[wrong->column]);
    if (is_impossible) {
        tell_impossible_value(check, wrong, text);
        return;
    }
    if (wrong->column == COLUMN_PLAYER) {
        tell_wrong_player(check, wrong, text);
        return;
    }
    if (wrong->report_fault == REPORT_SWAPS_SCORES || wrong->report_fault == REPORT_REPEATS_SCORE) {
        tell_report_fault(check, wrong, text);
        return;
    }
    if (wrong->kind == CASE_RESULT) tell_wrong_result(check, wrong, text);
    if (wrong->kind == CASE_EARLY_END) say(text, "your program ended the game after this move.");
    if (wrong->kind == CASE_AFTER_END) say(text, "this move ends the game, but your program played on.");
    check->rubric->tell(wrong, blame, text_then(text, " "));
}

static void listen(void *context, const GameCheck *check, const Case *heard, const Blame *blame) {
    Telling *telling = context;
    if (!blame || telling->faults_to_skip-- != 0) return;
    telling->moves.shown = heard->kind == CASE_MOVE ? heard->earlier_count + 1 : heard->earlier_count;
    telling->moves.began = blame->cause ? (int)(blame->cause - heard->earlier) + 1 : telling->moves.shown;
    Text *story = TEXT(telling->text->lang, TEXT_PARAGRAPH);
    tell_case(check, heard, blame, story);
    say(telling->text, "Game %d, move %d: %s", check->game->number, telling->moves.began, story->chars);
}

FaultMoves fault_story_tell(const Judge *judge, const Interpretation *interpretation, const PlayedGame *game,
                            int ordinal, Text *text) {
    Telling telling = {ordinal, .text = text};
    GameCheck check;
    game_check_start(&check, judge, interpretation, game, listen, &telling);
    game_check_finish(&check);
    game_check_release(&check);

    return telling.moves;
}
