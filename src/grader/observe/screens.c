#include "grader/observe/screens.h"

enum { BATCH = 64, FRAMES_WATCHED = 8 };

Screens screens_start(const ScreenWatching *watching, bool keeps_pictures) {
    return (Screens){watching, keeps_pictures, emulator_new(), .fresh = text_new(LANG_EN),
                     .frame = text_new(LANG_EN)};
}

static void show_frame(Screens *screens) {
    emulator_write(screens->emulator, screens->frame.chars, screens->frame.length);
    text_clear(&screens->frame);
}

void screens_take_output(Screens *screens, const char *bytes, size_t size) {
    enum { LARGEST_FRAME = 1 << 18 };
    if (screens->frame.length > LARGEST_FRAME) show_frame(screens);
    text_add_part(&screens->frame, bytes, size);
}

static void add_fresh_words(Screens *screens, ScreenCells *screen, const TableView *view) {
    for (int row = 0; row < SCREEN_ROWS; row++)
        if (screen->is_fresh[row]) table_view_add_words(&screens->fresh, view, screen, row);
    memset(screen->is_fresh, 0, sizeof screen->is_fresh);
}

/* The lowest piece that is seen where it was not. */
static int find_moved_piece(const TableView *before, const TableView *after) {
    for (int piece = 0; piece < MAX_PIECES; piece++) {
        bool was_elsewhere =
            !(before->pieces & BIT(piece)) || !spot_equal(before->at[piece], after->at[piece]);
        if ((after->pieces & BIT(piece)) && was_elsewhere) return piece;
    }
    return NO_PIECE;
}

/* A view keeps the last place of a piece that it does not show. A piece that has gone further than a few
 * frames allow was not seen to set off. */
static void watch_departure(Exchange *exchange, const TableView *before, const TableView *frame) {
    for (int piece = 0; frame->is_found && piece < MAX_PIECES; piece++) {
        Spot from = before->at[piece], to = frame->at[piece];
        if (!(frame->pieces & BIT(piece)) || spot_equal(from, to) ||
            spot_distance(from, to) > min_int(exchange->pauses + 1, 3))
            continue;
        exchange->piece = piece;
        exchange->heading = (Spot){sign_of(to.x - from.x), sign_of(to.y - from.y)};
        exchange->last_seen = to;
        exchange->last_seen_at = exchange->pauses;
        return;
    }
}

/* Looks at the latest frame that is whole. A piece that is further on than a cell a frame has been put there
 * after its way, as when a program takes it back to where it began. */
static void follow_piece(Screens *screens) {
    Exchange *exchange = &screens->exchanges[screens->count - 1];
    int frames = exchange->pauses - exchange->last_seen_at;
    if (exchange->piece == NO_PIECE || frames == 0) return;
    TableView view = table_view_read(emulator_screen(screens->emulator), screens->watching, &screens->latest);
    if (!view.is_found || !(view.pieces & BIT(exchange->piece)) ||
        spot_distance(view.at[exchange->piece], exchange->last_seen) > frames + 1)
        return;
    exchange->last_seen = view.at[exchange->piece];
    exchange->last_seen_at = exchange->pauses;
}

/* A frame that is unlike the one before may be a message, which the next will wipe. */
void screens_take_pause(Screens *screens) {
    enum { SHORTEST_MESSAGE = 24 };
    size_t size = screens->frame.length, last = screens->last_frame_size;
    if (size == 0 || screens->count == 0) return;
    Exchange *exchange = &screens->exchanges[screens->count - 1];

    screens->last_frame_size = size;
    bool is_unlike =
        size > SHORTEST_MESSAGE && (8 * size > 9 * last + SHORTEST_MESSAGE || 8 * size < 7 * last);
    if (is_unlike) follow_piece(screens);
    show_frame(screens);
    exchange->pauses++;
    bool awaits_departure =
        exchange->piece == NO_PIECE && exchange->pauses <= FRAMES_WATCHED && screens->layout;
    if (!is_unlike && !awaits_departure) return;
    ScreenCells *screen = emulator_screen(screens->emulator);
    TableView frame = table_view_read(screen, screens->watching, &screens->latest);
    if (awaits_departure) watch_departure(exchange, &screens->latest, &frame);
    if (!awaits_departure || !frame.is_found) add_fresh_words(screens, screen, &frame);
}

