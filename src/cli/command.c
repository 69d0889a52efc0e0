/* The lists of commands and of flags. */
#include "cli/command.h"

extern const CliCommand play_command, rules_command, resume_command, replay_command, export_command;
extern const CliCommand check_command, grade_command, simulate_command, solve_command, review_command;
extern const CliCommand serve_command, join_command;

const CliCommand *const commands[] = {
    &play_command, &rules_command, &resume_command, &replay_command,   &export_command, &serve_command,
    &join_command, &check_command, &grade_command,  &simulate_command, &solve_command,  &review_command,
    NULL,
};

const FlagSpec flag_specs[FLAG_COUNT] = {
    [FLAG_RULE] = {"rule", N_("KEY=VALUE"),
                   N_("Change a rule; may be repeated. 'recreo rules GAME' lists them.")},
    [FLAG_PLAYERS] = {"players", "N", N_("How many play.")},
    [FLAG_SEATS] = {"seats", "A,B,...",
                    N_("Who plays each seat: human, random (Easy), cpu (Normal) or best (Hard).")},
    [FLAG_NAMES] = {"names", "A,B,...", N_("The players' names.")},
    [FLAG_SEED] = {"seed", "N",
                   N_("The same seed gives the same luck. By default it is random, except in grading.")},
    [FLAG_DICE] = {"dice", "6,3,1", N_("The first rolls; the seed gives the rest.")},
    [FLAG_RACK] = {"rack", "\"X,Y ...\"", N_("Where balls 1 to 9 start, in Bola 9.")},
    [FLAG_PRACTICE] = {"practice", NULL, N_("In Bola 9: no clock, and each aim drawn all the way.")},
    [FLAG_UI] = {"ui", N_("KIND"), N_("Where to play: terminal, plain (a dialogue in lines) or window.")},
    [FLAG_SPEED] = {"speed", N_("SPEED"), N_("The animation: slow, normal, fast or instant.")},
    [FLAG_SAVE] = {"save", N_("FILE"), N_("Keep the game in this file.")},
    [FLAG_FORCE] = {"force", NULL, N_("Let --save replace a file that exists.")},
    [FLAG_SERVER] = {"server", "URL", N_("Open a table on this server, for others to join.")},
    [FLAG_HINTS] = {"hints", NULL, N_("Allow hints and odds at that table.")},
    [FLAG_NAME] = {"name", N_("NAME"), N_("Your name at the table.")},
    [FLAG_WATCH] = {"watch", NULL, N_("Take no seat, and only watch.")},
    [FLAG_LAN] = {"lan", NULL, N_("Let other devices on your network in, and show the link as a QR code.")},
    [FLAG_PORT] = {"port", "N", N_("The port to listen on. By default 8620; 0 takes any free one.")},
    [FLAG_URL] = {"url", "URL", N_("The server's public address, behind a proxy.")},
    [FLAG_DIR] = {"dir", N_("FOLDER"), N_("Where to keep the tables.")},
    [FLAG_MOVE] = {"move", "N", N_("The position after this move; 0 is the start. By default, the last.")},
    [FLAG_GAMES] = {"games", "N",
                    N_("How many games to play. By default a million, or fewer with 'best' seats.")},
    [FLAG_THREADS] = {"threads", "N", N_("How many threads to use. By default, one for each core.")},
    [FLAG_SKIP] = {"skip", "K", N_("Start at the seed's game K, to share a run among machines.")},
    [FLAG_CSV] = {"csv", N_("FILE"), N_("Write the results as a sheet for a gradebook.")},
    [FLAG_SEPARATOR] = {"separator", N_("MARK"),
                        N_("What parts that sheet's cells: ',' (the default), ';' or tab.")},
    [FLAG_RECURSIVE] = {"recursive", NULL, N_("Look in the folders inside a folder too.")},
    [FLAG_PLOT] = {"plot", N_("FILE"), N_("Draw a chart: .svg, .png or .pdf.")},
    [FLAG_LENIENT] = {"lenient", NULL,
                      N_("The class had the original assignment: accept any consistent reading of a point "
                         "that it leaves open.")},
    [FLAG_POINTS] = {"points", "ID=N", N_("What a criterion is worth; may be repeated. By default, 5.")},
    [FLAG_ONE] = {"one", NULL, N_("A folder or a zip is one submission, and not a class.")},
    [FLAG_REPORT] = {"report", N_("FOLDER"), N_("Write a page for each student, and one for the class.")},
    [FLAG_WORKSHEET] = {"worksheet", N_("FILE"), N_("Fill in a copy of Moodle's grading worksheet.")},
    [FLAG_FORMAT] = {"format", "vpl|gradescope",
                     N_("Print one submission's marks as that autograder wants them.")},
    [FLAG_SHOW] = {"show", "N", N_("Print game N of one submission, with the answers that it was given.")},
    [FLAG_NO_SANDBOX] = {"no-sandbox", NULL,
                         N_("Run the programs with all your own rights. Only where nothing can be harmed.")},
    [FLAG_OUT] = {"out", N_("FILE.html"), N_("Write a handout to print, with the board and the criteria.")},
    [FLAG_JSON] = {"json", NULL, N_("Print the result as JSON.")},
    [FLAG_LANG] = {"lang", "es|en", N_("The language. By default, your system's.")},
    [FLAG_ASCII] = {"ascii", NULL, N_("Use only 7-bit characters.")},
    [FLAG_HELP] = {"help", NULL, N_("Show this help.")},
    [FLAG_VERSION] = {"version", NULL, N_("Show the version.")},
};
