/* A server's tables and their clients in one process, joined by a network that the test controls, on the
 * clock of playing.h. */
#pragma once

#include "online/server/api.h"
#include "support/playing.h"

enum { DEVICES = 4 };

typedef struct {
    Session session;
    TableClient client;
    bool on;       /* its client has been sent to a table */
    bool cut;      /* nothing that it sends arrives */
    bool deaf;     /* what it sends arrives, and no reply does */
    Response poll; /* that the server is holding */
    Millis until;  /* when that poll ends */
} Device;

extern TableList tables;
extern Device devices[DEVICES];

/* Of every 100 requests, so many are lost; and of the replies, as many. */
extern int lost_in_100;

/* For cmocka: a server with no tables, in a scratch folder. */
int tables_setup(void **fixture);
int tables_teardown(void **fixture);
#define TABLES_TEST(name) cmocka_unit_test_setup_teardown(name, tables_setup, tables_teardown)

/* As if the server were killed, and started again after so long. Returns what it says of its files. */
const char *restart_server(Millis down);

/* The body is JSON, with ' for ". The response's body lasts until the next call. */
Response call_api(const char *path, const char *token, const char *body);
Response call_api_with_key(const char *path, const char *token, const char *key, const char *body);

/* Until no table waits for the thinker. */
void let_best_think(void);

/* The first device opens the table, and the next ones take its other people's seats. */
Table *seat_devices(Setup setup);

/* Lets time pass, in which the devices and the server do what they would. */
void run_for(Millis time);

Effects device_do(Device *device, Verb verb);

/* Makes a move if the device is asked for one, and returns whether it was. */
bool device_move(Device *device);
