#include "grader/report/worksheet_rows.h"

#include "base/text/utf8.h"
#include "base/text/words.h"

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

/* The rows that one submission fits. */
typedef struct {
    int count;
    int *rows;
    bool is_ambiguous; /* they are not one person's, nor one team's */
} Claim;

static Claim claim_rows(const Worksheet *worksheet, const Student *student) {
    static const struct {
        Test *fits;
        bool finds_team;
    } tests[] = {{is_in_team, true}, {is_in_team_of_like_name, true}, {is_participant}, {has_full_name}};

    Claim claim = {0};
    for (int i = 0; i < COUNT(tests) && claim.count == 0; i++) {
        for (int row = worksheet->sheet.header + 1; row < worksheet->sheet.count; row++) {
            if (!tests[i].fits(worksheet, row, student)) continue;
            claim.rows = reallocate(claim.rows, (size_t)claim.count + 1, sizeof *claim.rows);
            claim.rows[claim.count++] = row;
            bool is_same_team =
                tests[i].finds_team && strcmp(cell_of(worksheet, row, worksheet->group),
                                              cell_of(worksheet, claim.rows[0], worksheet->group)) == 0;
            claim.is_ambiguous |= claim.count > 1 && !is_same_team;
        }
    }
    return claim;
}

static bool is_sole_claim(const Claim *claim, const int claims_on[], const char *file, Text *notes) {
    if (claim->count == 0) return refuse(text_then(notes, "\n"), "It has no row for '%s'.", SAFE(file));
    if (claim->is_ambiguous)
        return refuse(text_then(notes, "\n"), "'%s' fits several rows, so none of them gets its mark.",
                      SAFE(file));
    for (int i = 0; i < claim->count; i++)
        if (claims_on[claim->rows[i]] > 1)
            return refuse(text_then(notes, "\n"),
                          "'%s' and another submission fit one row, so it gets neither mark.", SAFE(file));
    return true;
}

const Grade **worksheet_rows_assign(const Worksheet *worksheet, const Grades *grades, Text *notes) {
    size_t row_count = (size_t)worksheet->sheet.count;
    int *claims_on = allocate(row_count, sizeof *claims_on);
    Claim *claims = allocate((size_t)grades->count, sizeof *claims);
    for (int i = 0; i < grades->count; i++) {
        claims[i] = claim_rows(worksheet, &grades->list[i].submission->student);
        for (int k = 0; k < claims[i].count && !claims[i].is_ambiguous; k++) claims_on[claims[i].rows[k]]++;
    }

    const Grade **grade_in = (const Grade **)allocate(row_count, sizeof(Grade *));
    for (int i = 0; i < grades->count; i++) {
        if (is_sole_claim(&claims[i], claims_on, grades->list[i].submission->file, notes))
            for (int k = 0; k < claims[i].count; k++) grade_in[claims[i].rows[k]] = &grades->list[i];
        free(claims[i].rows);
    }
    free(claims);
    free(claims_on);
    return grade_in;
}
