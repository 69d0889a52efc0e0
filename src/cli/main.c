#include "cli/arguments.h"
#include "cli/help.h"
#include "store/file.h"
#include "ui/console.h"
#include "ui/wait.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static Status run(Arguments *arguments, Text *error) {
    const CliCommand *command = arguments_take_command(arguments, error);
    if (!command) return STATUS_TROUBLE;
    if (arguments->value[FLAG_HELP])
        help_print(command, arguments->lang);
    else if (arguments->value[FLAG_VERSION])
        console_print_line("recreo " RECREO_VERSION);
    else
        return arguments_suit(arguments, command, error) ? command->run(arguments, error) : STATUS_TROUBLE;
    return STATUS_OK;
}

/* Or the next file to be opened would pass for standard input or output. */
static void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
}

int main(int argc, char **argv) {
    fill_closed_streams();
    /* A closed pipe or a size limit then fails the write, and the game can be saved and the cause told. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Text *error = TEXT(LANG_EN, TEXT_PAGE);
    Arguments arguments;
    bool understood = arguments_parse(&arguments, argc, argv, error);
    console_open(arguments.value[FLAG_ASCII] != NULL);
    Status status = understood ? run(&arguments, error) : STATUS_TROUBLE;
    arguments_free(&arguments);

    if (!console_flush()) {
        status = STATUS_TROUBLE;
        say(text_clear(error), "The output could not be written. ");
        file_refuse(error, console_failure());
        /* A reader that has had enough, as `head`, needs no telling. */
        if (console_failure() == EPIPE || wait_ending_signal()) text_clear(error);
    }
    if (error->length > 0) console_complain(error->chars);
    wait_die_if_signalled();
    return (int)status;
}
