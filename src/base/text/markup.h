/* HTML and SVG, and the one style of the pages that Recreo writes: the handout and the reports. They fit a
 * phone and a sheet of paper. */
#pragma once

#include "base/text/text.h"

/* Any text, so that it stays text in an element or in an attribute. Line breaks are kept. */
const char *markup_add_text(Text *markup, const char *untrusted);

/* <tag>text</tag>, with a class if it is not NULL. */
void markup_add_element(Text *markup, const char *tag, const char *class_name, const char *untrusted);

/* Lines that must not be wrapped, such as a board. They shrink to fit. */
void markup_add_screen(Text *markup, const char *untrusted);

/* A column's cells take its class: "number", "long" for what goes on a line of its own on a phone, or NULL.
 */
typedef struct {
    const char *english, *class_name;
} TableHeading;

/* The caller adds the rows, and "</table>". */
void markup_begin_table(Text *markup, const TableHeading headings[], int count);

/* A page that can be printed, runs no script and asks for nothing. End it with markup_end_page. */
void markup_begin_page(Text *markup, const char *title);
void markup_end_page(Text *markup);

/* Whether a file begins as those pages do. */
bool markup_is_own_page(const char *text);
