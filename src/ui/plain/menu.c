#include "ui/plain/menu.h"

#include "base/text/words.h"
#include "os/console.h"
#include "ui/plain/lines.h"

static void print_menu(const Menu *menu) {
    if (menu->error[0]) console_print_line(menu->error);
    console_print_line(text_printf(TEXT(menu->lang, TEXT_LINE), "\n%s", menu->title));
    console_print_wrapped(menu->note);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        Text *line = TEXT(menu->lang, TEXT_PARAGRAPH);
        text_printf(line, "  %c. %s", item->shortcut, item->label);
        if (item->value[0]) text_printf(line, ": %s", item->value);
        const char **details = word_split(item->detail, '\n');
        for (int i = 0; details[i] && *details[i]; i++) text_printf(line, ". %s", details[i]);
        free((void *)details);
        console_print_line(line->chars);
    }
}

void plain_show_message(const Menu *menu) {
    console_print_line(menu->error);
    console_flush();
}

static bool is_called(const MenuItem *item, const char *answer) {
    bool opens_rules = item->pick == PICK_PAGE && item->index == PAGE_RULES;
    return word_is(answer, (char[]){item->shortcut, '\0'}) || word_is(answer, item->label) ||
           (opens_rules && word_find(answer, WORDS("rules", "reglas")) >= 0);
}

static int find_item(const Menu *menu, const char *answer) {
    for (int i = 0; i < menu->count; i++)
        if (is_called(&menu->items[i], answer)) return i;
    return -1;
}

static Leave ask_for_value(Menu *menu, int index) {
    const MenuItem *item = &menu->items[index];
    Text *line = TEXT(menu->lang, TEXT_LINE);
    text_add(line, item->label);
    if (item->pick == PICK_RULE)
        text_printf(line, " (%s)",
                    option_add_allowed(TEXT(menu->lang, TEXT_LINE),
                                       &menu->form.setup.variant.game->options[item->index]));
    console_print_line(text_add(line, ":"));
    if (!lines_await(line)) return lines_break_off();
    menu_enter(menu, index, line->chars);
    return LEAVE_NOT;
}

Leave plain_run_menu(Menu *menu) {
    Leave leave = LEAVE_NOT;
    for (int item = 0; leave == LEAVE_NOT;) {
        Text *line = TEXT(menu->lang, TEXT_LINE);
        if (item >= 0) print_menu(menu);
        menu_say_choices(menu, line);
        console_print_line(line->chars);
        if (!lines_await(line)) return lines_break_off();
        if (word_is(line->chars, "q")) return LEAVE_TO_QUIT;
        item = find_item(menu, line->chars);
        if (item < 0) continue;
        bool takes_value = menu->items[item].kind == ITEM_FIELD || menu->items[item].pick == PICK_RULE;
        leave = takes_value ? ask_for_value(menu, item) : menu_activate(menu, item, +1);
    }
    return leave;
}
