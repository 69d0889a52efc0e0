#include "os/windows/win32.h"

#include "os/threads.h"

static DWORD WINAPI run_thread(void *queue) {
    threads_work(queue);
    return 0;
}

void system_run_in_threads(int helpers, void *queue) {
    HANDLE threads[MAX_WORKERS];
    for (int i = 0; i < helpers; i++)
        threads[i] = CreateThread(NULL, THREAD_STACK_BYTES, run_thread, queue,
                                  STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    threads_work(queue);
    for (int i = 0; i < helpers; i++) {
        if (!threads[i]) continue;
        WaitForSingleObject(threads[i], INFINITE);
        CloseHandle(threads[i]);
    }
}

int threads_available(void) {
    return clamp_int((int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1, MAX_WORKERS);
}
