#include "online/server/qr_maker.h"

#include "online/protocol/link.h"

#include <qrcodegen.h>

QrCode qr_make(const char *link) {
    enum { ROOM = qrcodegen_BUFFER_LEN_FOR_VERSION(QR_MAX_VERSION) };
    uint8_t made[ROOM], work[ROOM];
    QrCode qr = {0};
    if (link_is_local(link)) return qr;
    if (!qrcodegen_encodeText(link, work, made, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN, QR_MAX_VERSION,
                              qrcodegen_Mask_AUTO, true))
        return qr;
    qr.size = qrcodegen_getSize(made);
    for (int y = 0; y < qr.size; y++)
        for (int x = 0; x < qr.size; x++) qr.rows[y] |= (uint64_t)qrcodegen_getModule(made, x, y) << x;
    return qr;
}
