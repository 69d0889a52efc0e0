#include "grader/exam/functions.h"

static unsigned set_of(int function) {
    return function == NO_FUNCTION ? 0 : BIT(function);
}

/* Each call that is told of takes time, so those that nothing reads get a name that no function has. */
TracedFunctions functions_to_trace(const Rubric *rubric) {
    const TextWatching *watching = rubric->watching.text;
    TracedFunctions traced = {.formula = rubric->formula ? rubric->formula->name : NULL};
    if (!rubric->functions || !watching) return traced;
    traced.with_probe = set_of(watching->showing_function) | set_of(watching->picking_function);
    traced.with_result = traced.with_probe | set_of(watching->die_function) | set_of(watching->spin_function);
    for (; rubric->functions[traced.count][0]; traced.count++) {
        bool is_read =
            (traced.with_result | set_of(watching->formula_function) | set_of(watching->layout_function)) &
            BIT(traced.count);
        traced.names[traced.count] = is_read ? rubric->functions[traced.count][0] : "?";
    }
    return traced;
}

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
    if (rubric->formula && context->reader.source == READ_FROM_ROWS &&
        !(context->evidence.columns_seen & BIT(rubric->formula->column)) && !context->is_disturbed)
        call_formula(context, rubric->formula);
}
