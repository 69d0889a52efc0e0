/* What is not listed fails as if the kernel lacked it, since libraries then try an older way. That leaves out
 * mounts, namespaces, tracing, keys, BPF and io_uring; and memory that belongs to no process, which the
 * sandbox's limit would miss: memfd_create and System V's. A call for another processor ends the program. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for memfd_create and clone's flags */
#include "os/linux/filter.h"

#include "base/text/words.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/socket.h>
#include <unistd.h>

/* Some exist only on some processors. */
static const char *const allowed[] = {
    /* Reading and writing */
    "read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek _llseek sendfile "
    "sendfile64 copy_file_range open openat creat close close_range dup dup2 dup3 pipe pipe2 fcntl fcntl64 "
    "ioctl flock fsync fdatasync fadvise64 fadvise64_64 arm_fadvise64_64 fallocate truncate truncate64 "
    "ftruncate ftruncate64",
    /* Files and folders */
    "stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat64 statx statfs statfs64 fstatfs fstatfs64 "
    "access faccessat faccessat2 getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir rename renameat "
    "renameat2 link linkat symlink symlinkat readlink readlinkat unlink unlinkat chmod fchmod fchmodat umask "
    "utime utimes utimensat utimensat_time64 getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr",
    /* Memory */
    "brk munmap mremap mprotect madvise msync mincore membarrier cacheflush",
    /* Processes and threads */
    "fork vfork execve execveat exit exit_group wait4 waitid waitpid getpid getppid gettid getpgid getpgrp "
    "setpgid getsid setsid futex futex_time64 set_tid_address set_robust_list rseq prctl arch_prctl set_tls "
    "set_thread_area get_thread_area sched_yield sched_getaffinity sched_getparam sched_getscheduler "
    "sched_get_priority_max sched_get_priority_min getpriority setpriority getcpu getrlimit ugetrlimit "
    "setrlimit prlimit64 getrusage",
    /* Who it is. setpriv, too, runs under the filter. */
    "getuid getuid32 geteuid geteuid32 getgid getgid32 getegid getegid32 getresuid getresuid32 getresgid "
    "getresgid32 getgroups getgroups32 setresuid setresuid32 setresgid setresgid32 setgroups setgroups32 "
    "capget capset uname sysinfo getrandom",
    /* Signals */
    "kill tkill tgkill rt_sigaction rt_sigprocmask rt_sigpending rt_sigsuspend rt_sigreturn rt_sigtimedwait "
    "rt_sigtimedwait_time64 sigaction sigprocmask sigreturn sigaltstack restart_syscall",
    /* Time, and waiting */
    "time times gettimeofday clock_gettime clock_gettime64 clock_getres clock_getres_time64 nanosleep "
    "clock_nanosleep clock_nanosleep_time64 alarm pause getitimer setitimer timer_create timer_settime "
    "timer_settime64 timer_gettime timer_gettime64 timer_delete poll ppoll ppoll_time64 select _newselect "
    "pselect6 pselect6_time64 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 "
    "eventfd eventfd2",
    /* Sockets, of the one kind that can be made */
    "bind listen accept accept4 connect shutdown getsockname getpeername getsockopt setsockopt send sendto "
    "sendmsg recv recvfrom recvmsg"};

enum {
    NAMESPACES = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS |
                 CLONE_NEWCGROUP
};

#ifdef __s390__
enum { CLONE_FLAGS = 1 };
#else
enum { CLONE_FLAGS = 0 };
#endif

/* These are allowed if some bits of one argument have this value. Memory that is both shared and anonymous
 * outlives its mapping, so it would not be counted either. Wine needs its addresses fixed. */
static const struct {
    const char *names;
    unsigned argument;
    scmp_datum_t bits, value;
} conditions[] = {{"clone", CLONE_FLAGS, NAMESPACES, 0},
                  {"socket socketpair", 0, UINT32_MAX, AF_UNIX},
                  {"personality", 0, UINT32_MAX, ADDR_NO_RANDOMIZE},
                  {"mmap mmap2", 3, MAP_SHARED, 0},
                  {"mmap mmap2", 3, MAP_ANONYMOUS, 0}};

static bool allow(scmp_filter_ctx filter, const char *list, const struct scmp_arg_cmp *condition) {
    const char **names = word_split(list, ' ');
    bool added = true;
    for (const char **name = names; *name && added; name++) {
        int call = seccomp_syscall_resolve_name(*name);
        if (call >= 0)
            added = seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, call, !!condition, condition) == 0;
    }
    free((void *)names);
    return added;
}

static bool add_rules(scmp_filter_ctx filter) {
    bool added = seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) == 0;
    for (int i = 0; i < COUNT(allowed) && added; i++) added = allow(filter, allowed[i], NULL);
    for (int i = 0; i < COUNT(conditions) && added; i++)
        added = allow(filter, conditions[i].names,
                      &(struct scmp_arg_cmp){conditions[i].argument, SCMP_CMP_MASKED_EQ, conditions[i].bits,
                                             conditions[i].value});
    return added;
}

/* The kernel takes no more than 4,096 instructions, of 8 bytes each. */
static char program[4096 * 8];
static ssize_t program_size;

static void make_program(void) {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    int file = memfd_create("filter", MFD_CLOEXEC);
    if (filter && file >= 0 && add_rules(filter) && seccomp_export_bpf(filter, file) == 0)
        program_size = pread(file, program, sizeof program, 0);
    if (file >= 0) close(file);
    seccomp_release(filter);
}

const void *filter_program(size_t *size) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_program);
    *size = (size_t)program_size;
    return program_size > 0 ? program : NULL;
}