/* A title may show a table too, and a program may lay its pieces out anew before it plays. */
static void note_layout(Screens *screens, const ScreenCells *screen, const TableView *view) {
    const TableView *latest = &screens->latest;
    int changed = count_bits(view->pieces ^ latest->pieces);
    for (int piece = 0; piece < MAX_PIECES; piece++)
        changed +=
            (view->pieces & latest->pieces & BIT(piece)) && !spot_equal(view->at[piece], latest->at[piece]);
    bool has_set_off = screens->count > 1 && screens->exchanges[screens->count - 2].piece != NO_PIECE;
    bool is_new = !screens->layout || !latest->pieces || 2 * changed > MAX_PIECES;
    screens->has_moved |= !is_new && (changed > 0 || has_set_off);
    if (screens->has_moved || !is_new) return;
    if (!screens->layout) screens->layout = allocate(1, sizeof *screens->layout);
    table_view_lay_out(view, screen, screens->layout);
    screens->layout_exchange = screens->count - 1;
}

void screens_take_question(Screens *screens) {
    if (screens->count > 0) follow_piece(screens);
    show_frame(screens);
    if (screens->count % BATCH == 0)
        screens->exchanges = reallocate(screens->exchanges, (size_t)screens->count + BATCH, sizeof(Exchange));
    ScreenCells *screen = emulator_screen(screens->emulator);
    Exchange *exchange = &screens->exchanges[screens->count++];
    *exchange = (Exchange){table_view_read(screen, screens->watching, &screens->latest),
                           .answer = {0, NO_ACTION, NO_ACTION}, .piece = NO_PIECE};
    /* What is left of a table that is scrolling away would put its pieces in other cells. */
    if (screens->has_moved && !spot_equal(exchange->view.size, screens->layout->size))
        exchange->view.is_found = false;
    Text words = text_new(LANG_EN);
    bool has_scrolled = exchange->view.is_found && exchange->view.corner.y > exchange->view.size.y;
    for (int row = 0; row < SCREEN_ROWS; row++)
        if (!has_scrolled || screen->is_fresh[row] || row >= exchange->view.corner.y - 1)
            table_view_add_words(&words, &exchange->view, screen, row);
    exchange->words = copy_of(words.chars);
    if (screens->keeps_pictures) {
        enum { ROWS_ABOVE = 6 };
        screen_add_rows(text_clear(&words), screen, has_scrolled ? exchange->view.corner.y - ROWS_ABOVE : 0,
                        SCREEN_ROWS);
        exchange->picture = copy_of(words.chars);
    }
    text_free(&words);
    add_fresh_words(screens, screen, &exchange->view);
    exchange->fresh_end = screens->fresh.length;

    screens->is_answered = false;
    if (!exchange->view.is_found) return;
    note_layout(screens, screen, &exchange->view);
    screens->latest = exchange->view;
}

void screens_take_answer(Screens *screens, GivenAnswer answer, bool is_line) {
    if (is_line) emulator_write(screens->emulator, "\n", 1);
    screens->exchanges[screens->count - 1].answer = answer;
    screens->is_answered = true;
}

void screens_take_end(Screens *screens) {
    if (!screens->emulator) return;
    bool was_stopped = screens->count > 0 && !screens->is_answered;
    if (!was_stopped) screens_take_question(screens);
    emulator_free(screens->emulator);
    screens->emulator = NULL;
}

bool screens_show_piece_in_flight(const Screens *screens) {
    enum { FRAMES_BETWEEN_LOOKS = 4 };
    if (screens->count < 2) return false;
    const Exchange *now = &screens->exchanges[screens->count - 1], *before = now - 1;
    int piece =
        now->view.is_found && before->view.is_found ? find_moved_piece(&before->view, &now->view) : NO_PIECE;
    return piece != NO_PIECE && before->pauses <= FRAMES_BETWEEN_LOOKS &&
           spot_distance(before->view.at[piece], now->view.at[piece]) <= before->pauses;
}

const char *screens_opening_picture(const Screens *screens) {
    return screens->count > 0 ? screens->exchanges[screens->layout_exchange].picture : NULL;
}

void screens_free(Screens *screens) {
    for (int i = 0; i < screens->count; i++) {
        free(screens->exchanges[i].words);
        free(screens->exchanges[i].picture);
    }
    free(screens->exchanges);
    free(screens->layout);
    emulator_free(screens->emulator);
    if (screens->watching) {
        text_free(&screens->fresh);
        text_free(&screens->frame);
    }
    *screens = (Screens){0};
}
