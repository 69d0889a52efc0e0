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

static struct tm local_time(int64_t nanoseconds) {
    struct tm local = {0};
    localtime_r(&(time_t){(time_t)(nanoseconds / 1000000000)}, &local);
    return local;
}

const char *time_add_stamp(Text *text) {
    char stamp[TEXT_WORD];
    struct tm local = local_time(time_of_day());
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    return text_add(text, stamp);
}

const char *time_add_date(Text *text, int64_t nanoseconds) {
    char date[TEXT_WORD];
    struct tm local = local_time(nanoseconds);
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    return text_add(text, date);
}

uint64_t time_entropy(void) {
    return (uint64_t)time_of_day() ^ (uint64_t)getpid() << 40;
}
