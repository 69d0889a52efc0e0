#include "grader/final/team.h"

#include "base/text/utf8.h"
#include "base/text/words.h"

#include <ctype.h>

enum { HEADER_LINES = 60, MOST_MEMBERS = 8, MOST_WORDS = 12, LONGEST_MEMBER = 100, SHORTEST_NUMBER = 5 };

static const char digits[] = "0123456789";

/* Without the signs of a comment, a frame or a bullet at its ends. It changes the line. */
static char *strip(char *line) {
    static const char signs[] = " \t\r#/*-=\"'|+_>.";
    line += strspn(line, signs);
    size_t number = strspn(line, digits);
    if (number == 1 && line[1] && strchr(".)", line[1]) && !isdigit((unsigned char)line[2]))
        line += 2 + strspn(line + 2, signs);
    for (size_t end = strlen(line); end > 0 && strchr(signs, line[end - 1]);) line[--end] = '\0';
    return line;
}

/* What follows the heading on its line; NULL if this line is no such heading. */
static char *after_heading(char *line) {
    static const char *const headings[] = {"integrantes", "miembros", "autores",  "alumnos", "estudiantes",
                                           "members",     "authors",  "students", NULL};
    size_t length = strcspn(line, ":");
    const char **words = word_split(text_add_part(TEXT(LANG_EN, TEXT_LINE), line, length), ' ');
    int count = word_count(words);
    bool has_heading = false;
    for (int i = 0; i < count; i++) has_heading |= word_find(words[i], headings) >= 0;
    free((void *)words);
    if (!has_heading || count > (line[length] ? 4 : 1)) return NULL;
    return line + length + (line[length] == ':');
}

static bool may_be_person(const char *text) {
    return *text && strlen(text) <= LONGEST_MEMBER && !strpbrk(text, "=<>{}[]\"");
}

static void add_member(Field *members, char *text) {
    const char *member = strip(text);
    if (may_be_person(member) && members->count < MOST_MEMBERS) field_add_text(members, NULL, member);
}

static void add_members_in_line(Field *members, char *line) {
    static const char *const joints[] = {",", ";", " y ", " and ", " & ", " / "};
    for (int i = 0; i < COUNT(joints); i++)
        for (char *at = strstr(line, joints[i]); at; at = strstr(at, joints[i]))
            memset(at, '\n', strlen(joints[i]));
    /* "U001 - U002" is two people, and "Ana Paz - U001" is one. */
    for (char *at = strstr(line, " - "); at; at = strstr(at + 1, " - "))
        if (at > line && isdigit((unsigned char)at[-1]) && strcspn(at + 3, digits) < strcspn(at + 3, " \n"))
            at[1] = '\n';
    const char **parts = word_split(line, '\n');
    for (int i = 0; parts[i]; i++) add_member(members, (char *)parts[i]);
    free((void *)parts);
}

static bool starts_comment(const char *line) {
    return *line == '#' || text_starts_with(line, "//");
}

static size_t count_digits(const char *text) {
    size_t count = 0;
    for (; *text; text++) count += isdigit((unsigned char)*text) != 0;
    return count;
}

/* No name has a short number, as "Tarea 1" has. After a school's numbers, "Juego de ludo" is no name either.
 */
static bool is_like_the_first(const Field *members, const char *line) {
    const char *last_word = strrchr(line, ' ');
    bool has_numbers = members->count > 0 && count_digits(members->first->text) >= SHORTEST_NUMBER;
    bool is_name = !has_numbers || (last_word && !islower((unsigned char)last_word[1]));
    return count_digits(line) >= SHORTEST_NUMBER || (count_digits(line) == 0 && is_name);
}

