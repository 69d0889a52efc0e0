/* The card that covers the board, if any: the help, the pause, a table's lobby, the review or the final
 * report. This writes its words, and each front end lays them out. */
#pragma once

#include "engine/view/narrate.h"
#include "play/session/controls.h"

typedef enum { CARD_NONE, CARD_HELP, CARD_PAUSE, CARD_REPORT, CARD_REVIEW, CARD_LOBBY } CardKind;

typedef struct {
    CardKind kind;
    char title[TEXT_LINE];
    char body[TEXT_PAGE / 2]; /* a paragraph to each line */
    KeyList keys;             /* of the help */
    Report report;            /* of the report */
    bool celebrates;          /* a person has won */
    char record[TEXT_LINE];   /* of the report: the player's wins and losses so far; or "" */
    /* Of the review, once it is ready; until then the body says how far the work has got. Then `report` has
     * each player's luck and dice, and the body is the heading of the mistakes. */
    const ReviewScreen *review;
    const char *link;     /* of a table, to go before the body; or NULL */
    const QrCode *qr;     /* of that link; or NULL */
    const char *footnote; /* may be "" */
} Card;

/* The card must be all zeros. `seed` is the line that names the seed, and must last as long as the card. */
void card_write(const Session *session, const Frame *frame, const char *seed, Card *card);

/* All that is under a card's title, for a screen of characters; but for a review's chart and mistakes. */
const char *card_add_lines(Text *text, const Card *card);
