/* What to do now, and what there is to read about it. */
#include "ui/picture/lettering.h"
#include "ui/window/parts.h"

#include <math.h>

enum { PADDING = 14, INSET = 8, PROMPT_SIZE = 17, MESSAGE_SIZE = 15, CLOCK_HEIGHT = 30 };

static bool speaks_of_clock(const Panel *panel) {
    return panel->countdown[0] || (panel->clock_note[0] && panel->message.kind != MESSAGE_OPENING);
}

static void draw_clock_note(Scene *scene, Box box, const Panel *panel) {
    bool urgent = panel->countdown[0];
    scene_box(scene, box, INSET, filled(urgent ? INK_ALERT : INK_PAGE));
    TextStyle type = bold_type(urgent ? INK_ON_ACCENT : INK_MUTED, MESSAGE_SIZE);
    const char *words = urgent ? panel->countdown : panel->clock_note;
    scene_text(scene, box_inset(box, INSET, 0), words, aligned(type, ALIGN_CENTRE));
}

static double message_height(const Message *message, double width) {
    double inset = message->kind == MESSAGE_NOTICE ? 2 * INSET : 0;
    return widget_paragraphs_height(message->text, plain_type(INK_TEXT, MESSAGE_SIZE), width - inset) + inset;
}

static void draw_message(Scene *scene, Box box, const Message *message) {
    if (message->kind != MESSAGE_NOTICE) {
        widget_paragraphs(scene, box, message->text, plain_type(INK_MUTED, MESSAGE_SIZE));
        return;
    }
    box.height = fmin(box.height, message_height(message, box.width));
    scene_box(scene, box, INSET, filled(INK_YELLOW_SOFT));
    widget_paragraphs(scene, box_inset(box, INSET, INSET), message->text,
                      plain_type(INK_BLACK, MESSAGE_SIZE));
}

double part_story_height(const Panel *panel, double width) {
    width -= 2 * PADDING;
    double prompt_height = lettering_height(panel->prompt, bold_type(INK_TEXT, PROMPT_SIZE), width);
    int clock_height = speaks_of_clock(panel) ? CLOCK_HEIGHT + INSET : 0;
    return 2 * PADDING + prompt_height + GAP + message_height(&panel->message, width) + clock_height;
}

void part_story(Scene *scene, Box card, const Panel *panel) {
    enum { LONG_CARD = 560, SMALL_PROMPT_SIZE = 14 };
    widget_card(scene, card, INK_NONE);
    Box inside = box_inset(card, PADDING, PADDING - 2);
    if (card.width >= LONG_CARD && card.height < card.width / 4) {
        Box prompt = cut_left(&inside, 0.33 * inside.width, PADDING);
        if (speaks_of_clock(panel)) draw_clock_note(scene, cut_bottom(&prompt, CLOCK_HEIGHT, 4), panel);
        widget_paragraphs(scene, prompt, panel->prompt, bold_type(INK_TEXT, PROMPT_SIZE));
    } else {
        bool crowded = part_story_height(panel, card.width) > card.height + 1;
        int size = crowded ? SMALL_PROMPT_SIZE : PROMPT_SIZE;
        widget_lines(scene, &inside, panel->prompt, bold_type(INK_TEXT, size));
        if (speaks_of_clock(panel)) draw_clock_note(scene, cut_bottom(&inside, CLOCK_HEIGHT, INSET), panel);
    }
    draw_message(scene, inside, &panel->message);
}
