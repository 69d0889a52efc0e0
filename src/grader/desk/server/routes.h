/* What the desk answers, once a request has shown the secret. These routes are for its own page, and are not
 * promised to other programs, which have the command line. */
#pragma once

#include "base/text/lang.h"
#include "http/exchange.h"

/* `path` is what follows the secret. `lang` holds unless the request asks for another. */
void routes_answer(struct evhttp_request *request, const char *folder, const char *path, Lang lang);
