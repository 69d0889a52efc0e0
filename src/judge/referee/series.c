#include "judge/referee/series.h"

#include "judge/log/cell.h"
#include "judge/log/reader.h"
#include "judge/referee/truncation.h"

/* A wrong row can look like a new game's first. It is believed to be one only if a game then finishes, or
 * lasts this many moves. */
enum { CONVINCING_MOVES = 8 };

/* A new game's first rows can be legal in the old one too, so it may have started this far before the wrong
 * row. */
enum { FURTHEST_BACK = 16 };

/* A program that is restarted more often than this, with no convincing game, is more likely to be wrong. */
enum { MOST_SHORT_GAMES = 8 };

void row_shift(Row *row, const LogFormat *format, int shift) {
    for (int column = 0; column < format->column_count; column++)
        if (format->columns[column].numbers_cells && row->cell[column] >= -CELL_LARGEST)
            row->cell[column] += shift;
}

static LogRow row_as_read(const Reading *reading, int index) {
    LogRow row = log_row(reading->log, index);
    double player = row.row.cell[COLUMN_PLAYER] - reading->log->first_player;
    if (reading->shift && cell_is_between(player, 0, MAX_PLAYERS - 1) &&
        (reading->shifted_players & BIT((int)player)))
        row_shift(&row.row, reading->log->game->log, reading->shift);
    return row;
}

/* Below a finished game a sheet may have a summary, whose rows also start with a player. */
static bool is_summary(const Log *log, const Row *row) {
    enum { FEWEST_IN_A_MOVE = 3 };
    int filled = 0, possible = 0;
    for (int column = 0; column < log->game->log->column_count; column++) {
        if (row->cell[column] == CELL_BLANK || row->cell[column] == CELL_LEFT_OUT) continue;
        filled++;
        possible += cell_is_possible(log->game, column, row->cell[column]);
    }
    return log->separator && (possible < filled || filled < FEWEST_IN_A_MOVE);
}

static GameRows play_rows(const Reading *reading, int first, int players, Trial *trial) {
    const Log *log = reading->log;
    Variant variant = reading->variant;
    variant.players = players;
    books_start_trial(reading->books, trial, variant, log->first_player, reading->lang);
    int end = first;
    for (; end < log->count; end++) {
        LogRow row = row_as_read(reading, end);
        if (trial->end_row && row.kind == ROW_MOVE && is_summary(log, &row.row)) continue;
        if (!trial_take(trial, &row)) break;
    }
    return (GameRows){first, end, players, trial->moves, trial->fault, trial_is_finished(trial)};
}

/* The number of players decides only whose turn it is. */
static bool more_players_may_help(const GameRows *rows, const Trial *trial) {
    return rows->fault != FAULT_NONE && !rows->finished && trial->column == COLUMN_PLAYER;
}

GameRows series_read_game(const Reading *reading, int first, Trial *trial) {
    const Game *game = reading->variant.game;
    int fewest = reading->players_given ? reading->variant.players : game->min_players;
    int most = reading->players_given ? reading->variant.players : game->max_players;
    GameRows best = play_rows(reading, first, fewest, trial), latest = best;
    while (latest.players < most && more_players_may_help(&latest, trial)) {
        latest = play_rows(reading, first, latest.players + 1, trial);
        bool is_as_far =
            latest.end == best.end && trial->column != COLUMN_PLAYER; /* and with the right player */
        if (latest.end > best.end || is_as_far) best = latest;
    }
    /* The trial must be left as the best one's. */
    return latest.players == best.players ? best : play_rows(reading, first, best.players, trial);
}

static bool may_open_a_game(const Log *log, int index) {
    LogRow row = log_row(log, index);
    return row.kind == ROW_MOVE && row.row.cell[COLUMN_PLAYER] == log->first_player;
}

/* Looks for a new game that begins at the old one's wrong row or a little before, and in which that row is
 * legal. */
static bool find_next_game(const Reading *reading, const GameRows *old, GameRows *next, Trial *trial) {
    int earliest = old->finished ? old->end : max_int(old->first + 1, old->end - FURTHEST_BACK);
    for (int first = old->end; first >= earliest; first--) {
        if (!may_open_a_game(reading->log, first)) continue;
        *next = series_read_game(reading, first, trial);
        if (next->end > old->end) return true;
    }
    return false;
}

/* Rows that the two games share are counted once. */
static void go_on_with(Series *series, GameRows next) {
    series->moves += next.moves - (series->last.end - next.first);
    series->broken_off += !series->last.finished;
    series->games++;
    series->last = next;
}

Series series_read(const Reading *reading, Trial *trial) {
    GameRows first = series_read_game(reading, 0, trial), next;
    Series series = {.games = 1, .moves = first.moves, .last = first};
    if (first.fault == FAULT_NONE) return series;

    Series believed = series; /* as far as the latest convincing game */
    int short_games = 0;      /* since that one */
    while (series.last.fault != FAULT_NONE && short_games < MOST_SHORT_GAMES &&
           find_next_game(reading, &series.last, &next, trial)) {
        bool follows_an_end = series.last.finished && short_games == 0;
        go_on_with(&series, next);
        bool convinces = follows_an_end || next.finished || next.moves >= CONVINCING_MOVES;
        short_games = convinces ? 0 : short_games + 1;
        if (convinces) believed = series;
    }
    play_rows(reading, believed.last.first, believed.last.players, trial);
    if (believed.last.fault != FAULT_NONE && row_may_be_truncated(reading->log, believed.last.end, trial)) {
        believed.last.fault = trial->fault = FAULT_NONE;
        believed.cut = true;
    }
    return believed;
}
