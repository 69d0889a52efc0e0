/* The menu as a dialogue. */
#pragma once

#include "play/menu/menu.h"

Leave plain_run_menu(Menu *menu);
