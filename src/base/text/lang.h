/* Translation. The English sentence is the key, and po/es.po has its Spanish. That catalogue is embedded in
 * the program, so it works where no Spanish locale is installed. There is no global language: each caller
 * passes one. */
#pragma once

#include <stdbool.h>

typedef enum { LANG_EN, LANG_ES, LANG_COUNT } Lang;

/* Marks a string for the catalogue where it cannot be translated yet, as in a table. */
#define N_(english) english

/* A sentence that is not in the catalogue stays in English. The second chooses the singular or the plural. */
const char *tr(Lang lang, const char *english);
const char *tr_count(Lang lang, const char *one, const char *many, int count);

/* The catalogue's English sentences, from 0; NULL after the last. */
const char *lang_sentence(int index);

/* "en" or "es" */
const char *lang_code(Lang lang);

/* From a locale's or a browser's name for it: "es_EC.UTF-8", "es-MX". Anything else is English. */
Lang lang_of_locale(const char *name);
