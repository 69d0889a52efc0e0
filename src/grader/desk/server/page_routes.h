/* The page itself: its files, its colours and its words. */
#pragma once

#include "grader/desk/server/reply.h"

/* False if the page has no such file. The empty path is the page. */
bool page_routes_send_file(const DeskRequest *request, const char *path);

void page_routes_palette(DeskRequest *request);
void page_routes_words(DeskRequest *request);
