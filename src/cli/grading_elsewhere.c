/* Linked into every program but `recreo-grader`. */
#include "cli/grading.h"

#include "os/process.h"

Status grading_run(const Arguments *arguments, Text *error) {
    process_become("recreo-grader", arguments->argv);
    process_become(RECREO_LIBEXEC_FROM_BIN "/recreo-grader", arguments->argv);
    say(error, "This Recreo was built without the grader. Install libarchive, libvterm, libevent and "
               "libseccomp, and build it again.");
    return STATUS_TROUBLE;
}

/* The other program reads the command line afresh. */
Status marks_run(const Arguments *arguments, Text *error) {
    return grading_run(arguments, error);
}
