/* The faults of Bola 9 that no one shot proves, and all the shots on a student's own table do. */
#pragma once

#include "games/bola9/rubric_parts.h"
#include "games/bola9/shots_seen.h"

Finding totals_conclude(const BolaRules *rules, const ShotTotals *totals, int criterion, Text *why);
