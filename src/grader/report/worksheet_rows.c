#include "grader/report/worksheet_rows.h"

#include "base/text/utf8.h"
#include "base/text/words.h"
#include "grader/final/team.h"

static const char digits[] = "0123456789";

/* The length of an HTML entity's name at this place, or 0. */
static size_t measure_entity(const char *at) {
    static const char *const entities[] = {"amp;", "lt;", "gt;", "quot;"};
    for (int i = 0; i < COUNT(entities); i++)
        if (text_starts_with(at, entities[i])) return strlen(entities[i]);
    return 0;
}

static bool is_one_of(uint32_t character, const char *ascii) {
    return character < 0x80 && strchr(ascii, (char)character);
}

/* What is left of a name once Moodle has made a file's name of it. Underscores become spaces, and some signs
 * go. It writes "&" as "&amp;" first, which leaves "amp;" behind. Several dots become one. */
static const char *add_cleaned(Text *cleaned, const char *name) {
    enum { NO_BREAK_SPACE = 0xA0 };
    bool wants_space = false;
    for (const char *at = name + measure_entity(name); *at; at += measure_entity(at)) {
        uint32_t character = utf8_next(&at);
        bool is_dropped = is_one_of(character, "&<>\"`|':\\/") || (character == '.' && *at == '.');
        if (is_one_of(character, " _\t\n") || character == NO_BREAK_SPACE) {
            wants_space = cleaned->length > 0;
        } else if (!is_dropped) {
            if (wants_space) text_add(cleaned, " ");
            text_add_character(cleaned, character);
            wants_space = false;
        }
    }
    return cleaned->chars;
}

#define CLEANED(name) add_cleaned(TEXT(LANG_EN, TEXT_LINE), (name))

static bool share_a_word(const char *a, const char *b) {
    const char **first = word_split(a, ' ');
    const char **second = word_split(b, ' ');
    bool found = false;
    for (int i = 0; first[i]; i++) {
        for (int j = 0; second[j]; j++) {
            /* As in "Paz, Ana". */
            const char *word = text_add_part(TEXT(LANG_EN, TEXT_LINE), second[j], strcspn(second[j], ","));
            const char *other = text_add_part(TEXT(LANG_EN, TEXT_LINE), first[i], strcspn(first[i], ","));
            found |= strlen(word) > 1 && word_is(word, other);
        }
    }
    free((void *)first);
    free((void *)second);
    return found;
}

static bool ends_with_words(const char *text, const char *words) {
    for (; *words && *text; text++)
        if (word_is(text, words)) return true;
    return false;
}

typedef bool Test(const Worksheet *worksheet, int row, const Student *student);

static const char *cell_of(const Worksheet *worksheet, int row, int column) {
    return spreadsheet_cell(&worksheet->sheet, row, column);
}

static bool is_in_team(const Worksheet *worksheet, int row, const Student *student) {
    const char *group = CLEANED(cell_of(worksheet, row, worksheet->group));
    return *group && strcmp(group, CLEANED(student->name)) == 0;
}

/* macOS writes an accent apart from its letter, and a teacher may have typed the name. */
static bool is_in_team_of_like_name(const Worksheet *worksheet, int row, const Student *student) {
    const char *group = CLEANED(cell_of(worksheet, row, worksheet->group));
    return *group && word_is(group, CLEANED(student->name));
}

/* The identifier is "Participant 123", in the site's language. With blind marking, so is the folder's name.
 */
static bool is_participant(const Worksheet *worksheet, int row, const Student *student) {
    const char *identifier = cell_of(worksheet, row, worksheet->identifier);
    size_t label_length = strcspn(identifier, digits);
    const char *number = identifier + label_length;
    number = text_add_part(TEXT(LANG_EN, TEXT_WORD), number, strspn(number, digits));
    if (student->platform != PLATFORM_MOODLE || !*number || strcmp(number, student->id) != 0) return false;

    const char *label = CLEANED(text_add_part(TEXT(LANG_EN, TEXT_WORD), identifier, label_length));
    const char *in_folder = CLEANED(student->name);
    const char *in_row = CLEANED(cell_of(worksheet, row, worksheet->name));
    if (word_is(in_folder, label)) return true;
    /* Old versions hand a team's files to each member, as "Team-Ana Paz". */
    if (worksheet->group != NO_SUCH_COLUMN) return ends_with_words(in_folder, in_row);
    return !*in_row || share_a_word(in_folder, in_row);
}

/* For work that came by other means, in a file with the student's full name. */
static bool has_full_name(const Worksheet *worksheet, int row, const Student *student) {
    const char *in_row = CLEANED(cell_of(worksheet, row, worksheet->name));
    return student->platform == PLATFORM_NONE && *in_row && word_is(in_row, CLEANED(student->name));
}

/* A member's "name" is the line that the teacher confirmed, which may have their number too. */
static bool is_member(const Worksheet *worksheet, int row, const Student *member) {
    return team_is_same_person(member->name, cell_of(worksheet, row, worksheet->name)) ||
           team_is_same_person(member->name, cell_of(worksheet, row, worksheet->id_number));
}

typedef struct {
    Test *fits;
    bool finds_team;
} Way;

