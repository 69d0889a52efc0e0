#include "cli/progress.h"

#include "base/text/utf8.h"
#include "os/console.h"

#include <math.h>

enum { QUIET_MILLISECONDS = 500, BAR_COLUMNS = 24 };

/* The terminal echoes Ctrl-C as "^C", after the bar. */
enum { ECHO_COLUMNS = 2 };

Progress progress_start(Lang lang) {
    return (Progress){.lang = lang, .began = time_now(), .wanted = console_has_status_line()};
}

static void add_duration(Text *text, double seconds) {
    if (seconds < 100)
        text_printf(text, "%.0f s", ceil(seconds));
    else if (seconds < 100 * 60)
        text_printf(text, "%.0f min", seconds / 60);
    else
        text_printf(text, "%.0f h", seconds / 3600);
}

void progress_show(Progress *progress, double share) {
    Millis spent = time_now() - progress->began;
    if (!progress->wanted || spent < QUIET_MILLISECONDS) return;
    Text *line = TEXT(progress->lang, TEXT_LINE);
    Text *left = TEXT(progress->lang, TEXT_WORD);
    for (int column = 1; column <= BAR_COLUMNS; column++)
        text_add(line, column <= share * BAR_COLUMNS ? "█" : "░");
    add_duration(left, (double)spent / 1000 * (1 - share) / share);
    say(line, " %3d %%, %s left. Ctrl-C stops and reports.", (int)(100 * share), left->chars);

    progress->shown_columns = max_int(progress->shown_columns, utf8_width(line->chars));
    const char *padded = text_add_padded(TEXT(LANG_EN, TEXT_LINE), line->chars, progress->shown_columns);
    console_show_status(padded);
}

void progress_end(Progress *progress) {
    if (progress->shown_columns == 0) return;
    const char *blanks =
        text_add_padded(TEXT(LANG_EN, TEXT_LINE), "", progress->shown_columns + ECHO_COLUMNS);
    console_show_status(blanks);
    console_show_status("");
    progress->shown_columns = 0;
}
