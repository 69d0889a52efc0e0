/* Makes QR codes, with libqrcodegen. */
#pragma once

#include "online/protocol/qr.h"

/* No code, if the link is too long for one, or if no phone could reach it. */
QrCode qr_make(const char *link);
