#include "os/windows/win32.h"

#include "os/system.h"
#include "os/threads.h"

typedef struct {
    void (*function)(void *);
    void *argument;
} Call;

static DWORD WINAPI make_call(void *shared) {
    const Call *call = shared;
    call->function(call->argument);
    return 0;
}

void system_run_in_threads(int helpers, void (*function)(void *), void *argument) {
    Call call = {function, argument};
    HANDLE threads[MAX_WORKERS];
    for (int i = 0; i < helpers; i++)
        threads[i] =
            CreateThread(NULL, THREAD_STACK_BYTES, make_call, &call, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    function(argument);
    for (int i = 0; i < helpers; i++) {
        if (!threads[i]) continue;
        WaitForSingleObject(threads[i], INFINITE);
        CloseHandle(threads[i]);
    }
}

int threads_available(void) {
    return clamp_int((int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1, MAX_WORKERS);
}
