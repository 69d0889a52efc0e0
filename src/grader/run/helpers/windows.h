/* What students use of Windows' own header, for programs that are being graded. Moving the cursor is printed
 * as a terminal's code, and sounds do nothing. */
#pragma once

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __cplusplus
extern "C"
#endif
    void
    recreo_sleep(double seconds);

typedef void *HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned DWORD, UINT;
typedef struct {
    SHORT X, Y;
} COORD;
typedef struct {
    DWORD dwSize;
    BOOL bVisible;
} CONSOLE_CURSOR_INFO;

#define TRUE 1
#define FALSE 0
enum {
    STD_INPUT_HANDLE = -10,
    STD_OUTPUT_HANDLE = -11,
    CP_UTF8 = 65001,
    ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4
};
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };

static inline BOOL recreo_nothing(int first, ...) {
    return first;
}

#define GetStdHandle(which) ((HANDLE)0)
#define Sleep(milliseconds) recreo_sleep((milliseconds) / 1000.0)
#define GetTickCount() ((DWORD)(clock() / (CLOCKS_PER_SEC / 1000)))
#define Beep(...) recreo_nothing(1, __VA_ARGS__)
#define SetConsoleOutputCP(...) recreo_nothing(1, __VA_ARGS__)
#define SetConsoleCP(...) recreo_nothing(1, __VA_ARGS__)
#define SetConsoleTitle(...) recreo_nothing(1, __VA_ARGS__)
#define SetConsoleTitleA(...) recreo_nothing(1, __VA_ARGS__)
#define GetConsoleMode(...) recreo_nothing(1, __VA_ARGS__)
#define SetConsoleMode(...) recreo_nothing(1, __VA_ARGS__)
#define GetConsoleCursorInfo(...) recreo_nothing(1, __VA_ARGS__)
#define SetConsoleCursorInfo(...) recreo_nothing(1, __VA_ARGS__)

/* Only the background is passed on, since a table may be drawn in coloured spaces. */
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) {
    (void)console;
    return printf("\033[48;5;%dm", colours >> 4 & 15) > 0;
}

static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) {
    (void)console;
    return printf("\033[%d;%dH", place.Y + 1, place.X + 1) > 0;
}
