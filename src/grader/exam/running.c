#include "grader/exam/running.h"

#include "os/time.h"

enum { COMPILING_MS = 60000, MOST_LINES_QUOTED = 14 };

void running_quote(Text *text, const char *untrusted) {
    for (int line = 0; *untrusted && line < MOST_LINES_QUOTED; line++) {
        size_t length = strcspn(untrusted, "\r\n");
        if (length > 0)
            text_add_safely(text_then(text, "\n"),
                            text_add_part(TEXT(LANG_EN, TEXT_LINE), untrusted, length));
        untrusted += length + strspn(untrusted + length, "\r\n");
    }
}

/* With no main, Windows' linker looks for WinMain. */
static bool lacks_main(const char *complaint) {
    return strstr(complaint, "undefined reference to `main'") ||
           strstr(complaint, "undefined reference to `WinMain");
}

/* A header or a function that is not here may be on the student's own machine. */
static bool needs_other_system(const char *complaint) {
    for (const char *const *sign = WORDS("No such file or directory", "undefined reference", "Console",
                                         "HANDLE", "CONSOLE_", "HWND", "VK_", "_s’ was not declared");
         *sign; sign++)
        if (strstr(complaint, *sign)) return !lacks_main(complaint);
    return false;
}

static MarkStatus explain_no_start(const Outcome *outcome, Saying saying, const char *printed, Text *why) {
    MarkStatus status = MARK_UNTESTED;
    if (outcome->ending == ENDING_PYTHON_2) {
        say(why, "It seems to be written for Python 2, and only Python 3 is graded.");
    } else if (saying != SAID_NOT_COMPILED) {
        say(why, "It could not be started.");
    } else if (needs_other_system(printed)) {
        say(why, "It needs a file or a function that is not here.");
    } else {
        say(why, "It does not compile.");
        status = MARK_FAILED;
    }
    running_quote(why, printed);
    running_quote(why, outcome->error);
    return status;
}

/* MARK_PASSED once it is ready to play. */
static MarkStatus await_start(Runner *runner, Text *why) {
    Text *printed = TEXT(why->lang, TEXT_PARAGRAPH);
    Outcome outcome = {0};
    Said said = {SAID_OUTPUT};
    for (Millis began = time_now();
         (said.saying == SAID_OUTPUT || said.saying == SAID_ERROR) && time_now() - began < COMPILING_MS;) {
        said = runner_listen(runner, COMPILING_MS);
        if (said.saying == SAID_OUTPUT) text_add_part(printed, said.text, said.size);
        if (said.saying == SAID_ERROR) outcome_note_error(&outcome, said.text);
    }
    if (said.saying == SAID_READY) return MARK_PASSED;
    launch_stop(runner->launch);
    return explain_no_start(&outcome, said.saying, printed->chars, why);
}

static MarkStatus start_as(Language language, Runner *runner, const Program *program, const Kit *kit,
                           const char *folder, int worker, Text *why) {
    runner->start = runner->end = 0;
    runner->launch = launch_start(kit, language, folder, (const char *const *)program->sources, worker, why);
    return runner->launch ? await_start(runner, why) : MARK_UNTESTED;
}

bool running_start(Exam *exam, const Kit *kit, const char *folder, int worker) {
    const Program *program = exam->program;
    Text *why = TEXT(exam->terms->lang, 2 * TEXT_PARAGRAPH);
    MarkStatus status = start_as(program->language, &exam->runner, program, kit, folder, worker, why);
    if (status == MARK_PASSED) return true;
    /* Some editors compile a .c file as C++, and their users never learn of it. */
    if (program->language == LANGUAGE_C && start_as(LANGUAGE_CPP, &exam->runner, program, kit, folder, worker,
                                                    TEXT(why->lang, TEXT_WORD)) == MARK_PASSED)
        return true;
    marks_set(&exam->grade->marks, CRITERION_RUNS, status, 0, why->chars);
    return false;
}

static void explain_fault(const Outcome *fault, Text *why) {
    int moves = fault->game.moves;
    if (fault->ending == ENDING_HUNG)
        say(why, "It hangs, with no question and no move. Moves played: %d.", moves);
    else if (fault->ending == ENDING_FLOODED)
        say(why, "It prints without end, and makes no move.");
    else
        say(why, "It crashes. Moves played: %d.", moves);
    running_quote(why, fault->error);
}

/* For what keeps a program from being judged, however well it may play. */
static bool explain_obstacle(const Exam *exam, Text *why) {
    switch (exam->obstacle.ending) {
    case ENDING_UNSUPPORTED: say(why, "It needs a library or a file that is not here."); break;
    case ENDING_PYTHON_2:
        say(why, "It seems to be written for Python 2, and only Python 3 is graded.");
        break;
    case ENDING_SILENT: say(why, "It waits for something other than the keyboard."); break;
    case ENDING_LOST: say(why, "It stopped the helper that watches it, or went over a limit."); break;
    default: return false;
    }
    running_quote(why, exam->obstacle.error);
    return true;
}

static void explain_no_moves(const Exam *exam, Text *why) {
    const LogFormat *log = exam->terms->variant.game->log;
    if (!exam->program->logs && exam->has_turtles)
        say(why, "Its turtles could not be followed. For that they must start at the assignment's "
                 "coordinates, and move after a key and a random number from 1 to 6.");
    if (!exam->program->logs) {
        say(text_then(why, " "), "It prints no @recreo line. Add this after every move:");
        text_printf(why, "\n%s", tr(why->lang, log->mark));
    } else if (exam->obstacle.game.number > 0 && exam->obstacle_prompt[0]) {
        say(why, "No answer to '%s' brought a @recreo line.", exam->obstacle_prompt);
        running_quote(why, exam->obstacle.error);
    } else {
        say(why, "It ran, but printed no @recreo line with a move.");
    }
}

void running_mark(Exam *exam) {
    Marks *marks = &exam->grade->marks;
    Text *why = TEXT(exam->terms->lang, 2 * TEXT_PARAGRAPH);
    if (exam->fault.game.number > 0) {
        explain_fault(&exam->fault, why);
        marks_set(marks, CRITERION_RUNS, MARK_FAILED, exam->fault.game.number, why->chars);
    } else if (explain_obstacle(exam, why)) {
        marks_set(marks, CRITERION_RUNS, MARK_UNTESTED, exam->obstacle.game.number, why->chars);
    } else if (exam->played.count == 0 && !exam->missing_piece_in) {
        explain_no_moves(exam, why);
        marks_set(marks, CRITERION_RUNS, MARK_UNTESTED, exam->games_begun, why->chars);
    } else {
        marks_set(marks, CRITERION_RUNS, MARK_PASSED, 0, NULL);
    }
}
