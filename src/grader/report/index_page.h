/* A report's index, as HTML: the commonest faults, every student's result, and the boards. */
#pragma once

#include "grader/report/report_data.h"

void index_page_write(Text *page, const ReportData *data);
