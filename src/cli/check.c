#include "cli/output.h"
#include "cli/settings.h"
#include "os/console.h"
#include "os/encoding.h"
#include "os/folder.h"
#include "referee/referee.h"
#include "store/gradebook.h"

typedef struct {
    Referee referee;
    const char *gradebook; /* may be NULL */
    bool prints;           /* each verdict as it comes */
    Field *verdicts;       /* NULL if nothing needs them afterwards */
    int counts[VERDICT_KINDS];
} Checking;

static bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

static bool is_folder(const char *path) {
    return !is_standard_input(path) && path_kind(path) == PATH_FOLDER;
}

static bool read_text(const char *path, Bytes *bytes, Text *error) {
    bool read = is_standard_input(path) ? file_read_input(bytes, error) : file_read(path, bytes, error);
    return read && encoding_to_utf8(bytes, error);
}

static void report(Checking *checking, const char *path, const Verdict *verdict) {
    checking->counts[verdict->kind]++;
    if (checking->verdicts) verdict_add_fields(checking->verdicts, path, verdict);
    if (!checking->prints) return;
    Text line = text_new(checking->referee.lang);
    text_add_safely(&line, path);
    if (verdict->line > 0) text_printf(&line, ":%d", verdict->line);
    console_print_line(
        text_printf(&line, ": %s: %s", verdict_label(verdict->kind, line.lang), verdict->message));
    text_free(&line);
}

/* An earlier run's gradebook is passed over, unless it was asked for by name. Returns whether it was not. */
static bool check_file(Checking *checking, const char *path, bool named) {
    Verdict verdict = {.kind = VERDICT_UNREADABLE};
    Bytes bytes = {0};
    bool read = read_text(path, &bytes, TEXT_IN(checking->referee.lang, verdict.message));
    bool passed_over = read && gradebook_recognise(bytes.data) &&
                       (!named || (checking->gradebook && path_is_same(path, checking->gradebook)));
    if (read && !passed_over) referee_check(&checking->referee, bytes.data, bytes.size, &verdict);
    if (!passed_over) report(checking, path, &verdict);
    free(bytes.data);
    return !passed_over;
}

/* A pipe or a device could keep the reader waiting. A broken link counts, so that its fault is told. */
static bool may_be_log(const FolderEntry *entry) {
    return path_name(entry->path)[0] != '.' && (entry->kind == PATH_FILE || entry->kind == PATH_MISSING);
}

static void check_folder(Checking *checking, const char *path) {
    Verdict verdict = {.kind = VERDICT_UNREADABLE};
    Text *cause = TEXT_IN(checking->referee.lang, verdict.message);
    Listing listing;
    bool listed = folder_list(path, &listing, cause), found = false;
    for (int i = 0; i < listing.count; i++)
        if (may_be_log(&listing.entries[i])) found |= check_file(checking, listing.entries[i].path, false);
    listing_free(&listing);
    if (found) return;
    if (listed) say(cause, "This folder has no logs. Folders inside it are not searched: name them too.");
    report(checking, path, &verdict);
}

static bool is_among_operands(const Arguments *arguments, const char *path) {
    bool found = false;
    for (int i = 1; i < arguments->operand_count && !found; i++) {
        Listing listing = {0};
        if (is_folder(arguments->operands[i]))
            folder_list(arguments->operands[i], &listing, TEXT(LANG_EN, TEXT_WORD));
        found = path_is_same(arguments->operands[i], path);
        for (int file = 0; file < listing.count && !found; file++)
            found = path_is_same(listing.entries[file].path, path);
        listing_free(&listing);
    }
    return found;
}

/* Only an earlier gradebook is replaced: "--csv *.csv" makes the first log the gradebook's name. */
static bool spares_files(const char *path, const Arguments *arguments, Text *error) {
    if (!path || path_kind(path) != PATH_FILE || path_is_output(path)) return true;
    Bytes bytes = {0};
    Text *unused = TEXT(LANG_EN, TEXT_WORD);
    bool read = file_read(path, &bytes, unused) && encoding_to_utf8(&bytes, unused);
    bool replaceable =
        read && (gradebook_recognise(bytes.data) || (bytes.size == 0 && !is_among_operands(arguments, path)));
    free(bytes.data);
    return replaceable ||
           refuse(error,
                  "--csv would write over '%s', which is not a gradebook of Recreo's. Choose another name.",
                  SAFE(path));
}

static void print_counts(const Checking *checking) {
    const int *counts = checking->counts;
    int total = 0;
    for (int kind = 0; kind < VERDICT_KINDS; kind++) total += counts[kind];
    Text *text = TEXT(checking->referee.lang, TEXT_LINE);
    text_add(text, "\n");
    say_count(text, "%d log:", "%d logs:", total, total);
    say_count(text, " %d ok,", " %d ok,", counts[VERDICT_OK], counts[VERDICT_OK]);
    say(text, " %d unfinished,", counts[VERDICT_UNFINISHED]);
    say_count(text, " %d illegal,", " %d illegal,", counts[VERDICT_ILLEGAL], counts[VERDICT_ILLEGAL]);
    say_count(text, " %d unreadable.", " %d unreadable.", counts[VERDICT_UNREADABLE],
              counts[VERDICT_UNREADABLE]);
    console_print_line(text->chars);
}

static Status check_all(Checking *checking, const Arguments *arguments, Text *error) {
    bool several = arguments->operand_count > 2;
    for (int i = 1; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        if (is_folder(path)) {
            several = true;
            check_folder(checking, path);
        } else {
            check_file(checking, path, true);
        }
    }
    if (checking->prints && several) print_counts(checking);

    Text *cause = TEXT(error->lang, TEXT_LINE);
    if (checking->gradebook && !gradebook_write(checking->gradebook, checking->verdicts, cause))
        say(error, "Cannot write the gradebook '%s'. %s", SAFE(checking->gradebook), cause->chars);
    const int *counts = checking->counts;
    if (error->length > 0 || counts[VERDICT_UNREADABLE] > 0) return STATUS_TROUBLE;
    return counts[VERDICT_ILLEGAL] + counts[VERDICT_UNFINISHED] > 0 ? STATUS_NOT_LEGAL : STATUS_OK;
}

static Status run(const Arguments *arguments, Text *error) {
    Checking checking = {
        .referee = {.players_given = arguments->value[FLAG_PLAYERS] != NULL, .lang = arguments->lang},
        .gradebook = arguments->value[FLAG_CSV],
        .prints = !arguments->value[FLAG_JSON]};
    Status status = STATUS_TROUBLE;
    if (settings_read_variant(arguments, &checking.referee.variant, error) &&
        spares_files(checking.gradebook, arguments, error)) {
        if (checking.gradebook || !checking.prints) checking.verdicts = field_add(NULL, NULL, FIELD_LIST);
        status = check_all(&checking, arguments, error);
        if (checking.prints)
            field_free(checking.verdicts);
        else
            output_json(checking.verdicts);
    }
    referee_free(&checking.referee);
    return status;
}

const CliCommand check_command = {
    .name = N_("check"),
    .operands = N_("GAME LOG..."),
    .summary = N_("Referee the logs that any program wrote: files, folders, or - for standard input."),
    .example = "recreo check turtludo logs/ --csv grades.csv",
    .fewest_operands = 2,
    .most_operands = INT32_MAX,
    .flags = TAKES(FLAG_RULE) | TAKES(FLAG_PLAYERS) | TAKES(FLAG_CSV) | TAKES(FLAG_JSON),
    .run = run,
};
