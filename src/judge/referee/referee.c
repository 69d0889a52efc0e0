#include "judge/referee/referee.h"

#include "judge/log/clean.h"
#include "judge/log/other_files.h"
#include "judge/log/reader.h"
#include "judge/referee/readings.h"
#include "judge/referee/series_message.h"
#include "judge/referee/which_game.h"

enum { MOST_MENTIONS = 16 };

void referee_free(Referee *referee) {
    books_free(&referee->books);
}

/* Whether a log is better without its doubtful marks: it has no wrong row then, or a later one. */
static bool is_better_without_doubtful(const Reading *skips_doubtful, const Series *series, const Log *log) {
    Trial trial;
    Series other = series_read(skips_doubtful, &trial);
    if (other.last.fault == FAULT_NONE) return series->last.fault != FAULT_NONE || series_is_ok(&other);
    if (series->last.fault == FAULT_NONE) return false;
    return skips_doubtful->log->sources[other.last.end].offset > log->sources[series->last.end].offset;
}

/* Reads the log again without its doubtful marks, and keeps the better reading. */
static void reconsider_marks(Reading reading, Log *log) {
    Trial trial;
    Series series = series_read(&reading, &trial);
    if (series_is_ok(&series) && series.games == 1) return;
    Log skips_doubtful;
    reading.log = &skips_doubtful;
    bool read = log_read(&skips_doubtful, log->game, log->text, true, TEXT(LANG_EN, TEXT_WORD));
    /* Where most of many marks are doubtful, that is only how this program prints them. */
    bool are_exceptions = log->doubtful <= MOST_MENTIONS || log->doubtful <= skips_doubtful.moves;
    if (read && are_exceptions && is_better_without_doubtful(&reading, &series, log)) {
        log_free(log);
        *log = skips_doubtful;
    } else {
        log_free(&skips_doubtful);
    }
}

static void judge(Referee *referee, const Variant *variant, Log *log, Verdict *verdict, Text *message) {
    Reading reading = {&referee->books, log, *variant, referee->players_given, referee->lang};
    if (log->doubtful > 0) reconsider_marks(reading, log);
    Trial trial;
    Series series = series_read(&reading, &trial);
    verdict->moves = series.moves;
    verdict->games = series.games;
    if (series.last.fault != FAULT_NONE) {
        verdict->kind = VERDICT_ILLEGAL;
        verdict->line = log_line(log, series.last.end);
        verdict->legal_with = readings_that_fit(&reading);
        series_quote_line(log, series.last.end, TEXT_IN(LANG_EN, verdict->quote));
    } else if (series_is_ok(&series)) {
        verdict->kind = VERDICT_OK;
        verdict->winner = trial_winner(&trial);
        verdict->untested = readings_untested(&reading);
    } else {
        verdict->kind = VERDICT_UNFINISHED;
    }
    series_tell(&reading, &series, &trial, verdict, referee->has_commands, message);
}

/* For a log without one legal move: the game that it plainly belongs to instead, or NULL. That game must fit
 * best. It must also know more of the header, or play the first move, or have more columns. */
static const Game *plainly_other_game(Books *books, const Game *game, const char *text) {
    bool has_rows = false;
    Fit other = guess_game(books, text, &has_rows);
    Fit own = guess_fit(books, game, text);
    if (!other.game || other.game == game) return NULL;
    bool is_longer = count_bits(log_needed_columns(other.game->log, false)) >
                     count_bits(log_needed_columns(game->log, false));
    return other.named > own.named || other.moves > 0 || is_longer ? other.game : NULL;
}

static void refuse_other_game(const Referee *referee, const Game *other, Text *message) {
    say(text_clear(message), "This is a log of %s, not of %s.", other->title, referee->variant.game->title);
    if (referee->has_commands) say(text_then(message, " "), "Check it with: recreo check %s", other->id);
}

/* Returns how many moves the text has, legal or not. */
static int check_text(Referee *referee, const char *text, Verdict *verdict, Text *message) {
    Variant variant = referee->variant;
    if (!variant.game) {
        bool has_rows = false;
        const Game *game = guess_game(&referee->books, text, &has_rows).game;
        if (!game && has_rows)
            say(message, "Its rows do not show which game this is. Choose the game, and it will be checked.");
        if (!game && !has_rows && !guess_why_unreadable(text, message))
            say(message, "It has no moves of any game. A program must print a line that starts with @recreo "
                         "after each one.");
        if (!game) return 0;
        variant = variant_default(game);
    }
    verdict->game = variant.game;
    Log log;
    if (log_read(&log, variant.game, text, false, message)) judge(referee, &variant, &log, verdict, message);
    log_free(&log);
    return log.moves;
}

static void make_unreadable(Verdict *verdict) {
    Verdict unreadable = {.kind = VERDICT_UNREADABLE};
    memcpy(unreadable.message, verdict->message, sizeof unreadable.message);
    *verdict = unreadable;
}

void referee_check(Referee *referee, const char *name, const char *text, size_t size, Verdict *verdict) {
    const Game *game = referee->variant.game;
    *verdict = (Verdict){.kind = VERDICT_UNREADABLE};
    Text *message = TEXT_IN(referee->lang, verdict->message);
    if (other_file_is_binary(text, size, message)) return;
    if (game && !game->log) {
        say(message, "%s has no logs.", game->title);
        return;
    }
    char *clean = log_clean(text, size);
    int rows = check_text(referee, clean, verdict, message);
    bool failed = verdict->kind == VERDICT_ILLEGAL || verdict->kind == VERDICT_UNREADABLE;
    if (verdict->kind != VERDICT_OK && other_file_is_text(name, clean, rows, message)) {
        make_unreadable(verdict);
    } else if (failed && game && verdict->moves == 0) {
        const Game *other = plainly_other_game(&referee->books, game, clean);
        if (other) {
            refuse_other_game(referee, other, message);
            make_unreadable(verdict);
        }
    }
    free(clean);
}
