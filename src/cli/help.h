#pragma once

#include "cli/command.h"

void help_print(const CliCommand *command, Lang lang);
