/* The border with JavaScript. Values cross it as trees of fields. JavaScript builds a call's arguments in
 * our memory, calls an EXPORT, and frees them. The reply goes back a field at a time, through an IMPORT.
 * The page holds no rule: it stores, fetches and draws what these functions tell it to. */
#pragma once

#include "base/data/field.h"
#include "play/menu/settings.h"

/* Defines a function that JavaScript calls. It cannot return anything, because its arguments are freed as
 * soon as it ends, and a result might point into them. It answers with bridge_reply, which JavaScript copies
 * at once. */
#define EXPORT(name, parameters)                              \
    __attribute__((export_name(#name))) void name parameters; \
    void name parameters

/* Declares a function that JavaScript provides. */
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) void host_##name

/* A page has one language and one game. */
extern Preferences page_preferences;
extern Session page_session;

/* What JavaScript calls each verb. */
extern const char *const verb_ids[VERB_COUNT];

/* Replies with fields that stay the caller's, such as a request that it has changed. */
void bridge_send(const Field *field);

/* Hands a reply over, and frees it. */
void bridge_reply(Field *reply);

/* Replies {error: "..."}, where no error is "". */
void bridge_reply_error(const Text *error);

void bridge_reply_text(const char *text);

/* A set-up as setup_read takes it, with the form's `company`, `level` and `practising`. */
bool bridge_read_form(const Field *request, Form *form, Text *error);

/* The game that such a request describes. If it has seats, they stand. */
bool bridge_read_setup(const Field *request, Setup *setup, Text *error);
