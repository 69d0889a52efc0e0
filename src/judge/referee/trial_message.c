#include "judge/referee/trial_message.h"

#include "engine/view/narrate.h"
#include "judge/log/cell.h"

#define NEXT(text) text_then((text), " ")

static const Game *game_of(const Trial *trial) {
    return trial->book->variant.game;
}

/* Players go by the numbers that the log gives them. */
static const char *add_name(Text *text, const Trial *trial, int player) {
    const char *const *colours = game_of(trial)->story->colours;
    say(text, "Player %d", player + trial->first_player);
    return colours ? text_printf(text, " (%s)", tr(text->lang, colours[player])) : text->chars;
}

#define NAME(trial, player, lang) add_name(TEXT((lang), TEXT_WORD), (trial), (player))

/* A frame that has got as far as the first of the `story_stops_at` events. */
static Frame frame_of(const Trial *trial, const Move *move, unsigned story_stops_at, Lang lang) {
    Frame frame = {.rules = trial->book->rules,
                   .before = &move->before,
                   .after = &move->after,
                   .events = &move->events,
                   .next = book_next_step(trial->book, &move->after),
                   .hint = NO_ACTION,
                   .players = trial->book->variant.players,
                   .lang = lang};
    for (int i = 0; i < move->events.count && !(story_stops_at & BIT(move->events.list[i].kind)); i++)
        frame.progress[i] = 1;
    for (int player = 0; player < frame.players; player++)
        add_name(TEXT_IN(lang, frame.names[player]), trial, player);
    return frame;
}

static void tell_rule(const Trial *trial, const Frame *frame, int player, Text *text) {
    const LogFormat *format = game_of(trial)->log;
    Text *rule = TEXT(text->lang, TEXT_PARAGRAPH / 2);
    if (format->explain) format->explain(frame, player, trial->column, rule);
    if (rule->length > 0) text_add(NEXT(text), rule->chars);
}

/* For a cell that holds a value which no move could have. */
static void tell_impossible(const Trial *trial, const Quotes *quotes, Text *text) {
    const Column *column = &game_of(trial)->log->columns[trial->column];
    const char *allowed = cell_add_allowed(TEXT(text->lang, TEXT_LINE), game_of(trial), trial->column);
    if (trial->wrong.row.cell[trial->column] == CELL_BLANK)
        say(text, "The row has no '%s', which must be %s.", column->names[text->lang], allowed);
    else
        say(text, "The log says '%s' for '%s', which must be %s.", quotes->cells[trial->column],
            column->names[text->lang], allowed);
}

static void tell_wrong_player(const Trial *trial, const Quotes *quotes, Text *text) {
    Frame frame = frame_of(trial, &trial->last, 0, text->lang);
    if (trial->moves > 0 && trial->last.player == trial->nearest.player) {
        say(text, "On the move before:");
        narrate_events(game_of(trial), &frame, 0, text);
    }
    say(NEXT(text), "%s moves now, but the log says '%s'.", frame.names[trial->nearest.player],
        quotes->cells[COLUMN_PLAYER]);
    if (trial->moves > 0) tell_rule(trial, &frame, trial->last.player, text);
}

static void tell_wrong_cell(const Trial *trial, const Quotes *quotes, Text *text) {
    const Game *game = game_of(trial);
    const Column *column = &game->log->columns[trial->column];
    const Move *move = &trial->nearest;
    const RivalMove *rival = &trial->rival_moves[move->player];
    if (rival->row) {
        Frame earlier = frame_of(trial, &rival->move, 0, text->lang);
        say(text, "On %s, %s moves. ", quotes->rival, earlier.names[rival->move.player]);
        game->story->tell(&earlier, &rival->move.events.list[rival->event], text);
        say(NEXT(text), "Now:");
    }
    Frame frame = frame_of(trial, move, column->story_stops_at, text->lang);
    narrate_events(game, &frame, 0, text);
    tell_rule(trial, &frame, move->player, text);
    say(NEXT(text), "So '%s' must be %s, but the log says %s.", column->names[text->lang],
        move_add_cell(TEXT(text->lang, TEXT_WORD), game, trial->column, move->row.cell[trial->column]),
        quotes->cells[trial->column]);
}

