/* The part of shim_windows.c that shows the grader's keys as Windows' own calls do: as events, or as keys
 * that are held down. It is included after `tell`, so that its calls are not taken for the program's. */
#pragma once

enum { ARROW_PREFIX = 0xE0, LOOKS_AT_A_KEY = 4, LONG_WAIT_MS = 250 };

/* A key is held until the program sleeps or has looked at it a few times. Then none is, for as long again, so
 * that a loop that waits for its release ends. */
static enum { KEY_IS_DUE, KEY_IS_HELD, KEY_IS_RELEASED } key_phase;
static KEY_EVENT_RECORD held_key;
static unsigned char key_looks[256];
static bool is_release_due;
static DWORD(WINAPI *real_wait)(HANDLE, DWORD);

static WORD virtual_key_of(int letter, bool is_arrow) {
    static const char arrows[] = "KHMP"; /* from VK_LEFT on */
    if (is_arrow) return (WORD)(VK_LEFT + strcspn(arrows, (char[]){(char)letter, '\0'}));
    if (letter >= 'a' && letter <= 'z') return (WORD)(letter - 'a' + 'A');
    return letter == IDLE_KEY ? 0 : (WORD)letter;
}

/* It stays in `waiting` meanwhile, since a program may both look at a key and read it. */
static void hold_next_key(void) {
    fill('K');
    bool is_arrow = (unsigned char)waiting[waiting_at] == ARROW_PREFIX;
    held_key_end = waiting_at + 1 + is_arrow;
    char letter = waiting[held_key_end - 1];
    WORD scan_code = is_arrow ? (WORD)letter : 0;
    held_key = (KEY_EVENT_RECORD){TRUE, 1, virtual_key_of(letter, is_arrow), scan_code};
    if (!is_arrow) held_key.uChar.AsciiChar = letter;
    key_phase = KEY_IS_HELD;
    memset(key_looks, 0, sizeof key_looks);
}

static int take_key(void) {
    if (waiting_at >= held_key_end) hold_next_key();
    return (unsigned char)waiting[waiting_at++];
}

/* Only a program that looks at the keys loses one by not reading it. */
static void let_key_go(void) {
    static const unsigned char none[sizeof key_looks];
    if (memcmp(key_looks, none, sizeof none) != 0 && waiting_at < held_key_end) waiting_at = held_key_end;
    key_phase = key_phase == KEY_IS_HELD ? KEY_IS_RELEASED : KEY_IS_DUE;
    memset(key_looks, 0, sizeof key_looks);
}

static bool can_be_pressed(int key) {
    return (key >= VK_LEFT && key <= VK_DOWN) || (key >= '0' && key <= '9') || (key >= 'A' && key <= 'Z') ||
           key == VK_RETURN || key == VK_SPACE || key == VK_ESCAPE;
}

/* A program that waits for the mouse, or a key that the grader lacks, would seem to hang. */
static SHORT WINAPI look_at_key(int key) {
    if (!can_be_pressed(key)) {
        tell("XUGetAsyncKeyState(0x%02X), GetKeyState(0x%02X)", key, key);
        end_with(0);
    }
    if (key_looks[key] == LOOKS_AT_A_KEY) let_key_go();
    if (key_phase == KEY_IS_DUE) hold_next_key();
    bool is_first_look = key_looks[key]++ == 0;
    if (key_phase != KEY_IS_HELD || key != held_key.wVirtualKeyCode) return 0;
    return (SHORT)(0x8000 | is_first_look);
}

static BOOL WINAPI count_events(HANDLE console, DWORD *count) {
    (void)console;
    *count = is_release_due || is_key_hit();
    return TRUE;
}

static BOOL WINAPI peek_event(HANDLE console, INPUT_RECORD *event, DWORD room, DWORD *count) {
    (void)console, (void)room;
    if (!is_release_due && waiting_at >= held_key_end) hold_next_key();
    *event = (INPUT_RECORD){held_key.wVirtualKeyCode ? KEY_EVENT : FOCUS_EVENT, {held_key}};
    event->Event.KeyEvent.bKeyDown = !is_release_due;
    *count = 1;
    return TRUE;
}

static BOOL WINAPI read_event(HANDLE console, INPUT_RECORD *event, DWORD room, DWORD *count) {
    peek_event(console, event, room, count);
    if (waiting_at < held_key_end) waiting_at = held_key_end;
    is_release_due = !is_release_due;
    return TRUE;
}

static BOOL WINAPI drop_events(HANDLE console) {
    (void)console;
    is_release_due = false;
    waiting_at = waiting_size;
    return TRUE;
}

static DWORD WINAPI wait_for(HANDLE object, DWORD milliseconds) {
    if (object != GetStdHandle(STD_INPUT_HANDLE)) return real_wait(object, milliseconds);
    if (milliseconds >= LONG_WAIT_MS || is_release_due || is_key_hit()) return WAIT_OBJECT_0;
    sleep_for(milliseconds);
    return WAIT_TIMEOUT;
}
