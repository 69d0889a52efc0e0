/* The questions that set a game up, and the answers so far. The native menus and the page's form are all
 * built from these, so they offer the same things in the same words. */
#pragma once

#include "engine/setup.h"

typedef enum {
    TOPIC_GAME,
    TOPIC_STYLE,
    TOPIC_PRACTICE,
    TOPIC_COMPANY,
    TOPIC_COUNT,
    TOPIC_LEVEL,
    TOPIC_NAME,
    TOPIC_RULE
} Topic;

typedef enum { WITH_COMPUTER, WITH_FRIENDS, WATCHING, COMPANY_COUNT } Company;
extern const char *const company_ids[COMPANY_COUNT + 1];

/* Whether a variant has the lively rules. Any other change is a house rule, and goes with either. */
typedef enum { STYLE_CLASSIC, STYLE_LIVELY } Style;

/* The answers so far. The set-up has no seats yet, and a practice game's clock is still on. */
typedef struct {
    Setup setup;
    Company company;
    Seat level;
} Form;

typedef struct {
    int value;          /* a game's index, a Company, a number of players, a Seat or an option's value */
    char id[TEXT_WORD]; /* as it is typed, or sent by the page */
    char label[TEXT_WORD];
    const char *detail; /* may be "" */
} Answer;

enum { MAX_ANSWERS = 8 };

/* It takes one of its answers. If it has none, it takes a number in its range; or, if that is empty, any
 * text. */
typedef struct {
    const char *key;
    char label[TEXT_WORD];
    const char *detail; /* may be "" */
    int usual;          /* the value that it starts with */
    int answer_count;
    Answer answers[MAX_ANSWERS];
    int low, high, stride;
} Question;

/* How many questions a game has on a topic. It may be none. The level matters only where
 * variant_has_choices. */
int form_count(const Game *game, Topic topic);

/* TOPIC_GAME needs no game. */
Question form_question(const Game *game, Topic topic, int index, Lang lang);

/* The answer with this id, or NULL. */
const Answer *question_find(const Question *question, const char *id);

/* What a value is called: its answer's label, or else its number. */
const char *question_add_value(Text *text, const Question *question, int value);

/* Gives a rule the value that was typed at its field. A refusal names the field and its range, and changes
 * nothing. */
bool form_enter_rule(Variant *variant, int option, const char *typed, Text *error);

Style form_style(const Variant *variant);

/* It leaves the house rules as they are. */
void form_set_style(Variant *variant, Style style);

Changes form_house_rules(const Variant *variant);
void form_clear_house_rules(Variant *variant);

/* In the menus' words: "Lively", and "Cells: 30". */
const char *form_add_style(Text *text, const Variant *variant);
const char *form_add_rule(Text *text, const Game *game, Change change);

/* With every usual answer. */
Form form_start(const Game *game);

/* The game that the answers describe. Against the computer, the person begins. */
Setup form_finish(const Form *form, uint64_t seed);
