#include "grader/run/start.h"

#include "grader/run/lacks.h"

enum { COMPILING_MS = 60000, MOST_LINES_QUOTED = 14 };

void start_add_complaint(Text *text, const char *untrusted) {
    for (int line = 0; *untrusted && line < MOST_LINES_QUOTED; line++) {
        size_t length = strcspn(untrusted, "\r\n");
        const char *words = text_add_part(TEXT(LANG_EN, TEXT_LINE), untrusted, length);
        if (length > 0) text_add_safely(text_then(text, "\n"), words);
        untrusted += length + strspn(untrusted + length, "\r\n");
    }
}

const char *start_obstacle_of(ErrorKind kind) {
    if (kind == ERROR_PYTHON_2) return N_("It seems to be written for Python 2.");
    if (kind == ERROR_TOO_NEW)
        return N_("It seems to need a newer version of its language than this machine has. Install one, and "
                  "grade it again.");
    if (kind == ERROR_WINDOWS) return N_("It uses Windows' own functions, and does not compile here.");
    return kind == ERROR_UNSUPPORTED ? N_("It needs a library or a file that is not here.") : NULL;
}

static StartResult await_ready(Conversation *conversation, Text *why) {
    Text *printed = TEXT(why->lang, TEXT_PARAGRAPH);
    HelperMessage message = {MESSAGE_OUTPUT};
    ErrorKind error = ERROR_OWN;
    while ((message.kind == MESSAGE_OUTPUT || message.kind == MESSAGE_ERROR) &&
           conversation->time_used < COMPILING_MS) {
        message = conversation_listen(conversation, COMPILING_MS);
        if (message.kind == MESSAGE_OUTPUT) text_add_part(printed, message.text, message.size);
        if (message.kind == MESSAGE_ERROR && *message.text) text_add(printed, message.text + 1);
        bool names_error = message.kind == MESSAGE_ERROR || message.kind == MESSAGE_NOT_COMPILED;
        if (names_error && error == ERROR_OWN) error = (ErrorKind)*message.text;
    }
    if (message.kind == MESSAGE_READY) return START_READY;
    launch_stop(conversation->launch);
    if (error == ERROR_NO_TOOL) return START_NO_TOOL;

    StartResult result = message.kind == MESSAGE_GONE ? START_DISTURBED : START_IMPOSSIBLE;
    if (message.kind == MESSAGE_NOT_COMPILED && !start_obstacle_of(error)) result = START_NOT_COMPILED;
    if (error == ERROR_WINDOWS || error == ERROR_PYTHON_2) result = START_FOREIGN;
    if (start_obstacle_of(error))
        text_add(why, tr(why->lang, start_obstacle_of(error)));
    else if (result == START_NOT_COMPILED)
        say(why, "It does not compile.");
    else if (result == START_DISTURBED)
        say(why, "It could not be started.");
    else
        say(why, "It took more than %d seconds to compile.", COMPILING_MS / 1000);
    start_add_complaint(why, printed->chars);
    return result;
}

static StartResult start_as(Language language, Conversation *conversation, const Program *program,
                            const Kit *kit, const char *folder, Text *why) {
    if (!kit_tool_for(kit, language) || lacks_by_request(language)) return START_NO_TOOL;
    *conversation =
        (Conversation){launch_start(kit, language, folder, (const char *const *)program->sources, why)};
    return conversation->launch ? await_ready(conversation, why) : START_DISTURBED;
}

StartResult start_program(Conversation *conversation, const Program *program, Language language,
                          const Kit *kit, const char *folder, Text *why) {
    Language fallback = languages[language].fallback;
    StartResult result = start_as(language, conversation, program, kit, folder, why);
    if (result == START_READY || result == START_NO_TOOL || fallback == language) return result;
    StartResult second = start_as(fallback, conversation, program, kit, folder, TEXT(why->lang, TEXT_WORD));
    return second == START_READY ? second : result;
}
