#include "os/time.h"

#include "os/system.h"

#include <time.h>

const char *time_add_stamp(Text *text) {
    char stamp[TEXT_WORD];
    struct tm local = {0};
    system_local_time(time_of_day(), &local);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    return text_add(text, stamp);
}

const char *time_add_date(Text *text, int64_t nanoseconds) {
    char date[TEXT_WORD];
    struct tm local = {0};
    system_local_time(nanoseconds, &local);
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    return text_add(text, date);
}
