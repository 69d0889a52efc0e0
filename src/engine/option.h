/* One rule that can be changed. Each game has one table of these, and the command line, the help, the menus,
 * saves and the referee all read it. An option's value is a number, or an index into its names.
 *
 * A new option's default must play exactly as the game did without it. Seeds depend on that, and so do the
 * saves that were written before it, which do not name it. */
#pragma once

enum { MAX_OPTIONS = 12 };

/* The options that the controller and the referee must know by their meaning. */
typedef enum { ROLE_NONE, ROLE_MOVE_LIMIT, ROLE_GAME_SECONDS, ROLE_TURN_SECONDS, ROLE_SPARE_DICE } OptionRole;

typedef struct {
    const char *key;
    const char *label, *meaning; /* to translate */
    /* A named option's value is an index into these two lists, and its default is 0. */
    const char *const *names, *const *name_labels;
    int low, high, usual; /* a number's range and its default */
    int stride;           /* between allowed numbers, if not 1 */
    int nudge;            /* how far a menu's arrow moves it, if not one stride */
    OptionRole role;
    int lively; /* its value under the lively rules; 0 if they leave it alone */
} Option;
