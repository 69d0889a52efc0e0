#include "analysis/simulation_report.h"

#include "analysis/caption.h"
#include "analysis/results.h"
#include "analysis/statistics.h"

#include <math.h>

enum { NAME_COLUMNS = 22, COUNT_COLUMNS = 18, SHARE_COLUMNS = 12, INTERVAL_COLUMNS = 24 };
enum { TEXT_BINS = 20, RANGE_COLUMNS = 11, BAR_COLUMNS = 50 };

/* Enough decimals to show the interval's width. A hundred times the games make it ten times narrower, and so
 * need one more. */
static int decimals_for(uint64_t games) {
    return clamp_int((int)(log10((double)games) / 2) - 1, 1, 5);
}

static void add_row(Text *text, const char *name, const char *count, const char *share,
                    const char *interval) {
    text_add_padded(text, name, NAME_COLUMNS);
    text_add_padded(text, count, -COUNT_COLUMNS);
    text_add_padded(text, share, -SHARE_COLUMNS);
    text_add_padded(text, interval, -INTERVAL_COLUMNS);
    text_add(text, "\n");
}

static void add_share(Text *text, const char *name, uint64_t count, uint64_t games) {
    int decimals = decimals_for(games);
    Interval interval = wilson_interval(count, games);
    Text *share = TEXT(LANG_EN, TEXT_WORD);
    Text *range = TEXT(LANG_EN, TEXT_WORD);
    text_printf(share, "%.*f %%", decimals, 100 * (double)count / (double)games);
    text_printf(range, "%.*f – %.*f %%", decimals, 100 * interval.low, decimals, 100 * interval.high);
    add_row(text, name, text_add_grouped(TEXT(text->lang, TEXT_WORD), count), share->chars, range->chars);
}

static void add_wins(Text *text, const Setup *setup, const Tally *tally) {
    Lang lang = text->lang;
    add_row(text, "", tr(lang, "Games won"), tr(lang, "Share"), say(TEXT(lang, TEXT_WORD), "95 %% interval"));
    for (int player = 0; player < setup->variant.players; player++)
        add_share(text, caption_add_seat(TEXT(lang, TEXT_WORD), setup, player), tally->wins[player],
                  tally->games);
    add_share(text, tr(lang, "Draws"), tally->ties, tally->games);
}

static void add_histogram(Text *text, const Tally *tally) {
    Histogram bins = tally_histogram(tally, TEXT_BINS);
    for (int bin = 0; bin < bins.count; bin++) {
        int from = bins.first + bin * bins.width;
        Text *range = TEXT(text->lang, TEXT_WORD);
        text_printf(range, "%d", from);
        if (bins.has_tail && bin == bins.count - 1)
            text_add(range, "+");
        else if (bins.width > 1)
            text_printf(range, "–%d", from + bins.width - 1);
        text_add_padded(text, range->chars, -RANGE_COLUMNS);
        text_printf(text, " %6.2f %%", 100 * bins.share[bin]);
        for (int column = 0; column < lround(BAR_COLUMNS * bins.share[bin] / bins.tallest); column++)
            text_add(text, column ? "█" : " █");
        text_add(text, "\n");
    }
}

static void add_heading(Text *text, const Simulation *simulation, uint64_t asked) {
    uint64_t games = simulation->total.games;
    caption_add_games(text, simulation->setup.variant.game, games);
    text_add(text, ". ");
    caption_add_setup(text, &simulation->setup);
    if (simulation->skip > 0) say(text, " From game %llu on.", (unsigned long long)simulation->skip);
    if (games < asked)
        say(text, "\nStopped early. For the rest, use:\n  --seed %llu --skip %llu --games %llu",
            (unsigned long long)simulation->setup.seed, (unsigned long long)simulation->skip + games,
            (unsigned long long)(asked - games));
    text_add(text, "\n\n");
}

void simulation_report_write(const Simulation *simulation, uint64_t asked, Text *text) {
    const Tally *tally = &simulation->total;
    int decimals = decimals_for(tally->games);
    add_heading(text, simulation, asked);
    add_wins(text, &simulation->setup, tally);
    say(text, "\nMoves in a game: mean %.*f ± %.*f, median %d, from %d to %d.\n", decimals,
        tally_mean_moves(tally), decimals, Z_95 * tally_mean_error(tally), tally_length_at(tally, 0.5),
        tally_length_at(tally, 0), tally->longest);
    add_histogram(text, tally);
}

Field *simulation_report_fields(const Simulation *simulation, uint64_t asked) {
    const Setup *setup = &simulation->setup;
    const Tally *tally = &simulation->total;
    Field *fields = results_start(&setup->variant);
    results_add_seats(fields, setup);
    field_add_wide_number(fields, "seed", setup->seed);
    field_add_wide_number(fields, "skip", simulation->skip);
    field_add_number(fields, "games", (double)tally->games);
    field_add_flag(fields, "interrupted", tally->games < asked);
    Field *wins = field_add(fields, "wins", FIELD_LIST);
    field_add_number(fields, "draws", (double)tally->ties);
    Field *intervals = field_add(fields, "win_interval", FIELD_LIST);
    for (int player = 0; player < setup->variant.players; player++) {
        Interval interval = wilson_interval(tally->wins[player], tally->games);
        field_add_number(wins, NULL, (double)tally->wins[player]);
        field_add_numbers(intervals, NULL, (double[]){interval.low, interval.high}, 2);
    }
    field_add_number(fields, "mean_moves", tally_mean_moves(tally));
    Field *histogram = field_add(fields, "moves_histogram", FIELD_GROUP);
    for (int moves = 0; moves <= tally->longest; moves++)
        if (tally->lengths[moves] > 0)
            field_add_number(histogram, text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", moves),
                             (double)tally->lengths[moves]);
    return fields;
}
