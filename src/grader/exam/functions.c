#include "grader/exam/functions.h"

/* In bytes. Each name costs a pass over its file. */
enum { MOST_NAMES_KEPT = 2048 };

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

/* A name before a bracket may be a function's, unless it is one of the languages' own. */
static int count_defined_in(const char *code, Language language, Text *known) {
    int count = 0;
    for (const char *at = code; *at;) {
        size_t length = source_name_length(at);
        const char *name = text_add_part(TEXT(LANG_EN, TEXT_WORD), at, length);
        at += length > 0 ? length : 1;
        if (length == 0 || at[strspn(at, " ")] != '(' ||
            word_find(name, WORDS("main", "if", "for", "while", "switch", "catch", "__init__")) >= 0)
            continue;
        const char *entry = text_printf(TEXT(LANG_EN, TEXT_LINE), "(%s)", name);
        if (known->length > MOST_NAMES_KEPT || strstr(known->chars, entry)) continue;
        text_add(known, entry);
        Mentions mentions = {0};
        source_count_mentions(code, language, name, &mentions);
        count += mentions.definitions > 0;
    }
    return count;
}

static int count_defined(const Program *program) {
    int count = 0;
    Text known = text_new(LANG_EN);
    for (const File *file = program->files.list; file < program->files.list + program->files.count; file++) {
        if (!source_has_ending(file->name)) continue;
        char *code = source_code(file->bytes.data, program->language);
        count += count_defined_in(code, program->language, text_clear(&known));
        free(code);
    }
    text_free(&known);
    return count;
}

void functions_observe(ExamContext *context) {
    const Rubric *rubric = context->terms->variant.game->rubric;
    int found_less_missing = 0;
    for (int i = 0; rubric->functions && rubric->functions[i][0]; i++) {
        Mentions mentions = program_mentions(context->program, rubric->functions[i][0]);
        context->seen.functions[i] = (FunctionUse){mentions.definitions > 0, mentions.uses > 0};
        found_less_missing += mentions.definitions > 0 ? 1 : -1;
    }
    if (found_less_missing < 0) context->seen.defined_functions = count_defined(context->program);
    if (rubric->formula && context->reader.source == READ_FROM_ROWS &&
        !(context->evidence.columns_seen & BIT(rubric->formula->column)) && !context->is_disturbed)
        call_formula(context, rubric->formula);
}
