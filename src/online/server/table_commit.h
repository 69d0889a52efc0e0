/* Settles a table after any change. The computer plays until a person is asked, or `best` lacks a plan, and
 * all is stored. If the disk refuses, the table goes back to what was last stored, so nobody is told of a
 * move that could be lost. Then the clock is set, and the attendance taken. The version grows if there is
 * something new to tell. */
#pragma once

#include "online/server/table.h"

bool table_commit(Table *table, Millis now, Text *error);
