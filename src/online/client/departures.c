#include "online/client/departures.h"

#include "online/client/transport.h"
#include "store/seat_file.h"

enum { LOOK_MS = 20, BETWEEN_ROUNDS_MS = 2000 };

/* A refusal is an answer too: the table or the seat is gone. */
static bool is_answered(const StoredSeat *seat, int stop) {
    TableClient *client = allocate(1, sizeof *client);
    Transport *transport = transport_new(client, seat->server);
    memcpy(client->secret, seat->secret, TOKEN_SIZE);
    client_leave_seat(client, seat->code, seat->token);
    do transport_exchange(transport);
    while (client->pending && client->failures == 0 && task_rest(stop, LOOK_MS));
    bool answered = client->has_answered;
    transport_free(transport);
    client_end(client);
    free(client);
    return answered;
}

/* Returns whether it must be tried again. Another Recreo may have gone back to the seat meanwhile, so it is
 * read again under its lock. */
static bool try_to_tell(StoredSeat *seat, int stop) {
    Lock lock = {0};
    bool is_owed = seat_file_lock(seat, &lock) && seat_file_read(seat) && seat_is_being_left(seat);
    if (is_owed && is_answered(seat, stop)) {
        seat->secret[0] = '\0';
        seat_file_write(seat);
        is_owed = false;
    }
    lock_release(&lock);
    return is_owed;
}

void departures_tell(void *unused, int stop) {
    bool is_any_owed = false;
    (void)unused;
    do {
        SeatList list = seat_files_list();
        is_any_owed = false;
        for (StoredSeat *seat = list.seats; seat < list.seats + list.count; seat++)
            if (seat_is_being_left(seat) && try_to_tell(seat, stop)) is_any_owed = true;
        free(list.seats);
    } while (is_any_owed && task_rest(stop, BETWEEN_ROUNDS_MS));
}
