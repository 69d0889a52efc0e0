#include "os/network.h"

#include "os/posix/failure.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

static void set_option(int descriptor, int level, int option, int value) {
    setsockopt(descriptor, level, option, &value, sizeof value);
}

static int listen_at(Address address, socklen_t size, int *port) {
    int descriptor = socket(address.any.sa_family, SOCK_STREAM, 0);
    if (descriptor < 0) return -1;
    bool is_v6 = address.any.sa_family == AF_INET6;
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    set_option(descriptor, SOL_SOCKET, SO_REUSEADDR, 1);
    set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1); /* each connection inherits it */
    if (is_v6) set_option(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (bind(descriptor, &address.any, size) == 0 && listen(descriptor, SOMAXCONN) == 0 &&
        getsockname(descriptor, &address.any, &size) == 0) {
        *port = ntohs(is_v6 ? address.v6.sin6_port : address.v4.sin_port);
        return descriptor;
    }
    int cause = errno;
    close(descriptor);
    errno = cause;
    return -1;
}

int network_listen(bool on_every_address, int *port, Text *error) {
    Address v6 = {.v6 = {.sin6_family = AF_INET6, .sin6_port = htons((uint16_t)*port)}};
    Address v4 = {.v4 = {.sin_family = AF_INET, .sin_port = htons((uint16_t)*port)}};
    v4.v4.sin_addr.s_addr = htonl(on_every_address ? INADDR_ANY : INADDR_LOOPBACK);
    int descriptor = on_every_address ? listen_at(v6, sizeof v6.v6, port) : -1;
    if (descriptor < 0) descriptor = listen_at(v4, sizeof v4.v4, port);
    if (descriptor >= 0) return descriptor;
    if (errno == EADDRINUSE)
        say(error, "Another program has it. Choose another with --port.");
    else
        refuse_errno(error, errno);
    return -1;
}

/* Containers and virtual machines mostly take their addresses from 172, so that comes late. */
enum { RANK_HOME, RANK_SCHOOL, RANK_OTHER, RANK_COUNT };

static int rank_of(const char *address) {
    if (text_starts_with(address, "192.168.")) return RANK_HOME;
    return text_starts_with(address, "10.") ? RANK_SCHOOL : RANK_OTHER;
}

static bool reaches_others(const struct ifaddrs *interface) {
    return interface->ifa_addr && interface->ifa_addr->sa_family == AF_INET &&
           (interface->ifa_flags & IFF_RUNNING) && !(interface->ifa_flags & IFF_LOOPBACK);
}

OwnAddresses network_own_addresses(void) {
    OwnAddresses own = {0};
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) return own;
    for (int rank = 0; rank < RANK_COUNT; rank++)
        for (const struct ifaddrs *each = interfaces; each && own.count < MAX_OWN_ADDRESSES;
             each = each->ifa_next) {
            if (!reaches_others(each)) continue;
            const struct sockaddr_in *address = (const struct sockaddr_in *)each->ifa_addr;
            inet_ntop(AF_INET, &address->sin_addr, own.list[own.count], TEXT_WORD);
            if (rank_of(own.list[own.count]) == rank) own.count++;
        }
    freeifaddrs(interfaces);
    return own;
}

int network_make_room(int connections) {
    enum { OTHER_FILES = 24 };
    rlim_t wanted = (rlim_t)connections + OTHER_FILES;
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur < wanted) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
        getrlimit(RLIMIT_NOFILE, &limit);
    }
    return limit.rlim_cur < wanted ? max_int(1, (int)limit.rlim_cur - OTHER_FILES) : connections;
}

uint64_t network_secret(void) {
    uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0) abort();
    return bits;
}