/* Each list is tried in order, until one of them finds a row. */
static const Way ways_to_group[] = {{is_in_team, true}, {is_in_team_of_like_name, true}, {0}};
static const Way ways_to_student[] = {{is_participant}, {has_full_name}, {0}};
static const Way ways_to_member[] = {{has_full_name}, {is_member}, {0}};

/* The rows that one submission fits, or one member of its team. */
typedef struct {
    const WorksheetMark *mark;
    const char *who; /* the submission's file, or the member */
    int count;
    int *rows;
    bool is_ambiguous; /* they are not one person's, nor one team's */
} Claim;

static void find_rows(Claim *claim, const Worksheet *worksheet, const Student *student, const Way ways[]) {
    for (const Way *way = ways; way->fits && claim->count == 0; way++) {
        for (int row = worksheet->sheet.header + 1; row < worksheet->sheet.count; row++) {
            if (!way->fits(worksheet, row, student)) continue;
            claim->rows = reallocate(claim->rows, (size_t)claim->count + 1, sizeof *claim->rows);
            claim->rows[claim->count++] = row;
            bool is_same_team =
                way->finds_team && strcmp(cell_of(worksheet, row, worksheet->group),
                                          cell_of(worksheet, claim->rows[0], worksheet->group)) == 0;
            claim->is_ambiguous |= claim->count > 1 && !is_same_team;
        }
    }
}

Field *worksheet_rows_group(const Worksheet *worksheet, const Student *student) {
    Claim claim = {0};
    if (worksheet->group != NO_SUCH_COLUMN) find_rows(&claim, worksheet, student, ways_to_group);
    Field *names = claim.count > 0 && !claim.is_ambiguous ? field_add(NULL, NULL, FIELD_LIST) : NULL;
    int column = worksheet->name != NO_SUCH_COLUMN ? worksheet->name : worksheet->identifier;
    for (int i = 0; names && i < claim.count; i++)
        field_add_text(names, NULL, cell_of(worksheet, claim.rows[i], column));
    free(claim.rows);
    return names;
}

typedef struct {
    int count;
    Claim *list;
} Claims;

static void add_claim(Claims *claims, Claim claim) {
    claims->list = reallocate(claims->list, (size_t)claims->count + 1, sizeof claim);
    claims->list[claims->count++] = claim;
}

static void add_claims(Claims *claims, const Worksheet *worksheet, const WorksheetMark *mark) {
    Claim own = {mark, mark->file};
    find_rows(&own, worksheet, &mark->student, ways_to_group);
    const Field *first = own.count == 0 && mark->members ? mark->members->first : NULL;
    find_rows(&own, worksheet, &mark->student, ways_to_student);

    bool is_among_members = false;
    for (const Field *name = first; name; name = name->next) {
        if (!name->text) continue;
        bool handed_in = team_is_same_person(name->text, mark->student.name);
        Student member = {0};
        Claim claim = {mark, name->text};
        text_add(TEXT_IN(LANG_EN, member.name), name->text);
        find_rows(&claim, worksheet, &member, ways_to_member);
        /* Whoever handed it in is better known by Moodle's number than by a name. */
        if (handed_in && own.count == 1 && claim.count != 1)
            free(claim.rows);
        else
            add_claim(claims, claim);
        is_among_members |= handed_in;
    }
    if (own.count > 0 || !is_among_members) add_claim(claims, own);
}

static bool is_sole_claim(const Claim *claim, const bool is_contested[], Text *notes) {
    const char *who = SAFE(claim->who);
    if (claim->count == 0) return refuse(text_then(notes, "\n"), "It has no row for '%s'.", who);
    if (claim->is_ambiguous)
        return refuse(text_then(notes, "\n"), "'%s' fits several rows, so none of them gets its mark.", who);
    for (int i = 0; i < claim->count; i++)
        if (is_contested[claim->rows[i]])
            return refuse(text_then(notes, "\n"),
                          "'%s' and another submission fit one row, so it gets neither mark.", who);
    return true;
}

const WorksheetMark **worksheet_rows_assign(const Worksheet *worksheet, const WorksheetMarks *marks,
                                            Text *notes) {
    Claims claims = {0};
    for (int i = 0; i < marks->count; i++) add_claims(&claims, worksheet, &marks->list[i]);

    size_t row_count = (size_t)worksheet->sheet.count;
    bool *is_contested = allocate(row_count, sizeof *is_contested);
    const WorksheetMark **mark_in = (const WorksheetMark **)allocate(row_count, sizeof(WorksheetMark *));
    for (int i = 0; i < claims.count; i++) {
        const Claim *claim = &claims.list[i];
        for (int k = 0; k < claim->count && !claim->is_ambiguous; k++) {
            int row = claim->rows[k];
            is_contested[row] |= mark_in[row] && mark_in[row] != claim->mark;
            mark_in[row] = claim->mark;
        }
    }

    memset((void *)mark_in, 0, row_count * sizeof(WorksheetMark *));
    for (int i = 0; i < claims.count; i++) {
        const Claim *claim = &claims.list[i];
        if (is_sole_claim(claim, is_contested, notes))
            for (int k = 0; k < claim->count; k++) mark_in[claim->rows[k]] = claim->mark;
        free(claim->rows);
    }
    free(claims.list);
    free(is_contested);
    return mark_in;
}
