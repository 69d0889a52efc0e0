/* Answers one program's questions, and learns from game to game which answers it takes.
 *
 * A question is known by the place in the program's source that asks it, so its words may change freely. An
 * answer is taken if a move follows it. If the same question keeps coming, the next way of answering is
 * tried; and an answer that ends the program is set aside until every other has been. */
#pragma once

#include "grader/exam/replies.h"

enum { MAX_QUESTIONS = 128, NO_WRONG_COUNT = -1 };

/* More than once, since a program may check only the first answer, and may pause after each complaint. */
enum { WRONG_COUNTS = 3 };

/* One of the program's questions, and what has been learnt of it. */
typedef struct {
    uint32_t site;
    AnswerKind kind;
    bool in_play; /* it was asked after the first move */
    Replies replies;
    int usual;                      /* the reply that is tried first */
    int latest, text;               /* the reply that was given last, and which of its texts */
    int visits;                     /* since the last move */
    int moves;                      /* in which it was asked */
    unsigned taken;                 /* the usual reply's texts that a move has followed */
    int choice_made[MAX_CHOICES];   /* by each of those, as the rows give it; or NO_ACTION */
    uint8_t set_aside[MAX_REPLIES]; /* a bit for each text */
    int blames[MAX_CHOICES];        /* of each text, in any reply */
    int asked_in;                   /* the number of the latest game */
    bool is_expected;               /* it comes when the number of players is a right one */
} KnownQuestion;

typedef struct {
    const Game *game;
    bool moves_open_with_choice;
    int question_count, moves;
    KnownQuestion questions[MAX_QUESTIONS];
    const KnownQuestion *count_question; /* which takes the number of players; or NULL */

    /* If that is a menu, the arrow that moves through it from the fewest players; or NULL. */
    const char *count_arrow;
    char count_key; /* if it is chosen in a list, the key of the fewest players; or else 0 */

    /* Of the game being played. */
    Chance chance;
    int number, players, wrong_count;
    int counts_given, names_given;
    bool playing;
    int opening_answers;

    /* Of the move being played. */
    int answers;
    bool was_retyped;
    int wanted_choice; /* as the rows would give it; or NO_ACTION for any */
    int key;           /* the choice that the answer is named for, or NO_ACTION */
    int choice;        /* that it has been seen to make, or NO_ACTION */
    int press,
        last_press;      /* which of a set of texts was given latest, and in the last answer; or NO_ACTION */
    KnownQuestion *last; /* that was answered; NULL if none was, or it got the number of players */
    char answer[REPLY_ROOM];
    char asked[TEXT_LINE]; /* the prompt's last line, for a message */
} Driver;

/* A driver is large: allocate it. */
void driver_start(Driver *driver, const Variant *variant);

/* A `wrong_count` is given first, at the count question. */
void driver_begin_game(Driver *driver, int number, uint64_t seed, int players, int wrong_count);

const char *driver_answer(Driver *driver, ProgramQuestion question, const char *printed);

/* Call it after each move, with the choice in its row or NO_ACTION. */
void driver_note_move(Driver *driver, int choice);

/* Whether a move has followed this question in the course of play. */
bool driver_knows_from_play(const Driver *driver, uint32_t site);

/* Whether it was asked before this game's first move. */
bool driver_asked_in_opening(const Driver *driver, uint32_t site);

/* Whether it comes in a good part of all moves. */
bool driver_asks_often(const Driver *driver, uint32_t site);

/* The program ended after the last answer. False if that cannot be to blame; otherwise it is set aside. */
bool driver_blame_answer(Driver *driver);

/* The program seems to take every answer for the same choice, so the next way of answering is tried. False if
 * it asks nothing that could be a choice. */
bool driver_try_other_choices(Driver *driver);

void driver_prefer(KnownQuestion *question, int reply);

/* Of this game's wrong numbers of players, counting from 0. */
int driver_wrong_count(const Driver *driver, int nth);
