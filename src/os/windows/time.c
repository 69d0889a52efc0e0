#include "os/windows/win32.h"

#include "os/time.h"

#include <time.h>

Millis time_now(void) {
    LARGE_INTEGER count, a_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&a_second);
    return count.QuadPart / (a_second.QuadPart / 1000);
}

int64_t time_of_day(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return win32_nanoseconds(now);
}

void system_local_time(int64_t nanoseconds, struct tm *local) {
    localtime_s(local, &(time_t){nanoseconds / 1000000000});
}

uint64_t time_entropy(void) {
    return (uint64_t)time_of_day() ^ (uint64_t)GetCurrentProcessId() << 40;
}
