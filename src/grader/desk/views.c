#include "grader/desk/views.h"

#include "base/data/digest.h"
#include "engine/view/frame.h"
#include "grader/desk/changes.h"
#include "grader/desk/class_copies.h"
#include "grader/exam/valid_text.h"
#include "grader/final/team.h"
#include "grader/report/kept_work.h"
#include "judge/handout/scene_svg.h"
#include "judge/handout/worked_move.h"
#include "os/path.h"
#include "save/setup_reader.h"

static void add_marks(Field *row, const FinalMark *mark) {
    Field *marks = field_add(row, "marks", FIELD_LIST);
    for (int i = 0; i < mark->scheme->rubric->criterion_count; i++) {
        const FinalCriterion *final = &mark->of[i];
        Field *fields = field_add(marks, NULL, FIELD_GROUP);
        field_add_text(fields, "status", mark_status_id(final->status));
        field_add_number_or_null(fields, "points", final->is_decided, final->points);
        field_add_number(fields, "most", final->most);
        field_add_text(fields, "version",
                       DIGEST_TEXT(changes_version_of(mark, mark->scheme->rubric->criteria[i].id)));
        if (*final->reason) field_add_text(fields, "reason", final->reason);
        if (final->is_teachers) field_add_flag(fields, "isTeachers", true);
        if (final->is_stale) field_add_flag(fields, "isStale", true);
    }
}

static Field *add_part(Field *row, const FinalMark *mark, const char *part, const char *value) {
    Field *fields = field_add(row, part, FIELD_GROUP);
    field_add_text(fields, "value", value);
    field_add_text(fields, "version", DIGEST_TEXT(changes_version_of(mark, part)));
    return fields;
}

static const char *add_lines(Text *lines, const Field *list) {
    for (const Field *item = list ? list->first : NULL; item; item = item->next)
        if (item->text) text_add(text_then(lines, "\n"), item->text);
    return lines->chars;
}

static void add_team(Field *row, const FinalMark *mark) {
    Text lines = text_new(LANG_EN);
    Field *team = add_part(row, mark, "members", add_lines(&lines, field_find(mark->decisions, "members")));
    field_add_text(team, "named", add_lines(text_clear(&lines), field_find(mark->result, "named_members")));
    field_add_flag(team, "isOffered", team_awaits_answer(mark->result, mark->decisions));
    field_add_flag(team, "isGroup", field_find(mark->decisions, "group") != NULL);
    field_adopt(team, "people", team_people(mark->result, mark->decisions));
    text_free(&lines);
}

/* Another seed or rule plays other games with the same files, and may leave every status as it was. */
static uint64_t digest_grading(const FinalMark *mark) {
    uint64_t digest = digest_text(DIGEST_START, field_find_text(mark->result, "exam_digest"));
    for (int i = 0; i < mark->scheme->rubric->criterion_count; i++)
        digest = digest_bytes(digest, (const char *)&mark->of[i].evidence, sizeof mark->of[i].evidence);
    return digest;
}

Field *views_row(const StudentRecord *record, const FinalMark *mark) {
    Field *row = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(row, "id", record->id);
    field_add_text(row, "name", student_record_name(record));
    field_add_text(row, "status", field_find_text(record->fields, "status"));
    field_add_text(row, "gradingDigest", DIGEST_TEXT(digest_grading(mark)));
    if (student_record_is_interrupted(record)) field_add_flag(row, "isInterrupted", true);
    field_add_flag(row, "hasBoard",
                   field_find(record->fields, "has_board") || field_find(record->fields, "drawing"));
    field_add_number_or_null(row, "score", mark->is_decided, mark->score);
    field_add_number(row, "most", mark->most);
    field_add_number_or_null(row, "grade", mark->has_grade, mark->grade);
    add_marks(row, mark);
    add_part(row, mark, "comment", mark->comment);
    Field *adjustment =
        add_part(row, mark, "adjustment", adjustment_add(TEXT(LANG_EN, TEXT_WORD), mark->adjustment));
    field_add_text(adjustment, "reason", mark->adjustment_reason);
    add_team(row, mark);
    return row;
}

