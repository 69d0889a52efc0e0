#include "grader/observe/screen.h"

#include "base/text/utf8.h"

enum { COLUMNS = 160, ROWS = 60, ESCAPE = 27, TAB_STOP = 8 };

typedef struct {
    uint32_t cells[ROWS][COLUMNS];
    int x, y;
} Terminal;

/* The assignment's pockets and frames are bytes of the IBM PC's code page. */
static uint32_t from_code_page(unsigned char byte) {
    static const struct {
        unsigned char byte;
        uint32_t character;
    } known[] = {{219, 0x2588}, {176, 0x2591}, {177, 0x2592}, {178, 0x2593}, {179, 0x2502}, {196, 0x2500},
                 {186, 0x2551}, {205, 0x2550}, {218, 0x250C}, {191, 0x2510}, {192, 0x2514}, {217, 0x2518},
                 {201, 0x2554}, {187, 0x2557}, {200, 0x255A}, {188, 0x255D}};
    for (int i = 0; i < COUNT(known); i++)
        if (known[i].byte == byte) return known[i].character;
    return '?';
}

/* `at` follows the escape. Returns what follows the code. */
static const char *obey_code(Terminal *terminal, const char *at) {
    if (*at != '[') return at + (*at != '\0');
    const char *end = at + 1 + strspn(at + 1, "0123456789;?");
    char *rest = NULL;
    long row = strtol(at + 1, &rest, 10), column = *rest == ';' ? strtol(rest + 1, NULL, 10) : 1;
    if (*end == 'J') memset(terminal->cells, 0, sizeof terminal->cells);
    if (*end == 'H' || *end == 'f') {
        terminal->y = row > ROWS ? ROWS - 1 : max_int((int)row - 1, 0);
        terminal->x = column > COLUMNS ? COLUMNS - 1 : max_int((int)column - 1, 0);
    }
    return end + (*end != '\0');
}

static void put(Terminal *terminal, uint32_t character) {
    if (character == '\n' || character == '\r') terminal->x = 0;
    if (character == '\t') terminal->x += TAB_STOP - terminal->x % TAB_STOP;
    if (character == '\n' && terminal->y < ROWS - 1) {
        terminal->y++;
    } else if (character == '\n') {
        memmove(terminal->cells[0], terminal->cells[1], (ROWS - 1) * sizeof terminal->cells[0]);
        memset(terminal->cells[ROWS - 1], 0, sizeof terminal->cells[0]);
    }
    if (!utf8_is_control(character) && terminal->x < COLUMNS)
        terminal->cells[terminal->y][terminal->x++] = character;
}

void screen_render(const char *output, size_t size, Text *lines) {
    Terminal *terminal = allocate(1, sizeof *terminal);
    for (const char *at = output; at < output + size;) {
        const char *start = at;
        uint32_t character = utf8_next(&at);
        if (character == 0) at++;
        if (character == UTF8_BROKEN) character = from_code_page((unsigned char)*start);
        if (character == ESCAPE)
            at = obey_code(terminal, at);
        else
            put(terminal, character);
    }
    for (int y = 0, blank_lines = 0; y < ROWS; y++) {
        int width = COLUMNS;
        while (width > 0 && terminal->cells[y][width - 1] <= ' ') width--;
        blank_lines += lines->length > 0;
        for (; width > 0 && blank_lines > 0; blank_lines--) text_add(lines, "\n");
        for (int x = 0; x < width; x++)
            text_add_character(lines, terminal->cells[y][x] ? terminal->cells[y][x] : ' ');
    }
    free(terminal);
}
