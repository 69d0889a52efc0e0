#include "analysis/review_report.h"

#include "analysis/caption.h"
#include "analysis/statistics.h"
#include "engine/view/names.h"
#include "engine/view/narrate.h"

#include <math.h>

enum { TICK_COLUMNS = 10, FACE_COLUMNS = 5 };

static void add_heading(Text *text, const Match *match) {
    text_printf(text, "%s. ", match_game(match)->title);
    caption_add_setup(text, &match->setup);
    say_count(text_then(text, "\n"), "%d move. ", "%d moves. ", match->moves, match->moves);
    if (match_is_over(match))
        narrate_result(match, text);
    else
        say(text, "The game is not over yet.");
    text_add(text, "\n");
}

/* A short game's moves take several columns each; a long game's columns skip moves. */
static int moves_a_tick(const Review *review, int columns) {
    int ticks = columns / TICK_COLUMNS;
    return max_int(1, (review->moves + ticks - 1) / ticks);
}

static int move_in_column(const Review *review, int tick, int column) {
    return min_int(review->moves, (column * tick + TICK_COLUMNS / 2) / TICK_COLUMNS);
}

/* The number of the player whose chance falls on this row, '*' for several, or a space. */
static char chart_mark(const Review *review, const Odds *odds, int players, int row, int rows) {
    char mark = ' ';
    for (int player = 0; player < players; player++)
        if (lround(odds->win[player] * (rows - 1)) == row)
            mark = (char)(mark == ' ' ? '0' + review->players[player].number : '*');
    return mark;
}

void review_add_chart(Text *text, const Review *review, int players, int columns, int rows) {
    assert(columns >= TICK_COLUMNS && rows >= 2);
    int tick = moves_a_tick(review, columns);
    int width = 1 + (review->moves * TICK_COLUMNS + tick - 1) / tick;
    char *marks = allocate((size_t)width, 1);
    for (int row = rows - 1; row >= 0; row--) {
        int used = 0;
        for (int column = 0; column < width; column++) {
            const Odds *odds = &review->chances[move_in_column(review, tick, column)];
            marks[column] = chart_mark(review, odds, players, row, rows);
            if (marks[column] != ' ') used = column + 1;
        }
        text_printf(text, "%3d %% ┤%.*s\n", 100 * row / (rows - 1), used, marks);
    }
    free(marks);
    text_add(text, "      └");
    for (int column = 0; column < width; column++) text_add(text, column % TICK_COLUMNS ? "─" : "┼");
    text_printf(text, "\n%8d", 0);
    for (int column = TICK_COLUMNS; column < width; column += TICK_COLUMNS)
        text_printf(text, "%*d", TICK_COLUMNS, move_in_column(review, tick, column));
    text_add(text, "\n");
}

/* "1 Ana", padded so that what follows lines up for every player. For NOBODY it adds only the padding. */
static void add_player(Text *text, const Setup *setup, int player) {
    int columns = 0;
    for (int other = 0; other < setup->variant.players; other++)
        columns = max_int(columns, utf8_width(name_add(TEXT(text->lang, TEXT_LINE), setup, other)));
    if (player == NOBODY) {
        text_add_padded(text, "", columns + 2);
        return;
    }
    text_printf(text, "%d ", setup_number(setup, player));
    text_add_padded(text, name_add(TEXT(text->lang, TEXT_LINE), setup, player), columns);
}

static void add_chances(Text *text, const Review *review, const Setup *setup) {
    say(text, "\nWinning chances by move (%s); * marks players who are level:\n",
        caption_exactness(review->exact, text->lang));
    review_add_chart(text, review, setup->variant.players, CHART_COLUMNS, CHART_ROWS);
    for (int player = 0; player < setup->variant.players; player++) {
        add_player(text, setup, player);
        say(text, "  from %5.1f %% to %5.1f %%\n", 100 * review->chances[0].win[player],
            100 * review->chances[review->moves].win[player]);
    }
}

