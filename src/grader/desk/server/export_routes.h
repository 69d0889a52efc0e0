/* The exports, as downloads. Each is given the whole class, but for one student's page. */
#pragma once

#include "grader/desk/server/reply.h"

void export_routes_gradebook(DeskRequest *request);
void export_routes_page(DeskRequest *request);
void export_routes_pages(DeskRequest *request);

/* The body is Moodle's worksheet. The answer has the filled copy's "text", and the "notes" on it. */
void export_routes_worksheet(DeskRequest *request);
