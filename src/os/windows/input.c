/* Standard input. Neither a pipe nor a console's line can be waited for with a time limit, so a thread reads
 * them. */
#include "os/windows/win32.h"

#include "os/console.h"

enum { CHUNK_CHARACTERS = 1024, CONTROL_Z = 26 };

/* The thread has these from `wanted` until `ready`, and the program at other times. */
static struct {
    HANDLE wanted, ready;
    bool asked;
    char *bytes;
    size_t at, size;
    bool ended;
} input;

/* The console's bytes are in an old code page, so it is asked for characters. Ctrl-C gives none, and is no
 * end. */
static void read_console(HANDLE console) {
    wchar_t wide[CHUNK_CHARACTERS] = L"";
    DWORD count = 0;
    input.ended = !ReadConsoleW(console, wide, CHUNK_CHARACTERS, &count, NULL) &&
                  GetLastError() != ERROR_OPERATION_ABORTED;
    input.ended |= wide[0] == CONTROL_Z;
    input.bytes = win32_narrow(wide, input.ended ? 0 : (int)count, &input.size);
}

static void read_stream(HANDLE stream) {
    DWORD count = 0;
    input.bytes = allocate(CHUNK_CHARACTERS, 1);
    input.ended = !ReadFile(stream, input.bytes, CHUNK_CHARACTERS, &count, NULL) || count == 0;
    input.size = count;
}

static DWORD WINAPI read_when_wanted(void *handle) {
    while (WaitForSingleObject(input.wanted, INFINITE) == WAIT_OBJECT_0) {
        free(input.bytes);
        input.at = 0;
        (win32_is_console(handle) ? read_console : read_stream)(handle);
        SetEvent(input.ready);
    }
    return 0;
}

HANDLE win32_input_signal(void) {
    if (win32_cells_input()) return win32_cells_input();
    if (!input.ready) {
        input.wanted = CreateEventW(NULL, FALSE, FALSE, NULL);
        input.ready = CreateEventW(NULL, TRUE, FALSE, NULL);
        CloseHandle(CreateThread(NULL, 0, read_when_wanted, GetStdHandle(STD_INPUT_HANDLE), 0, NULL));
    }
    if (!input.asked) SetEvent(input.wanted);
    input.asked = true;
    return input.ready;
}

int console_read(char *bytes, int room) {
    if (WaitForSingleObject(win32_input_signal(), 0) != WAIT_OBJECT_0) return 0;
    if (input.ended) return CONSOLE_ENDED;
    int count = min_int(room, (int)(input.size - input.at));
    memcpy(bytes, input.bytes + input.at, (size_t)count);
    input.at += (size_t)count;
    if (input.at == input.size) {
        ResetEvent(input.ready);
        input.asked = false;
    }
    return count;
}
