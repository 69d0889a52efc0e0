#include "os/windows/win32.h"

#include "os/confined.h"
#include "os/path.h"

#include <stdatomic.h>

enum { PIPE_BYTES = 1 << 16, MOST_PROCESSES = 12, MOST_MEBIBYTES = 1024, ENDING_MS = 5000 };

/* The exit code by which the grader's helpers say that a program thought for too long. */
#define THOUGHT_TOO_LONG ((DWORD)0xC0000044)

struct Confined {
    HANDLE job, process, answers, output, arrival;
};

/* As the C library will read it again: backslashes are doubled only before a quote. */
static void add_word(Text *line, const char *word) {
    text_add(text_then(line, " "), "\"");
    for (size_t backslashes = 0;; word++) {
        for (size_t i = 0; (!*word || *word == '"') && i < backslashes + (*word == '"'); i++)
            text_add(line, "\\");
        if (!*word) break;
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        text_add_part(line, word, 1);
    }
    text_add(line, "\"");
}

static bool find_program(const char *name, wchar_t found[WIDE_PATH_SIZE]) {
    char *folders = win32_variable("PATH");
    wchar_t *wide_folders = win32_widen(CP_UTF8, folders ? folders : ";", -1, NULL),
            *wide_name = win32_widen(CP_UTF8, name, -1, NULL);
    bool is_there = SearchPathW(wide_folders, wide_name, L".exe", WIDE_PATH_SIZE, found, NULL) > 0;
    free(wide_name);
    free(wide_folders);
    free(folders);
    return is_there;
}

/* Gives the program's own ends. Only a named pipe can be read with a time limit. */
static void make_pipes(Confined *confined, HANDLE ends[2]) {
    static atomic_int pipes_made;
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    const char *name = text_printf(TEXT(LANG_EN, TEXT_WORD), "\\\\.\\pipe\\recreo-%lu-%d",
                                   GetCurrentProcessId(), pipes_made++);
    CreatePipe(&ends[0], &confined->answers, &inherited, PIPE_BYTES);
    SetNamedPipeHandleState(confined->answers, &(DWORD){PIPE_NOWAIT}, NULL, NULL);
    confined->output =
        CreateNamedPipeA(name, PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, 0, PIPE_BYTES, 0, NULL);
    ends[1] = CreateFileA(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, &inherited, OPEN_EXISTING, 0, NULL);
    confined->arrival = CreateEventW(NULL, TRUE, FALSE, NULL);
}

static HANDLE make_job(void) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.JobMemoryLimit = (SIZE_T)MOST_MEBIBYTES << 20};
    limits.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES;
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_ACTIVE_PROCESS | JOB_OBJECT_LIMIT_JOB_MEMORY;
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/* It inherits only its two pipes, since other threads have theirs open; and it runs only once it is in the
 * job. With no console it can neither write on ours nor hear its Ctrl-C. */
static bool launch(Confined *confined, const wchar_t *program, const char *command, const char *folder,
                   HANDLE ends[2], Text *error) {
    STARTUPINFOEXW start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = ends[0],
                             .hStdOutput = ends[1],
                             .hStdError = ends[1]}};
    PROCESS_INFORMATION made = {0};
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    start.lpAttributeList = allocate(size, 1);
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, (void *)ends,
                              2 * sizeof(HANDLE), NULL, NULL);
    wchar_t *line = win32_widen(CP_UTF8, command, -1, NULL);
    bool started = (CreateProcessW(program, line, NULL, NULL, TRUE,
                                   CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, NULL,
                                   folder ? WIDE_PATH(folder) : NULL, &start.StartupInfo, &made) &&
                    AssignProcessToJobObject(confined->job, made.hProcess)) ||
                   refuse_win32(error, GetLastError());
    confined->process = made.hProcess;
    if (made.hProcess) {
        started ? (void)ResumeThread(made.hThread)
                : (void)TerminateProcess(made.hProcess, STATUS_CONTROL_C_EXIT);
        CloseHandle(made.hThread);
    }
    free(line);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    return started;
}

