/* Prints a command's help, from its description and its flags. */
#pragma once

#include "cli/command.h"

void help_print(const CliCommand *command, Lang lang);
