/* `recreo simulate` plays many games between computers. */
#include "analysis/plot.h"
#include "analysis/simulation_report.h"
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/plotter.h"
#include "cli/progress.h"
#include "cli/setup_flags.h"
#include "os/threads.h"

#define MAX_GAMES_A_RUN UINT64_C(1000000000000)

enum { USUAL_GAMES = 1000000, USUAL_GAMES_WITH_BEST = 10000 };

/* Batches grow until one takes this long, so that the bar moves and Ctrl-C is soon obeyed. */
enum { BATCH_MILLISECONDS = 100 };

typedef struct {
    Setup setup;
    uint64_t games, skip, threads;
} SimulationOptions;

static bool thinks_hard(const Setup *setup) {
    for (int player = 0; player < setup->variant.players; player++)
        if (setup->seats[player] == SEAT_BEST) return variant_has_choices(&setup->variant);
    return false;
}

static bool read_options(const Arguments *arguments, SimulationOptions *options, Text *error) {
    if (!flags_read_setup(arguments, SEAT_CPU, &options->setup, error)) return false;
    if (setup_has_person(&options->setup))
        return refuse(error, "A simulation has no 'human' seats. Choose random, cpu or best.");
    if (arguments->value[FLAG_SKIP] && !arguments->value[FLAG_SEED])
        return refuse(error, "--skip needs --seed, so that every part of a run has the same one.");
    options->games = thinks_hard(&options->setup) ? USUAL_GAMES_WITH_BEST : USUAL_GAMES;
    options->threads = (uint64_t)threads_available();
    options->skip = 0;
    return arguments_number(arguments, FLAG_GAMES, 1, MAX_GAMES_A_RUN, &options->games, error) &&
           arguments_number(arguments, FLAG_THREADS, 1, MAX_WORKERS, &options->threads, error) &&
           arguments_number(arguments, FLAG_SKIP, 0, UINT64_MAX - (options->games - 1), &options->skip,
                            error);
}

/* Only whole batches count, so an interrupted run is exactly the run of fewer games. */
static void play_until_stopped(Simulation *simulation, uint64_t games, Lang lang) {
    Progress progress = progress_start(lang);
    uint64_t batch = (uint64_t)simulation->workers.count, left = games;
    wait_catch_endings();
    do {
        Millis began = time_now();
        simulation_play(simulation, batch < left ? batch : left);
        if (time_now() - began < BATCH_MILLISECONDS) batch *= 2;
        left = games - simulation->total.games;
        progress_show(&progress, (double)simulation->total.games / (double)games);
    } while (left > 0 && !wait_ending_signal());
    progress_end(&progress);
}

static Status run(const Arguments *arguments, Text *error) {
    SimulationOptions options;
    Plotter plotter;
    if (!read_options(arguments, &options, error) || !plotter_open(&plotter, arguments, error))
        return STATUS_TROUBLE;
    Simulation *simulation =
        simulation_new(&options.setup, options.skip, threads_as_workers((int)options.threads));
    play_until_stopped(simulation, options.games, arguments->lang);
    if (arguments->value[FLAG_JSON]) {
        output_json(simulation_report_fields(simulation, options.games));
    } else {
        Text report = text_new(arguments->lang);
        simulation_report_write(simulation, options.games, &report);
        output_text(&report);
    }
    if (plotter.scene) plot_simulation(simulation, arguments->lang, plotter.scene);
    simulation_free(simulation);
    return plotter_finish(&plotter, error) ? STATUS_OK : STATUS_TROUBLE;
}

const CliCommand simulate_command = {
    .name = N_("simulate"),
    .operands = N_("GAME"),
    .summary = N_("Play many games between computer players, and report the odds."),
    .example = "recreo simulate tesoros --seats best,cpu --seed 1",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = TAKES(FLAG_RULE) | TAKES(FLAG_PLAYERS) | TAKES(FLAG_SEATS) | TAKES(FLAG_SEED) |
             TAKES(FLAG_GAMES) | TAKES(FLAG_THREADS) | TAKES(FLAG_SKIP) | TAKES(FLAG_PLOT) | TAKES(FLAG_JSON),
    .run = run,
};
