/* Bola 9's options and choices, and the Game that joins its parts. */
#include "base/text/words.h"
#include "games/bola9/look.h"

static const Option options[BOLA_OPTIONS] = {
    [BOLA_WIN] = {"win", N_("Winner"), N_("Whether the most balls win, or whoever pockets ball 9."),
                  WORDS("most", "ninth"), WORDS(N_("Most balls"), N_("Ball 9"))},
    [BOLA_TIME] = {"time", N_("Seconds a game"), N_("Seconds of play; with 0 there is no clock at all."),
                   .high = 3600, .usual = 180, .nudge = 30, .role = ROLE_GAME_SECONDS},
    [BOLA_SHOT_TIME] = {"shot_time", N_("Seconds a shot"), N_("Seconds for one shot; 0 is no limit."),
                        .high = 120, .usual = 20, .nudge = 5, .role = ROLE_TURN_SECONDS},
    [BOLA_BOUNCES] = {"bounces", N_("Bounces"), N_("The bounce on which the ball stops."), .low = 1,
                      .high = 9, .usual = 3},
    [BOLA_POCKET] = {"pocket", N_("Pocket width"), N_("Cells across each pocket."), .low = 2, .high = 6,
                     .usual = 2, .stride = 2},
    [BOLA_MAX_MOVES] = {"max_moves", N_("Shot limit"), N_("Shots after which the count of balls decides."),
                        .low = 1, .high = 2000, .usual = 300, .nudge = 50, .role = ROLE_MOVE_LIMIT},
    [BOLA_BOOST] = {"boost", N_("Misses for a boost"),
                    N_("Every so many misses at a ball give the shots at it one more bounce; 0 is never."),
                    .high = BOLA_SLOWEST_BOOST, .lively = 2},
};

const Choice bola_choices[BOLA_DIRECTIONS] = {
    [BOLA_UP] = {"up", N_("Up"), "↑", "↗", WORDS("up", "arriba"), {PRESS_UP}},
    [BOLA_RIGHT] = {"right", N_("Right"), "→", "↘", WORDS("right", "derecha"), {PRESS_RIGHT}},
    [BOLA_DOWN] = {"down", N_("Down"), "↓", "↙", WORDS("down", "abajo"), {PRESS_DOWN}},
    [BOLA_LEFT] = {"left", N_("Left"), "←", "↖", WORDS("left", "izquierda"), {PRESS_LEFT}},
};

extern const Rubric bola_rubric;

const Game bola9_game = {
    .id = "bola9",
    .title = "Bola 9",
    .min_players = BOLA_PLAYERS,
    .max_players = BOLA_PLAYERS,
    .options = options,
    .option_count = BOLA_OPTIONS,
    .choices = bola_choices,
    .choice_count = BOLA_DIRECTIONS,
    .layout = &bola_rack,
    .mechanics = &bola_mechanics,
    .solver = &bola_solver,
    .story = &bola_story,
    .look = &(
        const Look){.duration = bola_duration, .grid = bola_grid, .scene = bola_scene, .sounds = bola_sounds},
    .log = &bola_log,
    .rubric = RUBRIC(bola_rubric),
};
