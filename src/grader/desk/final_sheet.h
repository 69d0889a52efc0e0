/* The final gradebook: a row for each person, under headings in the teacher's language. It is written whole
 * each time, and never read back. An undecided mark has empty cells, and says what is left to decide. */
#pragma once

#include "grader/desk/marked_class.h"

/* The caller frees it. */
char *final_sheet_text(const MarkedClass *class, char separator, Lang lang);

/* It replaces only an earlier final gradebook, and first copies that beside it if the two differ: the teacher
 * may have typed in it. */
bool final_sheet_write(const MarkedClass *class, const char *path, char separator, Text *notes, Text *error);
