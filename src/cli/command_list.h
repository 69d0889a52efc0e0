/* The list of commands. A new command is a file that defines a CliCommand, and a place in command_list.c. */
#pragma once

#include "cli/command.h"

/* Ended by NULL. The menu is what runs when none is named. */
extern const CliCommand *const commands[];
extern const CliCommand menu_command;

/* Takes the command's name off the operands. NULL if there is no such command. */
const CliCommand *command_list_take(Arguments *arguments, Text *error);
