#include "online/server/banner.h"

#include "online/server/qr_maker.h"
#include "os/console.h"

const char *banner_add_address(Text *text, const ServerOptions *options, const OwnAddresses *own) {
    if (options->address) return text_add(text, options->address);
    return text_printf(text, "http://%s:%d/", own->count > 0 ? own->list[0] : "127.0.0.1", options->port);
}

/* Black on white whatever the terminal's colours, as not every camera reads a code in reverse. */
static void print_qr(const char *link) {
    QrCode qr = qr_make(link);
    if (qr.size == 0) return;
    Text lines = text_new(LANG_EN);
    bool coloured = console_is_terminal() && console_has_colour();
    const char *paint = coloured ? "\033[30;107m" : "";
    const char *reset = coloured ? "\033[m" : "";
    for (const char *line = qr_add_lines(&lines, &qr); *line; line = strchr(line, '\n') + 1) {
        int length = (int)strcspn(line, "\n");
        console_print(text_printf(TEXT(LANG_EN, TEXT_LINE), "  %s%.*s%s\n", paint, length, line, reset));
    }
    text_free(&lines);
}

static void add_ways_in(Text *text, const ServerOptions *options, const OwnAddresses *own) {
    if (options->address)
        say(text, "Its proxy should pass requests to http://127.0.0.1:%d/\n", options->port);
    else if (!options->lan)
        say(text, "Only this computer can reach it. To let other devices in: recreo serve --lan\n");
    else if (own->count == 0)
        say(text, "This computer is on no network, so no other device can reach it.\n");
    else
        say(text, "Open that link, or scan its code, on any device on the same network.\n");
    for (int i = 1; i < own->count && !options->address; i++)
        say(text, "On another of this computer's networks: http://%s:%d/\n", own->list[i], options->port);
}

void banner_print(const ServerOptions *options, const OwnAddresses *own, const char *folder, bool has_page) {
    const char *address = banner_add_address(TEXT(LANG_EN, TEXT_LINE), options, own);
    Text text = text_new(options->lang);
    console_print(say(&text, "Recreo is serving at %s\n", address));
    if (!console_is_ascii()) print_qr(address);
    add_ways_in(text_clear(&text), options, own);
    if (!has_page) say(&text, "The page has not been built, so people can only come with 'recreo join'.\n");
    console_print(
        say(&text, "Tables are kept in '%s'. Ctrl-C stops the server, and loses no game.\n", SAFE(folder)));
    console_flush();
    text_free(&text);
}

void banner_print_advice(const ServerOptions *options) {
    console_print_wrapped(say(TEXT(options->lang, TEXT_PARAGRAPH),
                              "No other device has connected yet. If the link does not open, let port %d "
                              "through this computer's firewall. School and public Wi-Fi often keeps devices "
                              "apart: then put them all on a phone's hotspot.",
                              options->port));
    console_flush();
}
