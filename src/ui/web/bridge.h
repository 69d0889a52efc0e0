/* The border with JavaScript. Values cross it as fields: a request comes in, and a reply goes out. */
#pragma once

#include "play/session.h"
#include "text/field.h"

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

/* Hands a reply over, and frees it. */
void bridge_reply(Field *reply);

/* Replies {error: "..."}, where no error is "". */
void bridge_reply_error(const Text *error);

void bridge_reply_text(const char *text);

/* A set-up as setup_read takes it. The form's `company` and `level` may stand in for the seats. */
bool bridge_read_setup(const Field *request, Setup *setup, Text *error);
