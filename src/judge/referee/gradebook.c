#include "judge/referee/gradebook.h"

#include "base/data/csv.h"

/* Scripts may count columns, so a new one goes at the end. */
static const char *const headings[] = {"file", "status",     "moves",   "winner",
                                       "line", "legal_with", "message", "game"};

/* Every release's sheet begins with so many of them. */
enum { FIRST_HEADINGS = 7 };

static void add_cell(Csv *csv, const Field *field) {
    if (field && field->kind == FIELD_NUMBER) {
        csv_add_number(csv, field->number);
        return;
    }
    Text cell = text_new(LANG_EN);
    if (field && field->text) text_add(&cell, field->text);
    for (const Field *item = field ? field->first : NULL; item; item = item->next)
        if (item->text) text_add(text_then(&cell, " "), item->text);
    csv_add(csv, cell.chars);
    text_free(&cell);
}

char *gradebook_write(const Field *verdicts, char separator) {
    Csv csv = csv_new(separator);
    for (int i = 0; i < COUNT(headings); i++) csv_add(&csv, headings[i]);
    csv_end_row(&csv);
    FOR_EACH_FIELD(verdict, verdicts) {
        for (int i = 0; i < COUNT(headings); i++) add_cell(&csv, field_find(verdict, headings[i]));
        csv_end_row(&csv);
    }
    return csv_finish(&csv);
}

bool gradebook_recognise(const char *text) {
    for (int i = 0; i < FIRST_HEADINGS; i++) {
        text += strspn(text, "\",;\t");
        if (!text_starts_with(text, headings[i])) return false;
        text += strlen(headings[i]);
    }
    return true;
}
