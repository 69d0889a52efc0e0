#include "grader/final/adjustment.h"

#include "base/text/words.h"

#include <math.h>

enum { MOST_PERCENT = 100, MOST_POINTS = 1000 };

bool adjustment_parse(Adjustment *adjustment, const char *typed, Text *error) {
    Text *packed = TEXT(LANG_EN, TEXT_WORD);
    for (const char *at = typed; *at; at++)
        if (*at != ' ') text_add_part(packed, at, 1);
    char *number = packed->chars;
    Adjustment read = {.is_percent = packed->length > 0 && number[packed->length - 1] == '%'};
    if (read.is_percent) number[packed->length - 1] = '\0';
    bool has_sign = *number == '-' || *number == '+';
    bool is_number = packed->length == 0 || decimal_parse(number + has_sign, &read.amount);
    if (!is_number || (!has_sign && read.amount > 0) ||
        read.amount > (read.is_percent ? MOST_PERCENT : MOST_POINTS))
        return refuse(error,
                      "An adjustment has a sign, and points or a percentage up to 100, as in -2 or "
                      "-10%%. '%s' is not one.",
                      SAFE(typed));
    if (*number == '-') read.amount = -read.amount;
    *adjustment = read;
    return true;
}

const char *adjustment_add(Text *text, Adjustment adjustment) {
    if (adjustment.amount == 0) return text->chars;
    return text_printf(text, "%+g%s", adjustment.amount, adjustment.is_percent ? "%" : "");
}

double adjustment_apply(Adjustment adjustment, double earned, double most) {
    double change = adjustment.is_percent ? earned * adjustment.amount / 100 : adjustment.amount;
    return fmax(0, fmin(earned + change, most));
}
