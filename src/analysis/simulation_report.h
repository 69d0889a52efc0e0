/* A simulation's results: as a page of text for people, and as fields for `--json`, whose keys are promised.
 * `asked` is more than the games that were played if the user stopped it. */
#pragma once

#include "analysis/simulation.h"
#include "base/data/field.h"

void simulation_report_write(const Simulation *simulation, uint64_t asked, Text *text);
Field *simulation_report_fields(const Simulation *simulation, uint64_t asked);