Confined *confined_start(const char *const words[], const char *folder, Text *error) {
    wchar_t program[WIDE_PATH_SIZE];
    if (!find_program(words[0], program)) {
        say(error, "'%s' is not installed.", words[0]);
        return NULL;
    }
    Confined *confined = allocate(1, sizeof *confined);
    Text command = text_new(LANG_EN);
    HANDLE ends[2] = {0};
    for (; *words; words++) add_word(&command, *words);
    confined->job = make_job();
    make_pipes(confined, ends);
    bool started = launch(confined, program, command.chars, folder, ends, error);
    CloseHandle(ends[0]);
    CloseHandle(ends[1]);
    text_free(&command);
    if (!started) confined_end(confined);
    return started ? confined : NULL;
}

void confined_set_variable(const char *name, const char *value) {
    SetEnvironmentVariableA(name, value);
}

int confined_read(Confined *confined, char *bytes, int room, Millis timeout) {
    OVERLAPPED reading = {.hEvent = confined->arrival};
    DWORD got = 0;
    if (!ReadFile(confined->output, bytes, (DWORD)room, NULL, &reading) && GetLastError() != ERROR_IO_PENDING)
        return CHILD_ENDED;
    DWORD woken = WaitForMultipleObjects(2, (HANDLE[]){confined->arrival, confined->process}, FALSE,
                                         timeout == FOREVER ? INFINITE : (DWORD)timeout);
    if (woken == WAIT_OBJECT_0 + 1) confined_kill(confined); /* what it has started may still hold the pipe */
    if (woken != WAIT_OBJECT_0) CancelIoEx(confined->output, &reading);
    if (GetOverlappedResult(confined->output, &reading, &got, TRUE)) return (int)got;
    return GetLastError() == ERROR_OPERATION_ABORTED ? 0 : CHILD_ENDED;
}

void confined_answer(Confined *confined, const char *line) {
    Text *whole = TEXT(LANG_EN, TEXT_LINE);
    text_printf(whole, "%s\n", line);
    WriteFile(confined->answers, whole->chars, (DWORD)whole->length, &(DWORD){0}, NULL);
}

void confined_kill(Confined *confined) {
    TerminateJobObject(confined->job, STATUS_CONTROL_C_EXIT);
}

static int finish(Confined *confined, DWORD patience) {
    DWORD code = STATUS_CONTROL_C_EXIT;
    WaitForSingleObject(confined->process, patience);
    confined_kill(confined);
    if (WaitForSingleObject(confined->process, ENDING_MS) == WAIT_OBJECT_0)
        GetExitCodeProcess(confined->process, &code);
    HANDLE handles[] = {confined->job, confined->process, confined->answers, confined->output,
                        confined->arrival};
    for (int i = 0; i < COUNT(handles); i++) CloseHandle(handles[i]);
    free(confined);
    return (int)code;
}

/* A program's output closes a moment before it has its exit code. */
int confined_end(Confined *confined) {
    bool is_ending = !PeekNamedPipe(confined->output, NULL, 0, NULL, NULL, NULL);
    return finish(confined, is_ending ? ENDING_MS : 0);
}

bool child_run(const char *const words[], Text *output) {
    Confined *confined = confined_start(words, NULL, output);
    if (!confined) return false;
    char chunk[4096];
    for (int got = 0; got != CHILD_ENDED; got = confined_read(confined, chunk, sizeof chunk, FOREVER))
        text_add_part(output, chunk, (size_t)got);
    return confined_end(confined) == 0;
}

SignalMeaning child_signal_meaning(int number, Text *cause) {
    const DWORD severity = 0xF0000000, failure = 0xC0000000;
    switch ((DWORD)number) {
    case STATUS_CONTROL_C_EXIT: return ENDED_STOPPED;
    case THOUGHT_TOO_LONG: return ENDED_THINKING;
    case STATUS_ACCESS_VIOLATION:
    case STATUS_STACK_OVERFLOW:
        say(cause, "Segmentation fault: it used memory that is not its own, such as a place past the end of "
                   "an array.");
        return ENDED_CRASHING;
    case STATUS_INTEGER_DIVIDE_BY_ZERO: say(cause, "It divided by zero."); return ENDED_CRASHING;
    default: break;
    }
    if (((DWORD)number & severity) != failure) return ENDED_CLEANLY;
    say(cause, "The system says: %s.", text_printf(TEXT(LANG_EN, TEXT_WORD), "0x%08X", (unsigned)number));
    return ENDED_CRASHING;
}
