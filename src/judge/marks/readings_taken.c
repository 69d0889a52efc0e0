#include "judge/marks/readings_taken.h"

static void note(Mark *mark, Lang lang, const char *reading) {
    if (mark->status != MARK_PASSED) return;
    mark_add_line(
        mark, say(TEXT(lang, TEXT_PARAGRAPH), "Its own reading, which the assignment allows: %s", reading));
}

static const char *add_option(Text *text, const Option *option, int value) {
    text_printf(text, "%s, ", tr(text->lang, option->label));
    if (option->names)
        return text_printf(text, "%s (%s=%s).", tr(text->lang, option->name_labels[value]), option->key,
                           option->names[value]);
    return text_printf(text, "%d (%s=%d).", value, option->key, value);
}

void readings_taken_note(const Interpreted *interpreted, const Evidence *evidence, Lang lang, Marks *marks) {
    const Interpretation *best = &interpreted->best;
    const Game *game = best->variant.game;
    const Rubric *rubric = game->rubric;
    for (const Misreading *open = rubric->misreadings; open < rubric->misreadings + rubric->misreading_count;
         open++) {
        int value = best->variant.value[open->option];
        if (value == interpreted->asked.value[open->option]) continue;
        note(&marks->of[open->criterion], lang,
             add_option(TEXT(lang, TEXT_LINE), &game->options[open->option], value));
    }
    for (int i = 0; i < rubric->reading_count; i++)
        if ((best->amendments | evidence->readings_taken) & BIT(i))
            note(&marks->of[rubric->readings[i].criterion], lang, tr(lang, rubric->readings[i].what));
    if (best->shift != 0)
        note(&marks->of[rubric->numbering_criterion], lang,
             best->shift > 0 ? tr(lang, "It numbers each cell one lower.")
                             : tr(lang, "It numbers each cell one higher."));
}