static void add_luck(Text *text, const Review *review, const Setup *setup) {
    if (review->chance_steps == 0) {
        say(text, "\nLuck: no player has rolled or drawn anything.\n");
        return;
    }
    say(text, "\nLuck: the points of winning chance that each player's own rolls and draws gained or cost, "
              "against the average one.\n");
    for (int player = 0; player < setup->variant.players; player++) {
        add_player(text, setup, player);
        text_printf(text, "  %+6.1f", 100 * review->players[player].luck);
        if (!review->exact) text_printf(text, " ± %.1f", 100 * Z_95 * review->players[player].luck_error);
        text_add(text, "\n");
    }
}

static void add_fairness(Text *text, const PlayerReview *player) {
    if (player->rolls == 0)
        say(text, "no rolls");
    else if (dice_are_unusual(player))
        say(text, "%.2g %%: unusual", 100 * player->fair_die_chance);
    else
        say(text, "%.0f %%: ordinary", 100 * player->fair_die_chance);
}

static bool has_rolls(const Review *review) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (review->players[player].rolls > 0) return true;
    return false;
}

static void add_dice(Text *text, const Review *review, const Setup *setup) {
    say(text, "\nDice: the count of each face, and how often a fair die is at least that uneven. One fair "
              "player in twenty looks unusual.\n");
    add_player(text, setup, NOBODY);
    for (int face = 1; face <= DIE_FACES; face++) text_printf(text, "%*s[%d]", FACE_COLUMNS - 3, "", face);
    for (int player = 0; player < setup->variant.players; player++) {
        add_player(text_then(text, "\n"), setup, player);
        for (int face = 0; face < DIE_FACES; face++)
            text_printf(text, "%*d ", FACE_COLUMNS - 1, review->players[player].dice[face]);
        add_fairness(text_then(text, "  "), &review->players[player]);
    }
    text_add(text, "\n");
}

const char *mistake_add_cost(Text *text, const Mistake *mistake, const Match *match) {
    const ChoiceValues *judgement = &mistake->judgement;
    if (!judgement->exact)
        return say(text, "%.1f ± %.1f points", 100 * mistake_cost(mistake), 100 * Z_95 * judgement->noise);
    match_game(match)->solver->say_cost(match->book.rules, judgement->value[judgement->best],
                                        judgement->value[mistake->played], text);
    return text->chars;
}

static void add_mistake(Text *text, const Mistake *mistake, const Match *match) {
    const ChoiceValues *judgement = &mistake->judgement;
    Text *cost = TEXT(text->lang, TEXT_LINE);
    mistake_add_cost(cost, mistake, match);
    const char *name = name_add_short(TEXT(text->lang, TEXT_LINE), &match->setup, mistake->player);
    int taken = book_face_taken(&match->book, &mistake->state, mistake->played);
    if (taken)
        say(text, "- Move %d, %s: the %d instead of the %d (%s).\n", mistake->move, name, taken,
            book_face_taken(&match->book, &mistake->state, judgement->best), cost->chars);
    else
        say(text, "- Move %d, %s: %s instead of %s (%s).\n", mistake->move, name,
            tr(text->lang, mistake_choice(match, mistake, mistake->played)->label),
            tr(text->lang, mistake_choice(match, mistake, judgement->best)->label), cost->chars);
}

static void add_mistakes(Text *text, const Review *review, const Match *match) {
    if (review->choices == 0)
        say(text, "\nMistakes: none, as there was nothing to choose.\n");
    else if (review->mistake_count == 0)
        say(text, "\nMistakes: none found.\n");
    else if (review->mistakes[0].judgement.exact)
        say(text, "\nMistakes, and their exact cost:\n");
    else
        say(text,
            "\nMistakes, and their estimated cost in points of winning chance, a draw counting half:\n");
    for (int i = 0; i < review->mistake_count; i++) add_mistake(text, &review->mistakes[i], match);
}

void review_report_write(const Review *review, const Match *match, Text *text) {
    add_heading(text, match);
    add_chances(text, review, &match->setup);
    add_luck(text, review, &match->setup);
    if (has_rolls(review)) add_dice(text, review, &match->setup);
    add_mistakes(text, review, match);
}
