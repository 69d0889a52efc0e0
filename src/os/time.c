#include "os/time.h"

#include <time.h>

static const char *add_local_time(Text *text, int64_t nanoseconds, bool compact) {
    char written[TEXT_WORD];
    struct tm local = {0};
    system_local_time(nanoseconds, &local);
    strftime(written, sizeof written, compact ? "%Y%m%d-%H%M%S" : "%Y-%m-%d %H:%M", &local);
    return text_add(text, written);
}

const char *time_add_stamp(Text *text) {
    return add_local_time(text, time_of_day(), true);
}

const char *time_add_date(Text *text, int64_t nanoseconds) {
    return add_local_time(text, nanoseconds, false);
}
