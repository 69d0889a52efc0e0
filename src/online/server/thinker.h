/* Makes the choices of `best` for all of a server's tables, one table at a time. It works on copies, so it
 * can think in another thread while the tables go on.
 *
 * A solver's tables take megabytes, so no table keeps any. The thinker keeps the latest of each game, which
 * bounds the memory however many play. What a table gets is a plan of a few kilobytes. Where no chance comes
 * between the choices, as in Bola 9, the plan also has the replies to all that the rival can do in the next
 * few moves. */
#pragma once

#include "analysis/advisor.h"
#include "engine/match.h"

typedef struct Plan Plan;

/* The choice for the match's next step; or NO_ACTION. The plan may be NULL. */
int plan_find(const Plan *plan, const Match *match);

/* What has been solved for one variant and one layout. */
typedef struct {
    Rulebook book;
    Advisor advisor;
    uint64_t layout; /* a digest */
} Study;

enum { MAX_STUDIES = 4 };

/* It starts as zeros. */
typedef struct {
    Match match; /* a copy of the one that it is asked about */
    Plan *plan;  /* the answer. Whoever takes it frees it */
    Study studies[MAX_STUDIES];
} Thinker;

/* The match's next step must be a choice. */
void thinker_ask(Thinker *thinker, const Match *match);

/* Makes the plan. It touches nothing but the thinker. */
void thinker_think(Thinker *thinker);

void thinker_end(Thinker *thinker);