/* The list ends with its comment, at another heading, or at a line that is no member's. */
static void add_members_below(Field *members, const char *const lines[], bool is_line_comment) {
    for (; *lines && starts_comment(*lines) == is_line_comment; lines++) {
        char *line = (char *)*lines;
        bool ends_comment = strstr(line, "*/") || strstr(line, "\"\"\"") || strstr(line, "'''");
        line = strip(line);
        if (strchr(line, ':') || !is_like_the_first(members, line)) return;
        if (!may_be_person(line) && members->count > 0) return;
        add_member(members, line);
        if (ends_comment) return;
    }
}

void team_read_header(Field *members, const char *source) {
    const char **lines = word_split(source, '\n');
    for (int i = 0; lines[i] && i < HEADER_LINES && members->count == 0; i++) {
        bool is_line_comment = starts_comment(lines[i]);
        char *rest = after_heading(strip((char *)lines[i]));
        if (rest && *rest)
            add_members_in_line(members, rest);
        else if (rest)
            add_members_below(members, lines + i + 1, is_line_comment);
    }
    free((void *)lines);
}

/* A name's words, and its long numbers without their dots. */
typedef struct {
    int word_count, number_count;
    char words[MOST_WORDS][TEXT_WORD], numbers[MOST_WORDS][TEXT_WORD];
} Person;

static void add_token(Person *person, const char *token) {
    Text *number = TEXT(LANG_EN, TEXT_WORD);
    for (const char *at = token; *at; at++)
        if (isdigit((unsigned char)*at)) text_add_part(number, at, 1);
    if (number->length >= SHORTEST_NUMBER && person->number_count < MOST_WORDS)
        memcpy(person->numbers[person->number_count++], number->chars, number->length + 1);
    if (number->length == 0 && utf8_length(token) > 1 && person->word_count < MOST_WORDS)
        memcpy(person->words[person->word_count++], token, strlen(token) + 1);
}

static void read_person(Person *person, const char *name) {
    static const char gaps[] = " \t,-_()";
    person->word_count = person->number_count = 0;
    for (name += strspn(name, gaps); *name; name += strspn(name, gaps)) {
        size_t length = strcspn(name, gaps);
        add_token(person, text_add_part(TEXT(LANG_EN, TEXT_WORD), name, length));
        name += length;
    }
}

static bool has_all_words(const Person *longer, const Person *shorter) {
    int found = 0;
    for (int i = 0; i < shorter->word_count && found == i; i++)
        for (int j = 0; j < longer->word_count && found == i; j++)
            found += word_is(shorter->words[i], longer->words[j]);
    return found == shorter->word_count && found >= 2;
}

bool team_is_same_person(const char *member, const char *person) {
    Person a, b;
    read_person(&a, member);
    read_person(&b, person);
    for (int i = 0; i < a.number_count; i++)
        for (int j = 0; j < b.number_count; j++)
            if (strcmp(a.numbers[i], b.numbers[j]) == 0) return true;
    return (*member && word_is(member, person)) || has_all_words(&a, &b) || has_all_words(&b, &a);
}

bool team_awaits_answer(const Field *result, const Field *decisions) {
    const Field *named = field_find(result, "named_members");
    if (!named || field_find(decisions, "members") || field_find(decisions, "group")) return false;
    FOR_EACH_FIELD(member, named) {
        if (member->text && !team_is_same_person(member->text, field_find_text(result, "student")))
            return true;
    }
    return false;
}

Field *team_people(const Field *result, const Field *decisions) {
    const Field *group = field_find(decisions, "group");
    const Field *members = group ? group : field_find(decisions, "members");
    const char *student = field_find_text(result, "student");
    Field *people = field_add(NULL, NULL, FIELD_LIST);
    bool has_student = false;
    for (const Field *member = members ? members->first : NULL; member; member = member->next) {
        if (!member->text) continue;
        field_add_text(people, NULL, member->text);
        has_student |= group || team_is_same_person(member->text, student);
    }
    /* Whoever handed it in is never left out. */
    if (!has_student) field_add_text(people, NULL, student);
    return people;
}
