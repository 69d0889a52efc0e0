#include "os/windows/win32.h"

#include "os/wait.h"

#include <signal.h>
#include <stdatomic.h>

static atomic_int ending;
static HANDLE alarm;

/* It runs in a thread of its own. If the console is closing, Windows ends the program as soon as this
 * returns. */
static BOOL WINAPI on_control(DWORD event) {
    bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    ending = is_key ? SIGINT : SIGTERM;
    SetEvent(alarm);
    if (!is_key) Sleep(INFINITE);
    return TRUE;
}

void wait_catch_endings(void) {
    if (alarm) return;
    alarm = CreateEventW(NULL, TRUE, FALSE, NULL);
    SetConsoleCtrlHandler(on_control, TRUE);
}

/* Windows has no Ctrl-Z, and a change of size comes as input. */
void wait_catch_terminal_signals(void) {
}

void wait_suspend(void) {
}

static WakeReason wait_for(HANDLE input, Millis timeout) {
    wait_catch_endings();
    HANDLE watched[] = {alarm, input};
    DWORD woken =
        WaitForMultipleObjects(input ? 2 : 1, watched, FALSE, timeout == FOREVER ? INFINITE : (DWORD)timeout);
    if (woken == WAIT_FAILED) wait_note_broken_off();
    if (ending || woken == WAIT_FAILED) return WOKE_TO_END;
    return woken == WAIT_TIMEOUT ? WOKE_ON_TIME : WOKE_TO_INPUT;
}

WakeReason wait_for_input(Millis timeout) {
    return wait_for(win32_input_signal(), timeout);
}

WakeReason wait_for_time(Millis timeout) {
    return wait_for(NULL, timeout);
}

WakeReason wait_check(void) {
    return ending ? WOKE_TO_END : WOKE_ON_TIME;
}

int wait_ending_signal(void) {
    return ending;
}

void wait_die_if_signalled(void) {
    if (ending) ExitProcess(STATUS_CONTROL_C_EXIT);
}
