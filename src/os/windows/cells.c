#include "os/windows/win32.h"

#include "os/cells.h"
#include "os/time.h"

enum { COLOUR_BITS = 4, COLOUR_MASK = (1 << COLOUR_BITS) - 1 };

static struct {
    HANDLE input, screen;
    DWORD usual_mode;
    WORD usual_colours;
    COORD size;
    CHAR_INFO *picture;
} cells;

HANDLE win32_cells_input(void) {
    return cells.input;
}

bool cells_open(void) {
    CONSOLE_SCREEN_BUFFER_INFO usual;
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &usual) ||
        !GetConsoleMode(input, &cells.usual_mode))
        return false;
    cells.screen = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                             NULL, CONSOLE_TEXTMODE_BUFFER, NULL);
    if (cells.screen == INVALID_HANDLE_VALUE) return false;
    cells.input = input;
    cells.usual_colours = usual.wAttributes & (COLOUR_MASK << COLOUR_BITS | COLOUR_MASK);
    SetConsoleActiveScreenBuffer(cells.screen);
    SetConsoleCursorInfo(cells.screen, &(CONSOLE_CURSOR_INFO){1, FALSE});
    /* This leaves out quick edit, in which a stray click would freeze the game. */
    SetConsoleMode(input,
                   ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT | ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS);
    cells_fit();
    return true;
}

void cells_close(void) {
    FlushConsoleInputBuffer(cells.input); /* or keys meant for the game would reach the shell */
    SetConsoleMode(cells.input, cells.usual_mode);
    SetConsoleActiveScreenBuffer(GetStdHandle(STD_OUTPUT_HANDLE));
    CloseHandle(cells.screen);
    free(cells.picture);
    memset(&cells, 0, sizeof cells);
}

CellColours cells_usual_colours(void) {
    return (CellColours){cells.usual_colours & COLOUR_MASK, cells.usual_colours >> COLOUR_BITS};
}

int cells_columns(void) {
    return cells.size.X;
}

int cells_rows(void) {
    return cells.size.Y;
}

/* The buffer is made as small as its window, so that there is nothing to scroll. */
bool cells_fit(void) {
    CONSOLE_SCREEN_BUFFER_INFO now;
    if (!GetConsoleScreenBufferInfo(cells.screen, &now)) return false;
    COORD size = {(SHORT)(now.srWindow.Right - now.srWindow.Left + 1),
                  (SHORT)(now.srWindow.Bottom - now.srWindow.Top + 1)};
    if (size.X == cells.size.X && size.Y == cells.size.Y) return false;
    SetConsoleScreenBufferSize(cells.screen, size);
    cells.size = size;
    cells.picture = reallocate(cells.picture, (size_t)size.X * (size_t)size.Y, sizeof(CHAR_INFO));
    cells_erase();
    return true;
}

void cells_erase(void) {
    for (int i = 0; i < cells.size.X * cells.size.Y; i++)
        cells.picture[i] = (CHAR_INFO){{L' '}, cells.usual_colours};
}

/* A cell holds only 16 bits, and a wide character goes in both of its cells. */
void cells_put(int x, int y, uint32_t character, int columns, CellColours colours) {
    static const WORD halves[] = {COMMON_LVB_LEADING_BYTE, COMMON_LVB_TRAILING_BYTE};
    bool fits = character <= WCHAR_MAX;
    if (x < 0 || y < 0 || x + columns > cells.size.X || y >= cells.size.Y) return;
    for (int i = 0; i < columns; i++) {
        int attributes = colours.ink | colours.paper << COLOUR_BITS | (fits && columns == 2 ? halves[i] : 0);
        cells.picture[y * cells.size.X + x + i] =
            (CHAR_INFO){{fits ? (WCHAR)character : L'?'}, (WORD)attributes};
    }
}

void cells_show(void) {
    WriteConsoleOutputW(cells.screen, cells.picture, cells.size, (COORD){0},
                        &(SMALL_RECT){0, 0, (SHORT)(cells.size.X - 1), (SHORT)(cells.size.Y - 1)});
}

/* 0 for what is no key, such as a release or Shift alone. */
static Key key_of(const INPUT_RECORD *record) {
    static const Key named[] = {
        [VK_UP] = PRESS_UP,     [VK_DOWN] = PRESS_DOWN, [VK_LEFT] = PRESS_LEFT,    [VK_RIGHT] = PRESS_RIGHT,
        [VK_HOME] = PRESS_HOME, [VK_END] = PRESS_END,   [VK_RETURN] = PRESS_ENTER, [VK_BACK] = PRESS_ERASE};
    const KEY_EVENT_RECORD *key = &record->Event.KeyEvent;
    const MOUSE_EVENT_RECORD *mouse = &record->Event.MouseEvent;
    if (record->EventType == MOUSE_EVENT && mouse->dwEventFlags == MOUSE_WHEELED)
        return (SHORT)HIWORD(mouse->dwButtonState) > 0 ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN;
    if (record->EventType != KEY_EVENT || !key->bKeyDown) return 0;
    if (key->wVirtualKeyCode < COUNT(named) && named[key->wVirtualKeyCode])
        return named[key->wVirtualKeyCode];
    WCHAR character = key->uChar.UnicodeChar;
    return character >= HIGH_SURROGATE_START && character <= LOW_SURROGATE_END ? PRESS_OTHER : character;
}

bool cells_read_key(Millis patience, Key *key) {
    INPUT_RECORD record;
    *key = 0;
    for (Millis end = time_now() + patience; !*key; *key = key_of(&record))
        if (WaitForSingleObject(cells.input, (DWORD)max_int(0, (int)(end - time_now()))) != WAIT_OBJECT_0 ||
            !ReadConsoleInputW(cells.input, &record, 1, &(DWORD){0}))
            return false;
    return true;
}
