/* Makes QR codes, with libqrcodegen. */
#pragma once

#include "online/qr.h"

/* No code, if the link is too long for one. */
QrCode qr_make(const char *link);
