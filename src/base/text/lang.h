/* Translation. The Spanish catalogue is embedded, so it works where no Spanish locale is installed. */
#pragma once

#include <stdbool.h>

typedef enum { LANG_EN, LANG_ES, LANG_COUNT } Lang;

/* Marks a string for the catalogue where it cannot be translated yet, as in a table. */
#define N_(english) english

const char *tr(Lang lang, const char *english);
const char *tr_count(Lang lang, const char *one, const char *many, int count);

const char *lang_code(Lang lang);

/* From a locale's or a browser's name for it: "es_EC.UTF-8", "es-MX". Anything else is English. */
Lang lang_of_locale(const char *name);
