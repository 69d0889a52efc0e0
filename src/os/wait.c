#include "os/wait.h"

static bool broken_off;

void wait_note_broken_off(void) {
    broken_off = true;
}

bool wait_was_broken_off(void) {
    return broken_off;
}
