/* A simulation's results, for people and for programs. `asked` is more than was played if it was stopped. */
#pragma once

#include "analysis/simulation.h"
#include "engine/field.h"

void simulate_report_print(const Simulation *simulation, uint64_t asked, Lang lang);
Field *simulate_report_fields(const Simulation *simulation, uint64_t asked);
