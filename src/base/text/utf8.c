#include "base/text/utf8.h"

uint32_t utf8_next(const char **cursor) {
    /* By the number of bytes after the first. A character that is written with more than it needs is
     * malformed. */
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*cursor;
    if (!bytes[0]) return 0;
    ++*cursor;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) return UTF8_BROKEN;

    int more = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return UTF8_BROKEN;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[more] || character > 0x10FFFF || surrogate) return UTF8_BROKEN;
    *cursor += more;
    return character;
}

char *utf8_write(uint32_t character, char out[UTF8_MAX_BYTES + 1]) {
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    out[more + 1] = '\0';
    for (int i = more; i > 0; i--, character >>= 6) out[i] = (char)(0x80 | (character & 0x3F));
    out[0] = (char)(lead[more] | character);
    return out;
}

int utf8_length(const char *text) {
    int length = 0;
    while (utf8_next(&text)) length++;
    return length;
}

bool utf8_is_valid(const char *text) {
    while (*text) {
        const char *start = text;
        /* A real U+FFFD takes three bytes, and a malformed byte only one. */
        if (utf8_next(&text) == UTF8_BROKEN && text == start + 1) return false;
    }
    return true;
}

/* C0 and C1 controls; the separators of lines and paragraphs; and the marks that change the writing's
 * direction. */
bool utf8_is_control(uint32_t character) {
    bool is_c0_or_c1 = character < 0x20 || (character >= 0x7F && character < 0xA0);
    bool separates_or_overrides = character >= 0x2028 && character <= 0x202E;
    bool isolates = character >= 0x2066 && character <= 0x2069;
    return is_c0_or_c1 || separates_or_overrides || isolates;
}

int utf8_width(const char *text) {
    int width = 0;
    while (*text) width += utf8_character_width(utf8_next(&text));
    return width;
}

char utf8_to_ascii(uint32_t character) {
    static const struct {
        const uint32_t *characters;
        char ascii;
    } stand_ins[] = {
        {U"áàâäãå", 'a'}, {U"éèêë", 'e'},   {U"íìîï", 'i'}, {U"óòôöõø", 'o'}, {U"úùûü", 'u'},
        {U"ñ", 'n'},      {U"ÁÀÂÄÃÅ", 'A'}, {U"ÉÈÊË", 'E'}, {U"ÍÌÎÏ", 'I'},   {U"ÓÒÔÖÕØ", 'O'},
        {U"ÚÙÛÜ", 'U'},   {U"Ñ", 'N'},      {U"ç", 'c'},    {U"Ç", 'C'},      {U"¿¡", 0},
        {U"«»“”", '"'},   {U"‘’", '\''},    {U"−–—─", '-'}, {U"│", '|'},      {U"┌┐└┘╭╮╰╯├┤┼", '+'},
        {U"█", '#'},      {U"░·…", '.'},    {U"•●★", '*'},  {U"×", 'x'},      {U"↑▲", '^'},
        {U"↓▼", 'v'},     {U"←◀‹", '<'},    {U"→▶›", '>'},  {U"↗↙╱", '/'},    {U"↘↖╲", '\\'},
        {U"◆", '$'},      {U"†", 't'},      {U"♥", '%'},    {U"±≈", '~'},     {U"\u00A0", ' '},
        {U"▁▂▃", '_'},    {U"▀▄▅▆▇", '#'},
    };
    if (character < 0x80) return (char)character;
    if (character >= 0x300 && character < 0x370) return 0; /* an accent typed after its letter */
    for (int i = 0; i < COUNT(stand_ins); i++)
        for (const uint32_t *listed = stand_ins[i].characters; *listed; listed++)
            if (*listed == character) return stand_ins[i].ascii;
    return '?';
}
