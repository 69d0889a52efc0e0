/* Tells servers of the seats that were left while they could not be reached. Each such seat's file says so,
 * and a thread tries again every few seconds. What is still untold when Recreo closes is told the next time
 * that it opens its menu or goes to a table. */
#pragma once

#include "os/task.h"

/* It returns once all are told, or when it is asked to. It needs no context. */
TaskWork departures_tell;
