#include "record/referee.h"

#include "games/catalogue.h"
#include "record/trial_story.h"

#include <limits.h>

struct ShelvedBook {
    ShelvedBook *next;
    Rulebook book;
};

/* Preparing a book can take far longer than checking a log. */
static const Rulebook *book_for(Referee *referee, const Rules *rules) {
    for (const ShelvedBook *shelved = referee->books; shelved; shelved = shelved->next)
        if (rules_equal(&shelved->book.options, rules)) return &shelved->book;
    ShelvedBook *added = allocate(1, sizeof *added);
    book_prepare(&added->book, rules);
    added->next = referee->books;
    referee->books = added;
    return &added->book;
}

void referee_free(Referee *referee) {
    while (referee->books) {
        ShelvedBook *first = referee->books;
        referee->books = first->next;
        free(first);
    }
}

static void try_rules(Referee *referee, const Log *log, Rules rules, Trial *trial) {
    /* The limit on moves is ours, so a program is held to it only if the teacher set it. */
    int limit = rules_value_of(&rules, ROLE_MOVE_LIMIT), option = rules_find_role(&rules, ROLE_MOVE_LIMIT);
    if (option >= 0 && !rules.given[option]) rules.value[option] = INT_MAX;
    trial_run(trial, log, book_for(referee, &rules), limit, referee->lang);
}

/* With the number of players that keeps the log legal longest, and the smallest on a tie. */
static void try_any_players(Referee *referee, const Log *log, Rules rules, bool players_given, Trial *best) {
    if (!players_given) rules.players = rules.game->min_players;
    try_rules(referee, log, rules, best);
    while (!players_given && best->fault != FAULT_NONE && ++rules.players <= rules.game->max_players) {
        Trial trial;
        try_rules(referee, log, rules, &trial);
        if (trial.rows > best->rows) *best = trial;
    }
}

/* Whether changing exactly so many named options, from `first` on, leaves no wrong row. If so they stay. */
static bool mend_rules(Referee *referee, const Log *log, Rules *rules, int first, int changes) {
    if (changes == 0) {
        Trial trial;
        try_any_players(referee, log, *rules, referee->players_given, &trial);
        return trial.fault == FAULT_NONE;
    }
    for (int option = first; option < rules->game->option_count; option++) {
        const char *const *names = rules->game->options[option].names;
        int original = rules->value[option];
        for (int value = 0; names && names[value]; value++) {
            rules->value[option] = value;
            if (value != original && mend_rules(referee, log, rules, option + 1, changes - 1)) return true;
        }
        rules->value[option] = original;
    }
    return false;
}

static void find_other_reading(Referee *referee, const Log *log, Verdict *verdict, Text *message) {
    Rules rules = referee->rules;
    for (int changes = 1; !mend_rules(referee, log, &rules, 0, changes); changes++)
        if (changes >= rules.game->option_count) return;
    const char *rest = rules_add_changes(TEXT_IN(LANG_EN, verdict->legal_with), &rules, &referee->rules);
    Text *flags = TEXT(LANG_EN, TEXT_LINE);
    for (Text *change = TEXT(LANG_EN, TEXT_WORD); word_next_item(&rest, ' ', change);)
        text_printf(text_then(flags, " "), "--rule %s", change->chars);
    say(text_then(message, " "), "The whole log is legal under another reading of the rules: %s.",
        flags->chars);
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
            try_any_players(referee, &log, rules_default(*game), false, &trial);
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
    try_any_players(referee, log, referee->rules, referee->players_given, &trial);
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
    *verdict = (Verdict){.kind = VERDICT_UNREADABLE};
    Text *message = TEXT_IN(referee->lang, verdict->message);
    if (!referee->rules.game->log) {
        say(message, "%s has no logs.", referee->rules.game->title);
        return;
    }
    char *clean = log_clean(text, size);
    Log log;
    if (log_read(&log, referee->rules.game, clean, message)) judge(referee, &log, verdict, message);
    if (verdict->moves == 0) suspect_other_game(referee, &log, clean, verdict);
    log_free(&log);
    free(clean);
}
