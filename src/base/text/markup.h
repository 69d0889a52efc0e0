/* HTML and SVG. */
#pragma once

#include "base/text/text.h"

/* Any text, so that it stays text in an element or in an attribute. Line breaks are kept. */
const char *markup_add_text(Text *markup, const char *untrusted);

/* <tag>text</tag>, with a class if it is not NULL. */
void markup_add_element(Text *markup, const char *tag, const char *class_name, const char *untrusted);

/* A page that can be printed, runs no script and asks for nothing. End it with markup_end_page. */
void markup_begin_page(Text *markup, const char *title);
void markup_end_page(Text *markup);

/* Whether a file begins as those pages do. */
bool markup_is_own_page(const char *text);
