/* How a student's program is compiled, and run once for each game. In forking/ one helper lasts for the whole
 * exam, and forks. Windows has no fork, so in spawning/ each game starts the program again. */
#pragma once

#include "grader/run/kit.h"
#include "os/child.h"

typedef struct Launch Launch;

/* Whether programs can be put in a sandbox here. The error says what to do if not. */
bool launch_has_sandbox(Text *error);

/* Writes the helpers that only this way needs, and fills in the kit's Python and compilers. */
bool launch_equip(Kit *kit, Text *error);

/* Compiles and starts the program that is in `folder`, or returns NULL. The kit must have the
 * language's tool. Its sources end with NULL, and the
 * first is its main one. */
Launch *launch_start(const Kit *kit, Language language, const char *folder, const char *const sources[],
                     Text *error);

/* What starting one game may take. It is none of the student's doing, so an exam's time is longer by it. */
Millis launch_time_to_start(void);

/* As the calls of os/child.h. conversation.h lists the commands. */
void launch_command(Launch *launch, const char *line);
void launch_answer(Launch *launch, const char *line);
int launch_read(Launch *launch, char *bytes, int room, Millis timeout);
Activity launch_activity(const Launch *launch);

typedef enum { LAUNCH_GONE, LAUNCH_READY, LAUNCH_NOT_COMPILED, LAUNCH_LACKS_HEADER, LAUNCH_PLAYED } LaunchEnd;

/* What it means that launch_read gave CHILD_ENDED. After a game, `signal` is for child_signal_meaning. */
LaunchEnd launch_end(Launch *launch, int *signal);

/* Ends all that it started, and frees it. */
void launch_stop(Launch *launch);
