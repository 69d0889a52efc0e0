#include "referee/referee.h"

#include "games/catalogue.h"
#include "log/clean.h"
#include "log/reader.h"
#include "referee/trial_story.h"

#include <limits.h>

struct CachedBook {
    CachedBook *next;
    Rulebook book;
};

/* Preparing a book can take far longer than checking a log. */
static const Rulebook *book_for(Referee *referee, const Variant *variant) {
    for (const CachedBook *cached = referee->books; cached; cached = cached->next)
        if (variant_equal(&cached->book.variant, variant)) return &cached->book;
    CachedBook *added = allocate(1, sizeof *added);
    book_prepare(&added->book, variant);
    added->next = referee->books;
    referee->books = added;
    return &added->book;
}

void referee_free(Referee *referee) {
    while (referee->books) {
        CachedBook *first = referee->books;
        referee->books = first->next;
        free(first);
    }
}

static void try_rules(Referee *referee, const Log *log, Variant variant, Trial *trial) {
    /* The limit on moves is ours, so a program is held to it only if the teacher set it. */
    int limit = variant_value_of(&variant, ROLE_MOVE_LIMIT),
        option = variant_find_role(&variant, ROLE_MOVE_LIMIT);
    if (option >= 0 && !variant.given[option]) variant.value[option] = INT_MAX;
    trial_run(trial, log, book_for(referee, &variant), limit, referee->lang);
}

/* With the number of players that keeps the log legal longest, and the smallest on a tie. */
static void try_any_players(Referee *referee, const Log *log, Variant variant, bool players_given,
                            Trial *best) {
    if (!players_given) variant.players = variant.game->min_players;
    try_rules(referee, log, variant, best);
    while (!players_given && best->fault != FAULT_NONE && ++variant.players <= variant.game->max_players) {
        Trial trial;
        try_rules(referee, log, variant, &trial);
        if (trial.rows > best->rows) *best = trial;
    }
}

/* Whether changing exactly so many named options, from `first` on, leaves no wrong row. If so they stay. */
static bool mend_rules(Referee *referee, const Log *log, Variant *variant, int first, int changes) {
    if (changes == 0) {
        Trial trial;
        try_any_players(referee, log, *variant, referee->players_given, &trial);
        return trial.fault == FAULT_NONE;
    }
    for (int option = first; option < variant->game->option_count; option++) {
        const char *const *names = variant->game->options[option].names;
        int original = variant->value[option];
        for (int value = 0; names && names[value]; value++) {
            variant->value[option] = value;
            if (value != original && mend_rules(referee, log, variant, option + 1, changes - 1)) return true;
        }
        variant->value[option] = original;
    }
    return false;
}

static void find_other_reading(Referee *referee, const Log *log, Verdict *verdict, Text *message) {
    Variant variant = referee->variant;
    for (int changes = 1; !mend_rules(referee, log, &variant, 0, changes); changes++)
        if (changes >= variant.game->option_count) return;
    verdict->legal_with = variant_changes(&variant, &referee->variant);
    say(text_then(message, " "), "The whole log is legal under another reading of the rules: %s.",
        changes_add(TEXT(LANG_EN, TEXT_LINE), variant.game, &verdict->legal_with, "--rule "));
}

/* How well a text passes for a game's log. */
typedef struct {
    const Game *game; /* NULL if it cannot be read as one */
    int named, moves; /* the columns that its header names, and its legal moves */
} Fit;

static Fit best_fit(Referee *referee, const char *text, const Game *excluded) {
    Fit best = {0};
    for (const Game *const *game = games; *game; game++) {
        if (*game == excluded || !(*game)->log) continue;
        Log log;
        if (log_read(&log, *game, text, TEXT(LANG_EN, TEXT_WORD))) {
            Trial trial;
            try_any_players(referee, &log, variant_default(*game), false, &trial);
            if (!best.game || log.named > best.named || (log.named == best.named && trial.moves > best.moves))
                best = (Fit){*game, log.named, trial.moves};
        }
        log_free(&log);
    }
    return best;
}

const Game *referee_guess_game(Referee *referee, const char *text, size_t size) {
    char *clean = log_clean(text, size);
    const Game *game = best_fit(referee, clean, NULL).game;
    free(clean);
    return game;
}

/* For a log without one legal move. Another game must know more of its header, or else play its first move.
 */
static void suspect_other_game(Referee *referee, const Log *log, const char *text, Verdict *verdict) {
    Fit other = best_fit(referee, text, log->game);
    bool plainly = other.named > log->named || (other.named == log->named && other.moves > 0);
    if (!other.game || !plainly) return;
    *verdict = (Verdict){.kind = VERDICT_UNREADABLE};
    say(TEXT_IN(referee->lang, verdict->message),
        "This is a log of %s, not of %s. Check it with: recreo check %s", other.game->title, log->game->title,
        other.game->id);
}

static void judge(Referee *referee, const Log *log, Verdict *verdict, Text *message) {
    Trial trial;
    try_any_players(referee, log, referee->variant, referee->players_given, &trial);
    trial_tell(&trial, message);
    verdict->moves = trial.moves;
    if (trial.fault == FAULT_NONE) {
        verdict->kind = trial_is_finished(&trial) ? VERDICT_OK : VERDICT_UNFINISHED;
        verdict->winner = trial_winner(&trial);
        return;
    }
    verdict->kind = VERDICT_ILLEGAL;
    verdict->line = log->rows[trial.rows].line;
    find_other_reading(referee, log, verdict, message);
}

void referee_check(Referee *referee, const char *text, size_t size, Verdict *verdict) {
    *verdict = (Verdict){.game = referee->variant.game, .kind = VERDICT_UNREADABLE};
    Text *message = TEXT_IN(referee->lang, verdict->message);
    if (!referee->variant.game->log) {
        say(message, "%s has no logs.", referee->variant.game->title);
        return;
    }
    char *clean = log_clean(text, size);
    Log log;
    if (log_read(&log, referee->variant.game, clean, message)) judge(referee, &log, verdict, message);
    if (verdict->moves == 0) suspect_other_game(referee, &log, clean, verdict);
    log_free(&log);
    free(clean);
}
