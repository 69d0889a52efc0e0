/* `recreo check` referees logs, and can write a gradebook. */
#include "cli/output.h"
#include "cli/setup_flags.h"
#include "cli/sheet_file.h"
#include "judge/log/other_files.h"
#include "judge/referee/gradebook.h"
#include "judge/referee/referee.h"
#include "os/console.h"
#include "os/encoding.h"
#include "os/folder.h"

typedef struct {
    Referee referee;
    SheetFile gradebook;
    bool gradebook_is_a_log; /* an empty file among the logs has its name */
    bool recursive;
    bool prints;     /* each verdict as it comes */
    Field *verdicts; /* NULL if nothing needs them afterwards */
    int counts[VERDICT_KINDS];
} CheckRun;

/* A folder, and those that it is in. */
typedef struct OpenFolder {
    const char *path;
    const struct OpenFolder *outer;
} OpenFolder;

static bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

static bool read_text(const char *path, Bytes *bytes, Text *error) {
    bool read = is_standard_input(path) ? file_read_input(bytes, error) : file_read(path, bytes, error);
    return read && encoding_to_utf8(bytes, encoding_of_log(bytes->data, bytes->size), error);
}

static void report(CheckRun *check, const char *path, const Verdict *verdict) {
    check->counts[verdict->kind]++;
    if (check->verdicts) verdict_add_fields(check->verdicts, path, verdict);
    if (!check->prints) return;
    Text line = text_new(check->referee.lang);
    text_add_safely(&line, path);
    if (verdict->line > 0) text_printf(&line, ":%d", verdict->line);
    console_print_line(
        text_printf(&line, ": %s: %s", verdict_label(verdict->kind, line.lang), verdict->message));
    text_free(&line);
}

/* An earlier run's gradebook is passed over, unless it was asked for by name. Returns whether it was not. */
static bool check_file(CheckRun *check, const char *path, bool named) {
    Verdict verdict = {.kind = VERDICT_UNREADABLE};
    Bytes bytes = {0};
    bool read = read_text(path, &bytes, TEXT_IN(check->referee.lang, verdict.message));
    bool is_gradebook = read && gradebook_recognise(bytes.data);
    bool is_output = read && check->gradebook.path && (is_gradebook || bytes.size == 0) &&
                     path_is_same(path, check->gradebook.path);
    bool passed_over = is_gradebook && (!named || is_output);
    check->gradebook_is_a_log |= is_output && !is_gradebook;
    if (read && !passed_over) referee_check(&check->referee, path, bytes.data, bytes.size, &verdict);
    if (!passed_over) report(check, path, &verdict);
    free(bytes.data);
    return !passed_over;
}

/* A link may lead back to a folder that is being checked. */
static bool is_open(const OpenFolder *folder, const char *path) {
    return folder && (path_is_same(folder->path, path) || is_open(folder->outer, path));
}

static void tell_skipped(const CheckRun *check, const char *path) {
    Text note = text_new(check->referee.lang);
    console_complain(
        say(&note, "The folder '%s' was not checked. Add --recursive to look inside it.", SAFE(path)));
    text_free(&note);
}

static void check_folder(CheckRun *check, const OpenFolder *folder) {
    Verdict verdict = {.kind = VERDICT_UNREADABLE};
    Text *cause = TEXT_IN(check->referee.lang, verdict.message);
    Listing listing;
    bool listed = folder_list(folder->path, &listing, cause), found = false;
    for (const FolderEntry *entry = listing.entries; entry < listing.entries + listing.count; entry++) {
        /* A pipe or a device could keep the reader waiting. A broken link is read, so that its fault is told.
         */
        if (other_file_is_clutter(path_name(entry->path)) || entry->kind == PATH_OTHER) continue;
        if (entry->kind != PATH_FOLDER) {
            found |= check_file(check, entry->path, false);
        } else if (!check->recursive) {
            tell_skipped(check, entry->path);
        } else if (!is_open(folder, entry->path)) {
            check_folder(check, &(OpenFolder){entry->path, folder});
            found = true;
        }
    }
    listing_free(&listing);
    if (found) return;
    if (listed) say(cause, "This folder has no logs.");
    report(check, folder->path, &verdict);
}

static void print_counts(const CheckRun *check) {
    const int *counts = check->counts;
    int total = 0;
    for (int kind = 0; kind < VERDICT_KINDS; kind++) total += counts[kind];
    Text *text = TEXT(check->referee.lang, TEXT_LINE);
    text_add(text, "\n");
    say_count(text, "%d log:", "%d logs:", total, total);
    say_count(text, " %d ok,", " %d ok,", counts[VERDICT_OK], counts[VERDICT_OK]);
    say(text, " %d unfinished,", counts[VERDICT_UNFINISHED]);
    say_count(text, " %d illegal,", " %d illegal,", counts[VERDICT_ILLEGAL], counts[VERDICT_ILLEGAL]);
    say_count(text, " %d unreadable.", " %d unreadable.", counts[VERDICT_UNREADABLE],
              counts[VERDICT_UNREADABLE]);
    console_print_line(text->chars);
}

static Status check_all(CheckRun *check, const Arguments *arguments, Text *error) {
    bool several = arguments->operand_count > 2;
    for (int i = 1; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        if (!is_standard_input(path) && path_kind(path) == PATH_FOLDER) {
            several = true;
            check_folder(check, &(OpenFolder){path});
        } else {
            check_file(check, path, true);
        }
    }
    if (check->prints && several) print_counts(check);

    const SheetFile *gradebook = &check->gradebook;
    if (check->gradebook_is_a_log)
        sheet_file_refuse(gradebook, error);
    else if (gradebook->path)
        sheet_file_write(gradebook, gradebook_write(check->verdicts, gradebook->separator), error);
    const int *counts = check->counts;
    if (error->length > 0 || counts[VERDICT_UNREADABLE] > 0) return STATUS_TROUBLE;
    return counts[VERDICT_ILLEGAL] + counts[VERDICT_UNFINISHED] > 0 ? STATUS_NOT_LEGAL : STATUS_OK;
}

static Status run(const Arguments *arguments, Text *error) {
    CheckRun check = {.referee = {.players_given = arguments->value[FLAG_PLAYERS] != NULL,
                                  .lang = arguments->lang,
                                  .has_commands = true},
                      .recursive = arguments->value[FLAG_RECURSIVE] != NULL,
                      .prints = !arguments->value[FLAG_JSON]};
    Status status = STATUS_TROUBLE;
    if (flags_read_variant(arguments, &check.referee.variant, error) &&
        sheet_file_open(&check.gradebook, arguments, gradebook_recognise, error)) {
        if (check.gradebook.path || !check.prints) check.verdicts = field_add(NULL, NULL, FIELD_LIST);
        status = check_all(&check, arguments, error);
        if (check.prints)
            field_free(check.verdicts);
        else
            output_json(check.verdicts);
    }
    referee_free(&check.referee);
    return status;
}

const CliCommand check_command = {
    .name = N_("check"),
    .operands = N_("GAME LOG..."),
    .summary = N_("Referee the logs that any program wrote: files, folders, or - for standard input."),
    .example = "recreo check turtludo logs/ --csv grades.csv",
    .fewest_operands = 2,
    .most_operands = INT32_MAX,
    .flags = TAKES(FLAG_RULE) | TAKES(FLAG_PLAYERS) | TAKES(FLAG_RECURSIVE) | TAKES(FLAG_CSV) |
             TAKES(FLAG_SEPARATOR) | TAKES(FLAG_JSON),
    .run = run,
};
