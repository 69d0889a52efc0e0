/* Digests by which a report knows that grading a submission again would give the same marks. */
#pragma once

#include "grader/exam/grade.h"
#include "grader/run/kit.h"
#include "os/file_list.h"

uint64_t fingerprint_of_files(const Files *files);

/* Of those files, the terms, and this very build of the grader. */
uint64_t fingerprint_of_exam(uint64_t files, const Terms *terms, const Kit *kit);
