#include "online/protocol/qr.h"

bool qr_is_dark(const QrCode *qr, int x, int y) {
    return x >= 0 && x < qr->size && y >= 0 && y < qr->size && (qr->rows[y] >> x & 1);
}

void qr_write(Field *parent, const char *key, const QrCode *qr) {
    Field *rows = field_add(parent, key, FIELD_LIST);
    for (int y = 0; y < qr->size; y++) {
        char row[QR_MAX_SIZE + 1] = "";
        for (int x = 0; x < qr->size; x++) row[x] = qr_is_dark(qr, x, y) ? '1' : '0';
        field_add_text(rows, NULL, row);
    }
}

QrCode qr_read(const Field *rows) {
    QrCode qr = {0};
    if (!rows || rows->count > QR_MAX_SIZE) return qr;
    FOR_EACH_FIELD(row, rows) {
        if (!row->text || strlen(row->text) != (size_t)rows->count) return (QrCode){0};
        for (int x = 0; x < rows->count; x++) qr.rows[qr.size] |= (uint64_t)(row->text[x] == '1') << x;
        qr.size++;
    }
    return qr;
}

const char *qr_add_lines(Text *text, const QrCode *qr) {
    static const char *const blocks[2][2] = {{" ", "▄"}, {"▀", "█"}};
    for (int y = -QR_TEXT_MARGIN; y < qr->size + QR_TEXT_MARGIN; y += 2) {
        for (int x = -QR_TEXT_MARGIN; x < qr->size + QR_TEXT_MARGIN; x++)
            text_add(text, blocks[qr_is_dark(qr, x, y)][qr_is_dark(qr, x, y + 1)]);
        text_add(text, "\n");
    }
    return text->chars;
}
