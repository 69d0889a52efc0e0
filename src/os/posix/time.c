#include "os/time.h"

#include <time.h>
#include <unistd.h>

static int64_t nanoseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

Millis time_now(void) {
    return nanoseconds_on(CLOCK_MONOTONIC) / 1000000;
}

int64_t time_of_day(void) {
    return nanoseconds_on(CLOCK_REALTIME);
}

const char *time_add_stamp(Text *text) {
    char stamp[TEXT_WORD];
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &local));
    return text_add(text, stamp);
}

uint64_t time_entropy(void) {
    return (uint64_t)time_of_day() ^ (uint64_t)getpid() << 40;
}
