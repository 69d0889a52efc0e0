/* From Ubuntu 23.10, only a program with an AppArmor profile may make a user namespace, as a sandbox needs.
 */
#pragma once

#include "base/text/text.h"

bool apparmor_restricts_us(void);

/* Adds the commands, a line each, that give this very program a profile like packaging/recreo.apparmor.in. */
const char *apparmor_add_remedy(Text *commands);
