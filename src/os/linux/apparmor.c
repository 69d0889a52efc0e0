#include "os/linux/apparmor.h"

#include "os/path.h"
#include "os/process.h"

#include <stdio.h>
#include <unistd.h>

#define PROFILE_PATH "/etc/apparmor.d/recreo"

bool apparmor_restricts_us(void) {
    FILE *setting = fopen("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", "re");
    if (!setting) return false;
    bool is_on = fgetc(setting) == '1';
    fclose(setting);
    return is_on && geteuid() != 0;
}

/* AppArmor reads a path as a pattern. */
static void add_own_path(Text *profile) {
    char *path = path_resolve("/proc/self/exe");
    for (const char *at = path; *at; at++) {
        if (strchr("\"\\*?[]{}^", *at)) text_add(profile, "\\");
        text_add_part(profile, at, 1);
    }
    free(path);
}

const char *apparmor_add_remedy(Text *commands) {
    Text *profile = TEXT(LANG_EN, TEXT_PATH);
    text_add(profile, "abi <abi/4.0>, profile recreo \"");
    add_own_path(profile);
    text_add(profile, "\" flags=(unconfined) { userns, }");
    text_add(commands, "  echo ");
    process_add_word(commands, profile->chars);
    return text_add(commands, " | sudo tee " PROFILE_PATH "\n  sudo apparmor_parser -r " PROFILE_PATH);
}
