#include "judge/referee/series_message.h"

#include "base/text/utf8.h"
#include "judge/log/reader.h"
#include "judge/log/writer.h"
#include "judge/referee/readings.h"
#include "judge/referee/trial_message.h"

#define NEXT(text) text_then((text), " ")

static void add_span(Text *text, Span span) {
    size_t length = (size_t)(span.end - span.start);
    text_add_safely(text, text_add_part(TEXT(LANG_EN, TEXT_LINE), span.start, length));
}

void series_quote_line(const Log *log, int index, Text *text) {
    enum { MOST_BEFORE = 40 };
    const char *cells = log->text + log->sources[index].offset, *start = cells;
    while (start > log->text && start[-1] != '\n' && cells - start < MOST_BEFORE) start--;
    if (start > log->text && start[-1] != '\n') text_add(text, "…");
    while (utf8_is_continuation(*start)) start++;
    add_span(text, (Span){start, cells + strcspn(cells, "\n")});
}

static void tell_fault(const Reading *reading, const GameRows *rows, const Trial *trial, Text *text) {
    const Log *log = reading->log;
    Quotes quotes = {0};
    Cells cells = log_cells(log, rows->end);
    for (int column = 0; column < MAX_COLUMNS; column++)
        add_span(TEXT_IN(LANG_EN, quotes.cells[column]), cells.spelling[column]);
    int rival_row = trial->rival_moves[trial->nearest.player].row;
    if (trial->end_row)
        say(TEXT_IN(text->lang, quotes.end), "line %d", log_line(log, rows->first + trial->end_row - 1));
    if (rival_row)
        say(TEXT_IN(text->lang, quotes.rival), "line %d", log_line(log, rows->first + rival_row - 1));

    Text *fault = TEXT(text->lang, TEXT_PARAGRAPH);
    trial_tell_fault(trial, &quotes, fault);
    text_add(NEXT(text), fault->chars);
    if (readings_suggest_numbering(reading, rows, trial))
        say(NEXT(text), "Check the numbering. %s", tr(text->lang, log->game->log->legend));
}

static const char *add_change(Text *text, const Game *game, Change change, bool has_commands) {
    const Option *option = &game->options[change.option];
    if (has_commands) return change_add(text, game, change);
    return text_printf(text, "“%s: %s”", tr(text->lang, option->label),
                       tr(text->lang, option->name_labels[change.value]));
}

static void tell_legal_with(const Verdict *verdict, bool has_commands, Text *text) {
    Text *list = TEXT(text->lang, TEXT_PARAGRAPH);
    for (int i = 0; i < verdict->legal_with.count; i++) {
        text_add(text_then(list, has_commands ? " " : ", "), has_commands ? "--rule " : "");
        add_change(list, verdict->game, verdict->legal_with.list[i], has_commands);
    }
    if (list->length > 0)
        say(NEXT(text),
            "The program may follow another reading of the rules, since no row would be wrong with %s.",
            list->chars);
}

static void tell_untested(const Verdict *verdict, bool has_commands, Text *text) {
    Text *list = TEXT(text->lang, TEXT_PARAGRAPH);
    int count = verdict->untested.count;
    for (int i = 0; i < count; i++) {
        Text *change = TEXT(text->lang, TEXT_LINE);
        add_change(change, verdict->game, verdict->untested.list[i], has_commands);
        text_add_alternative(list, change->chars, i, count);
    }
    if (count > 0)
        say_count(NEXT(text), "It would be just as legal with %s, so it does not test that rule.",
                  "It would be just as legal with %s, so it does not test those rules.", count, list->chars);
}

static void tell_games(const Series *series, Text *text) {
    if (series->games == 1) return;
    if (series->last.fault != FAULT_NONE)
        say(NEXT(text), "This is game %d of the log.", series->games);
    else
        say(NEXT(text), "The log holds %d games.", series->games);
    if (series->broken_off > 0)
        say_count(NEXT(text), "%d was broken off for a fresh start.", "%d were broken off for a fresh start.",
                  series->broken_off, series->broken_off);
    if (series->last.fault == FAULT_NONE) say(NEXT(text), "In the last:");
}

void series_tell(const Reading *reading, const Series *series, const Trial *trial, const Verdict *verdict,
                 bool has_commands, Text *text) {
    if (series->last.fault == FAULT_NONE)
        say_count(text, "%d legal move.", "%d legal moves.", series->moves, series->moves);
    tell_games(series, text);
    if (series->last.fault != FAULT_NONE) {
        tell_fault(reading, &series->last, trial, text);
        tell_legal_with(verdict, has_commands, text);
    } else if (verdict->kind == VERDICT_UNFINISHED && strstr(reading->log->text, LOG_ENDED_EARLY)) {
        say(NEXT(text), "Then the game was resigned or ended early, so these moves give no result.");
    } else {
        trial_tell_ending(trial, text);
        if (series->cut)
            say(NEXT(text), "Line %d is cut short, and was not checked.",
                log_line(reading->log, series->last.end));
        tell_untested(verdict, has_commands, text);
        if (series_is_ok(series) && series->games == 1) trial_tell_unseen(trial, text);
    }
    if (reading->log->first_player == 0) say(NEXT(text), "(This log counts players from 0.)");
}