static void add_criteria(Field *view, const MarkedClass *class, Lang lang) {
    static const char *const shows[] = {[MARKED_BY_PLAY] = "",
                                        [SHOWN_NOTHING] = "source",
                                        [SHOWN_DRAWING] = "drawing",
                                        [SHOWN_SCREEN] = "screen",
                                        [SHOWN_CLOCK] = "game"};
    const Rubric *rubric = class->scheme.rubric;
    FinalMark usual = class->data.count > 0 ? class->marks[0] : final_mark_of(NULL, NULL, &class->scheme);
    Field *criteria = field_add(view, "criteria", FIELD_LIST);
    for (int i = 0; i < rubric->criterion_count; i++) {
        const Criterion *criterion = &rubric->criteria[i];
        Field *fields = field_add(criteria, NULL, FIELD_GROUP);
        field_add_text(fields, "id", criterion->id);
        field_add_text(fields, "title", tr(lang, criterion->title));
        field_add_text(fields, "demand", tr(lang, criterion->demand));
        field_add_text(fields, "shows", shows[criterion->marking]);
        field_add_number(fields, "most", usual.of[i].most);
    }
}

Field *views_class(const MarkedClass *class, Lang lang) {
    const ReportData *data = &class->data;
    const Field *scale = field_find(data->class_fields, "scale");
    Field *view = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(view, "title", data->game->title);
    char *folder = path_resolve(data->folder);
    valid_text_add(view, "folder", path_name(folder));
    free(folder);
    if (scale) field_add_copy(view, "scale", scale);
    add_criteria(view, class, lang);
    field_adopt(view, "copies", class_copies_find(data));
    Field *students = field_add(view, "students", FIELD_LIST);
    for (int i = 0; i < data->count; i++)
        field_adopt(students, NULL, views_row(&data->records[i], &class->marks[i]));
    return view;
}

/* Without the command that shows the game again: that is for the student, and the desk has a button. */
static void add_message(Field *group, const char *key, const char *message) {
    const char *last_line = strrchr(message, '\n');
    bool is_command = last_line && strstr(last_line, "recreo grade ");
    char *words = copy_of_part(message, is_command ? (size_t)(last_line - message) : strlen(message));
    field_add_text(group, key, words);
    free(words);
}

Field *views_work(const ReportData *data, const StudentRecord *record, const FinalMark *mark) {
    Field *view = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(view, "file", field_find_text(record->fields, "file"));
    field_add_text(view, "screen", field_find_text(record->fields, "screen"));
    field_adopt(view, "sources", kept_work_read_sources(data, record));
    Field *evidence = field_add(view, "evidence", FIELD_LIST);
    for (int i = 0; i < mark->scheme->rubric->criterion_count; i++) {
        const FinalCriterion *final = &mark->of[i];
        const Field *entry = final_mark_find_criterion(record->fields, mark->scheme->rubric->criteria[i].id);
        Field *fields = field_add(evidence, NULL, FIELD_GROUP);
        add_message(fields, "message", final->message);
        field_add_number(fields, "game", field_find_number(entry, "game"));
        field_add_number(fields, "move", field_find_number(entry, "move"));
        field_add_text(fields, "earlierStatus", field_find_text(final->decision, "status"));
        add_message(fields, "earlierMessage", field_find_text(final->decision, "message"));
    }
    return view;
}

/* A record of an earlier version does not say, and then they are the usual ones. */
static Variant rules_of(const ReportData *data) {
    Field *fields = field_add(NULL, NULL, FIELD_GROUP);
    const Field *rules = data->count > 0 ? field_find(data->records->fields, "rules") : NULL;
    Setup setup;
    field_add_text(fields, "game", data->game->id);
    if (rules) field_add_copy(fields, "rules", rules);
    bool is_read = setup_read(fields, "", &setup, TEXT(LANG_EN, TEXT_WORD));
    field_free(fields);
    return is_read ? setup.variant : variant_default(data->game);
}

void views_add_reference(const ReportData *data, Text *svg) {
    Variant variant = rules_of(data);
    variant.players = data->game->max_players;
    Match *match = match_new();
    Scene *scene = allocate(1, sizeof *scene);
    Frame frame;
    worked_move_play(match, &variant, TEXT(LANG_EN, TEXT_WORD), TEXT(LANG_EN, TEXT_WORD));
    match_seek(match, match_length_after(match, 0));
    frame_of_match(match, svg->lang, &frame);
    frame.still = true;
    data->game->look->scene(&frame, scene);
    scene_add_svg(svg, scene, NULL);
    free(scene);
    match_free(match);
}
