/* The border with JavaScript. Values cross it as fields: a request comes in, and a reply goes out. */
#pragma once

#include "engine/field.h"
#include "play/session.h"

/* Defines a function that JavaScript calls; declares one that it provides. */
#define EXPORT(type, name, parameters)                        \
    __attribute__((export_name(#name))) type name parameters; \
    type name parameters
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) void host_##name

/* A page has one language and one game. */
extern Preferences page_preferences;
extern Session page_session;

/* Hands a reply over, and frees it. */
void bridge_reply(Field *reply);

/* Replies {error: "..."}, where no error is "". */
void bridge_reply_error(const Text *error);

/* A request's text, or "" if it has none. */
const char *bridge_text(const Field *request, const char *key);

/* From {game, players, rules, seats, names, seed, dice, layout}: all texts, and all but the first optional.
 */
bool bridge_read_setup(const Field *request, Setup *setup, Text *error);
