/* A simulation's results, for people and for programs. `asked` is more than was played if it was stopped. */
#pragma once

#include "analysis/simulation.h"
#include "base/data/field.h"

void simulation_report_write(const Simulation *simulation, uint64_t asked, Text *text);
Field *simulation_report_fields(const Simulation *simulation, uint64_t asked);
