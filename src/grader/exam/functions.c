#include "grader/exam/functions.h"

static void call_formula(Sitting *sitting, const Formula *formula) {
    static const FormulaCall calls[MAX_FORMULA_CALLS] = {{{1, 2, 3}}, {{4, 1, 2}}, {{2, 5, 1}},
                                                         {{3, 0, 0}}, {{0, 3, 0}}, {{0, 0, 3}}};
    Observations *seen = &sitting->seen;
    Mentions mentions = program_mentions(sitting->program, formula->name);
    if (mentions.definitions == 0 || mentions.uses == 0) return;
    memcpy(seen->calls, calls, sizeof calls);
    for (FormulaCall *call = seen->calls; call < seen->calls + MAX_FORMULA_CALLS; call++)
        if (!conversation_call(&sitting->conversation, mentions.spelling, call->arguments, &call->result))
            return;
    seen->call_count = MAX_FORMULA_CALLS;
}

void functions_observe(Sitting *sitting) {
    const Rubric *rubric = sitting->terms->variant.game->rubric;
    for (int i = 0; rubric->functions && rubric->functions[i][0]; i++) {
        Mentions mentions = program_mentions(sitting->program, rubric->functions[i][0]);
        sitting->seen.functions[i] = (FunctionUse){mentions.definitions > 0, mentions.uses > 0};
    }
    if (rubric->formula && !(sitting->evidence.columns_seen & BIT(rubric->formula->column)) &&
        !sitting->is_disturbed)
        call_formula(sitting, rubric->formula);
}
