#include "grader/exam/functions.h"

static void call_formula(ExamContext *context, const Formula *formula) {
    static const FormulaCall calls[MAX_FORMULA_CALLS] = {{{1, 2, 3}}, {{4, 1, 2}}, {{2, 5, 1}},
                                                         {{3, 0, 0}}, {{0, 3, 0}}, {{0, 0, 3}}};
    Observations *seen = &context->seen;
    Mentions mentions = program_mentions(context->program, formula->name);
    if (mentions.definitions == 0 || mentions.uses == 0) return;
    memcpy(seen->calls, calls, sizeof calls);
    for (FormulaCall *call = seen->calls; call < seen->calls + MAX_FORMULA_CALLS; call++)
        if (!conversation_call(&context->conversation, mentions.spelling, call->arguments, &call->result))
            return;
    seen->call_count = MAX_FORMULA_CALLS;
}

void functions_observe(ExamContext *context) {
    const Rubric *rubric = context->terms->variant.game->rubric;
    for (int i = 0; rubric->functions && rubric->functions[i][0]; i++) {
        Mentions mentions = program_mentions(context->program, rubric->functions[i][0]);
        context->seen.functions[i] = (FunctionUse){mentions.definitions > 0, mentions.uses > 0};
    }
    if (rubric->formula && !(context->evidence.columns_seen & BIT(rubric->formula->column)) &&
        !context->is_disturbed)
        call_formula(context, rubric->formula);
}
