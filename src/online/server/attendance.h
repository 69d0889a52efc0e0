/* Who is at a table, and whose seat may go to the computer. A person is away when no request has come from
 * them for a few seconds, and can be replaced after a minute. So can one who is connected, and keeps other
 * people waiting for a minute on their own turn. They are warned first. */
#pragma once

#include "online/server/table.h"

/* Writes it into the table's state, and brings `due` forward to when it will next change by itself. Returns
 * whether it has changed. */
bool attendance_take(Table *table, Millis now);
