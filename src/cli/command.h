/* What a command is, and what it is given. Every flag of every command is in one list, and a command names
 * those that it takes. So the command line is checked, and the help is written, before any command runs. */
#pragma once

#include "base/text/text.h"

typedef enum { STATUS_OK, STATUS_NOT_LEGAL, STATUS_TROUBLE } Status;

typedef enum {
    FLAG_RULE,
    FLAG_LIVELY,
    FLAG_PLAYERS,
    FLAG_SEATS,
    FLAG_NAMES,
    FLAG_SEED,
    FLAG_DICE,
    FLAG_RACK,
    FLAG_PRACTICE,
    FLAG_UI,
    FLAG_SPEED,
    FLAG_SAVE,
    FLAG_FORCE,
    FLAG_SERVER,
    FLAG_HINTS,
    FLAG_NAME,
    FLAG_WATCH,
    FLAG_LAN,
    FLAG_PORT,
    FLAG_URL,
    FLAG_DIR,
    FLAG_CODES,
    FLAG_ONLINE,
    FLAG_MOVE,
    FLAG_GAMES,
    FLAG_THREADS,
    FLAG_SKIP,
    FLAG_RECURSIVE,
    FLAG_CSV,
    FLAG_SEPARATOR,
    FLAG_PLOT,
    FLAG_LENIENT,
    FLAG_STRICT,
    FLAG_POINTS,
    FLAG_ONE,
    FLAG_REPORT,
    FLAG_WORKSHEET,
    FLAG_FORMAT,
    FLAG_SHOW,
    FLAG_NO_SANDBOX,
    FLAG_AGAIN,
    FLAG_STUDENT,
    FLAG_SET,
    FLAG_ADJUST,
    FLAG_REASON,
    FLAG_COMMENT,
    FLAG_TEAM,
    FLAG_SCALE,
    FLAG_PASS,
    FLAG_PAGES,
    FLAG_REPLACE,
    FLAG_OUT,
    FLAG_JSON,
    /* Every command takes the rest. */
    FLAG_LANG,
    FLAG_ASCII,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

#define TAKES(flag) (UINT64_C(1) << (flag))

typedef struct {
    const char *name;
    const char *value, *meaning; /* to translate; `value` is NULL for a flag that takes none */
} FlagSpec;

extern const FlagSpec flag_specs[FLAG_COUNT];

typedef struct {
    Lang lang;
    char **argv;                   /* as the program got them */
    const char *value[FLAG_COUNT]; /* the last one given; "" for a flag that takes none; NULL if absent */
    const char **rules, **points, **sets, **operands;
    int rule_count, points_count, set_count, operand_count;
} Arguments;

typedef struct {
    const char *name;               /* translated only to recognise a guess in Spanish */
    const char *operands, *summary; /* to translate */
    const char *example;
    int fewest_operands, most_operands;
    uint64_t flags;
    /* Whatever it says in `error` is printed for it. */
    Status (*run)(const Arguments *arguments, Text *error);
} CliCommand;

static inline bool command_takes(const CliCommand *command, Flag flag) {
    if (flag == FLAG_LIVELY) flag = FLAG_RULE; /* it only stands for a rule */
    return flag >= FLAG_LANG || (command->flags & TAKES(flag));
}
