/* A QR code, as a grid of squares. Only the server makes them. It sends a table's code with its state, so
 * no client needs the library. */
#pragma once

#include "base/data/field.h"
#include "base/text/text.h"

enum { QR_MAX_VERSION = 10, QR_MAX_SIZE = 17 + 4 * QR_MAX_VERSION };

typedef struct {
    int size;                   /* squares along a side; 0 if there is no code */
    uint64_t rows[QR_MAX_SIZE]; /* a bit for each dark square */
} QrCode;

/* Anywhere outside the code is light. */
bool qr_is_dark(const QrCode *qr, int x, int y);

/* As a list of rows, each of "0" and "1". Anything else reads as no code. */
void qr_write(Field *parent, const char *key, const QrCode *qr);
QrCode qr_read(const Field *rows);

/* The light border around one that is made of characters, in squares. */
enum { QR_TEXT_MARGIN = 2 };

/* Lines of half blocks, two squares high each, to be printed black on white. */
const char *qr_add_lines(Text *text, const QrCode *qr);
