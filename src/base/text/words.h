/* Reading what people type: words in any case and with any accents, lists, and numbers. A function that is
 * called "parse" or "find" only fails. One that is called "choose" also explains what was allowed, in
 * `error`. */
#pragma once

#include "base/text/text.h"

/* A NULL-ended list of words, written in place. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Case and accents do not count, nor the spaces, hyphens and underscores that join words. */
bool word_is(const char *typed, const char *word);
int word_count(const char *const words[]);

/* The index of the word that was typed, or -1. */
int word_find(const char *typed, const char *const words[]);

/* As word_find; on failure it says that `subject` takes only these words, and which is nearest. */
int word_choose(const char *typed, const char *const words[], const char *subject, Text *error);

/* Adds "Did you mean ...?" if one of the words is near enough. */
void word_suggest(Text *text, const char *typed, const char *const words[]);

/* Orders names as people do: "alumno2" before "alumno10", and "Álvaro" before "zoe". It gives 0 only for
 * names that are equal byte for byte. */
int word_compare(const char *a, const char *b);

/* Cuts the spaces off both ends, in place. */
char *word_trim(char *text);

/* The items of a list, each trimmed, and then NULL. There is always at least one. The caller frees the array,
 * which holds their characters too. */
const char **word_split(const char *list, char separator);

/* Decimal digits only, so 010 is ten. */
bool number_parse(const char *typed, uint64_t *number);
/* Digits, with one decimal point or comma at most. */
bool decimal_parse(const char *typed, double *number);

/* As number_parse, for a number from `low` to `high`. */
bool number_choose(const char *typed, uint64_t low, uint64_t high, const char *subject, uint64_t *number,
                   Text *error);
