/* A table's code, and its link, which is the server's address with the code as its last part. People type and
 * paste both, so a code may be in either case, and a link may lack its "http://". Whatever follows a link's
 * "?" or "#" is ignored, and so is the punctuation of a sentence that it ends. */
#pragma once

#include "base/text/text.h"

enum { CODE_LENGTH = 6, CODE_SIZE = CODE_LENGTH + 1 };

/* No two look alike, and with no vowels they spell nothing. */
#define CODE_CHARACTERS "34679CDFHJKMNPRTWXY"

/* The longest address of a server. Its links then fit in a QR code that a phone reads from a screen. */
enum { MAX_ADDRESS_LENGTH = 160, LINK_SIZE = MAX_ADDRESS_LENGTH + 1 + CODE_SIZE };

enum { USUAL_PORT = 8620 };

/* Takes any six letters and digits, in either case: whether a table has them is for its server to say. */
bool code_read(const char *typed, size_t length, char code[CODE_SIZE]);

/* Adds a server's address as its routes follow it: with "http://" if it names no scheme, and a final "/". */
bool link_read_server(const char *typed, Text *server, Text *error);

bool link_read(const char *typed, Text *server, char code[CODE_SIZE], Text *error);

/* The length of a link, or of its path, without what does not belong at its end. */
size_t link_trimmed_length(const char *typed);

/* Whether it names the computer that opens it, and so leads nowhere on any other. */
bool link_is_local(const char *link);