static void tell_result(const Trial *trial, Text *text) {
    int winner = trial_winner(trial);
    if (winner == NOBODY)
        say(NEXT(text), "The game is a draw.");
    else
        say(NEXT(text), "%s wins.", NAME(trial, winner, text->lang));
}

static void tell_wrong_result(const Trial *trial, const Quotes *quotes, Text *text) {
    const Story *story = game_of(trial)->story;
    if (trial->wrong.kind == ROW_TIE)
        say(text, "The log declares a draw.");
    else
        say(text, "The log declares '%s' the winner.", quotes->cells[COLUMN_PLAYER]);
    if (trial->fault == FAULT_EARLY_RESULT) {
        say(NEXT(text), "But the game is not over.");
    } else {
        say(NEXT(text), "The moves say otherwise.");
        tell_result(trial, text);
    }
    if (trial->moves == 0) return;
    Frame frame = frame_of(trial, &trial->last, 0, text->lang);
    for (int player = 0; player < frame.players; player++) {
        Standing standing = {0};
        story->standing(&frame, player, &standing);
        if (player == 0) text_printf(NEXT(text), "%s:", standing.facts[0].label);
        text_printf(text, " %s, %s%c", frame.names[player], standing.facts[0].value,
                    player == frame.players - 1 ? '.' : ';');
    }
}

static void tell_after_end(const Trial *trial, const Quotes *quotes, Text *text) {
    say(text, "This move comes after the end of the game, on %s.", quotes->end);
    if (trial->moves == trial->move_limit) say(NEXT(text), "That was the last move that the rules allow.");
    tell_result(trial, text);
}

void trial_tell_fault(const Trial *trial, const Quotes *quotes, Text *text) {
    assert(trial->fault != FAULT_NONE);
    if (trial->fault == FAULT_AFTER_END)
        tell_after_end(trial, quotes, text);
    else if (trial->fault != FAULT_CELL && trial->fault != FAULT_LAYOUT)
        tell_wrong_result(trial, quotes, text);
    else if (!cell_is_possible(game_of(trial), trial->column, trial->wrong.row.cell[trial->column]))
        tell_impossible(trial, quotes, text);
    else if (trial->fault == FAULT_LAYOUT)
        text_add(text, trial->layout_fault);
    else if (trial->column == COLUMN_PLAYER)
        tell_wrong_player(trial, quotes, text);
    else
        tell_wrong_cell(trial, quotes, text);
}

void trial_tell_ending(const Trial *trial, Text *text) {
    Step next = book_next_step(trial->book, &trial->last.after);
    if (!trial_is_finished(trial)) {
        say(NEXT(text), "The log stops before the game ends: %s moves next.",
            NAME(trial, next.player, text->lang));
        if (variant_value_of(&trial->book->variant, ROLE_GAME_SECONDS) > 0)
            say(NEXT(text), "If time ran out, it must end with '@recreo winner N' or '@recreo draw'.");
        return;
    }
    if (next.kind != STEP_OVER && trial->moves != trial->move_limit)
        say(NEXT(text), "It declares its result early, as when time runs out.");
    tell_result(trial, text);
    if (!trial_winner_is_certain(trial))
        say(NEXT(text), "But the rows do not show every choice, and another result is possible.");
}

void trial_tell_unseen(const Trial *trial, Text *text) {
    const LogFormat *format = game_of(trial)->log;
    Text *unseen = TEXT(text->lang, TEXT_LINE);
    for (const Feature *feature = format->features; feature->name; feature++)
        if (!(trial->events_seen & BIT(feature->event)))
            text_add(text_then(unseen, ", "), tr(text->lang, feature->name));
    for (int column = 0; column < format->column_count; column++)
        if (!((trial->columns_seen | format->substitutes | format->replaceable) & BIT(column)))
            say(text_then(unseen, ", "), "the column '%s'", format->columns[column].names[text->lang]);
    if (unseen->length > 0) say(NEXT(text), "Never shown, and so not checked: %s.", unseen->chars);
}
