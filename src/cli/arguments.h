/* Reads the command line. Flags may come anywhere, and must be spelt in full. Each refusal says what to
 * type instead. */
#pragma once

#include "cli/command.h"

/* Sorts it into flags and operands. It reads on past a fault, so that the language is known; `error` gets the
 * first. Free the result even then. */
bool arguments_parse(Arguments *arguments, int argc, char **argv, Text *error);
void arguments_free(Arguments *arguments);

bool arguments_suit(const Arguments *arguments, const CliCommand *command, Text *error);

/* Leaves `number` as it is when the flag is absent. */
bool arguments_number(const Arguments *arguments, Flag flag, uint64_t low, uint64_t high, uint64_t *number,
                      Text *error);
