/* The start of every Recreo executable. It reads the command line, runs the command, and prints its error. */
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/help.h"
#include "os/console.h"
#include "os/process.h"
#include "os/wait.h"

static Status run(Arguments *arguments, Text *error) {
    const CliCommand *command = command_list_take(arguments, error);
    if (!command) return STATUS_TROUBLE;
    if (arguments->value[FLAG_HELP])
        help_print(command, arguments->lang);
    else if (arguments->value[FLAG_VERSION])
        console_print_line("recreo " RECREO_VERSION);
    else
        return arguments_suit(arguments, command, error) ? command->run(arguments, error) : STATUS_TROUBLE;
    return STATUS_OK;
}

int main(int argc, char **argv) {
    process_prepare();
    Text error = text_new(LANG_EN);
    Arguments arguments;
    bool understood = arguments_parse(&arguments, argc, argv, &error);
    console_open(arguments.value[FLAG_ASCII] != NULL);
    Status status = understood ? run(&arguments, &error) : STATUS_TROUBLE;
    arguments_free(&arguments);

    if (!console_flush()) {
        status = STATUS_TROUBLE;
        text_clear(&error);
        if (!wait_ending_signal()) console_explain_failure(&error);
    }
    if (error.length > 0) console_complain(error.chars);
    text_free(&error);
    wait_die_if_signalled();
    return (int)status;
}
