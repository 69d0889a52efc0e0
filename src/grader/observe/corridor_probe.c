#include "grader/observe/corridor_probe.h"

#include "grader/observe/item_words.h"

#include <math.h>

enum { KINDS = 3, LONGEST = 100 };

const char *corridor_probe_answer(CorridorProbe *probe, const Record *record, Text *answer) {
    const Note *call = &record->notes[record->note_count - 1];
    const ProbePlan *plan = probe->plan;
    if (call->function != plan->function) return "";
    probe->first_note = record->note_count;
    for (int i = 0; i < TRACED_ARGUMENTS; i++) {
        int low = isnan(call->arguments[i]) ? 0 : (int)call->arguments[i], high = low;
        if (i == plan->state_argument) {
            low = plan->lowest_state;
            high = low + KINDS - 1;
        }
        if (i == plan->position_argument) {
            low = plan->first_cell + plan->shift;
            high = probe->length + plan->shift;
        }
        text_printf(text_then(answer, " "), "%d %d", low, high);
    }
    return answer->chars;
}

/* What the function said of one cell. */
typedef struct {
    bool has_answered, has_cell;
    uint32_t wording; /* a hash, without the cell's own number */
    unsigned named;   /* the kinds, as a set */
    int number;       /* one that could be a kind's; or 0 */
} Answer;

static void read_text(const CorridorProbe *probe, Span text, int cell, bool prints_cell, Answer *answer) {
    answer->named |= item_words_in(probe->game, probe->game->rubric->watching.text->item_column, text);
    bool may_be_the_cell = prints_cell;
    for (Token token = next_token(&text); token.kind != TOKEN_END; token = next_token(&text)) {
        int number = token.kind == TOKEN_NUMBER ? (int)strtol(token.plain, NULL, 10) : -1;
        if (may_be_the_cell && (number == cell || number == cell + probe->plan->shift)) {
            answer->has_cell = true;
            may_be_the_cell = false;
            continue;
        }
        if (token.kind == TOKEN_SIGN && token.hash == hash_add(EMPTY_HASH, (unsigned char)*token.plain))
            continue;
        answer->wording = hash_add(answer->wording, token.hash);
        if (number >= 1 && number <= KINDS) answer->number = number;
    }
}

static void read_answers(const CorridorProbe *probe, const Record *record, bool prints_cell,
                         Answer answers[LONGEST + 1]) {
    memset(answers, 0, (LONGEST + 1) * sizeof *answers);
    const TextWatching *watching = probe->game->rubric->watching.text;
    const Note *call = NULL;
    for (const Note *note = record->notes + probe->first_note; note < record->notes + record->note_count;
         note++) {
        if (note->kind < NOTE_CALL || note->function != probe->plan->function) continue;
        if (note->kind == NOTE_CALL) call = note;
        double cell = call ? call->arguments[probe->plan->position_argument] - (float)probe->plan->shift : 0;
        if (note->kind == NOTE_CALL || !cell_is_between(cell, 0, probe->length)) continue;
        Answer *answer = &answers[(int)cell];
        answer->has_answered = true;
        if (note->function == watching->showing_function) {
            read_text(probe, record_text(record, call->at, note->at), (int)cell, prints_cell, answer);
            read_text(probe, (Span){note->text, note->text + strlen(note->text)}, (int)cell, false, answer);
        } else if (cell_is_between(items_picked(probe->reading, probe->game, note->text), 1, KINDS)) {
            answer->named |= BIT((int)items_picked(probe->reading, probe->game, note->text));
            answer->wording = answer->named;
        }
    }
}

/* Most cells are empty. */
static const Answer *commonest_answer(const Answer answers[], int length) {
    const Answer *commonest = &answers[1];
    for (int cell = 1, most = 0; cell <= length; cell++) {
        int times = 0;
        for (int other = 1; other <= length; other++)
            times += answers[other].wording == answers[cell].wording;
        if (times > most) commonest = &answers[cell];
        most = max_int(most, times);
    }
    return commonest;
}

/* The cell where the function was first called may have lost its item by then, or be marked as visited. */
static void restore_first_cell(const CorridorProbe *probe, const Record *record, unsigned kinds[]) {
    const Note *call = &record->notes[probe->first_note - 1];
    double cell = call->arguments[probe->plan->position_argument] - (float)probe->plan->shift;
    if (!cell_is_between(cell, 1, probe->length) || kinds[(int)cell]) return;
    int counts[KINDS + 1] = {0};
    for (int other = 0; other <= probe->length; other++)
        for (int kind = 1; kind <= KINDS; kind++) counts[kind] += (kinds[other] & BIT(kind)) != 0;
    int picking = probe->game->rubric->watching.text->picking_function;
    bool may_be_hidden = call->function == picking;
    for (const Note *note = record->notes; note < call; note++)
        may_be_hidden |= note->kind == NOTE_RETURN && note->function == picking &&
                         items_picked(probe->reading, probe->game, note->text) != 0;
    for (int kind = 1; kind <= KINDS && may_be_hidden; kind++)
        if (counts[kind] + 1 == counts[kind % KINDS + 1] &&
            counts[kind] + 1 == counts[(kind + 1) % KINDS + 1])
            kinds[(int)cell] = BIT(kind);
}

SeenLayout *corridor_probe_read(const CorridorProbe *probe, const Record *record) {
    if (probe->first_note == 0 || probe->length > LONGEST) return NULL;
    /* A small cell's number could be a kind's, so the larger ones tell whether it is printed. */
    Answer answers[LONGEST + 1];
    read_answers(probe, record, true, answers);
    bool prints_cell = false;
    for (int cell = 2 * KINDS; cell <= probe->length; cell++) prints_cell |= answers[cell].has_cell;
    if (!prints_cell) read_answers(probe, record, false, answers);
    const Answer *empty = commonest_answer(answers, probe->length);
    unsigned kinds[LONGEST + 1] = {0}, all_kinds = 0;
    int first = probe->plan->first_cell;
    for (int cell = first; cell <= probe->length; cell++) {
        const Answer *answer = &answers[cell];
        kinds[cell] =
            answer->named &
            ~(count_bits(empty->named) == KINDS && answer->named != empty->named ? 0 : empty->named);
        if (!kinds[cell] && answer->wording != empty->wording && answer->number && !answer->named)
            kinds[cell] = BIT(answer->number);
        /* A program that counts from 0 has no cell with the last number, and may die of it. */
        bool is_an_end = cell <= 1 || cell >= probe->length - 1 + first;
        if ((!answer->has_answered && !(first == 0 && cell == probe->length)) ||
            (!kinds[cell] && answer->wording != empty->wording && !is_an_end))
            return NULL;
        all_kinds |= kinds[cell];
    }
    if (count_bits(all_kinds) < 2) return NULL;
    restore_first_cell(probe, record, kinds);
    SeenLayout *layout = allocate(1, sizeof *layout);
    for (int cell = first; cell <= probe->length; cell++)
        for (int kind = 1; kind <= KINDS && layout->count < MAX_THINGS; kind++)
            if (kinds[cell] & BIT(kind)) layout->things[layout->count++] = (Thing){kind, {cell, 0}};
    return layout;
}
