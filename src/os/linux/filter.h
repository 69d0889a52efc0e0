/* The system calls that a program in the sandbox may make. */
#pragma once

#include "base/base.h"

/* A seccomp program, as bubblewrap takes it. It is made once. NULL if libseccomp cannot make it. */
const void *filter_program(size_t *size);
