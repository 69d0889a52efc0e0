/* The keys that work now, on one row. Where it is short, the least needed lose their labels, and then their
 * places: the help lists them all. */
#include "ui/terminal/parts.h"

enum { GAP = 2 };

static const Verb least_needed[] = {DO_FASTER, DO_SLOWER,   DO_PAUSE, DO_REDO, DO_FIRST,
                                    DO_LAST,   DO_AUTOPLAY, DO_ODDS,  DO_HELP, DO_UNDO};

static bool is_among_least_needed(Verb verb, int count) {
    for (int i = 0; i < min_int(count, COUNT(least_needed)); i++)
        if (least_needed[i] == verb) return true;
    return false;
}

/* `brevity` counts the steps taken to save room. The first ten each drop a label, and the next ten a key. */

/* What follows a button's key. Keys with symbols share one label, after the last. */
static const char *add_label(Text *text, const Panel *panel, const Button *button, int brevity) {
    if (button->symbol && button + 1 < panel->buttons + panel->button_count && button[1].symbol) return "";
    if (is_among_least_needed(button->command.verb, brevity)) return "";
    return text_printf(text, " %s", button->symbol ? panel->choosing : button->label);
}

/* Returns the columns that they need. A row of no height only measures them. */
static int place_keys(Area row, const Panel *panel, int brevity) {
    int needed = 0;
    for (const Button *button = panel->buttons; button < panel->buttons + panel->button_count; button++) {
        if (!button->enabled || is_among_least_needed(button->command.verb, brevity - COUNT(least_needed)))
            continue;
        const char *label = add_label(TEXT(LANG_EN, TEXT_WORD), panel, button, brevity);
        bool runs_on = !*label && (button->symbol || button->command.verb == DO_FASTER);
        write_left(area_take_left(&row, utf8_width(button->key)), button->key, strong_pen);
        write_left(area_take_left(&row, utf8_width(label)), label, plain_pen);
        area_take_left(&row, runs_on ? 0 : GAP);
        needed += utf8_width(button->key) + utf8_width(label) + (runs_on ? 0 : GAP);
    }
    return needed - GAP;
}

void write_keys(Area row, const Panel *panel) {
    int brevity = 0;
    /* Faster and slower go together. */
    while (brevity < 2 * COUNT(least_needed) && place_keys((Area){0}, panel, brevity) > row.width)
        brevity += brevity % COUNT(least_needed) == 0 ? 2 : 1;
    place_keys(row, panel, brevity);
}
