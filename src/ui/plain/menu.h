/* The menu as a dialogue. */
#pragma once

#include "play/menu.h"

Leave plain_run_menu(Menu *menu);
