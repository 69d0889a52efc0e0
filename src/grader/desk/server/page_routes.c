#include "grader/desk/server/page_routes.h"

#include "base/draw/palette.h"
#include "grader/desk/embedded.h"

#include <event2/buffer.h>

static const char *type_of(const char *name) {
    if (strcmp(path_ending(name), "js") == 0) return "text/javascript; charset=utf-8";
    return strcmp(path_ending(name), "css") == 0 ? "text/css; charset=utf-8" : "text/html; charset=utf-8";
}

/* The files keep their places in the project, so they import one another as they are written. */
bool page_routes_send_file(const DeskRequest *request, const char *path) {
    const EmbeddedFile *file = embedded_page;
    while (file->name && strcmp(file->name, *path ? path : "src/grader/desk/page/desk.html") != 0) file++;
    if (!file->name) return false;
    evbuffer_add(evhttp_request_get_output_buffer(request->http), file->text,
                 strlen((const char *)file->text));
    http_add_header(request->http, "Content-Security-Policy",
                    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
                    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    http_send(request->http, RESPONSE_OK, type_of(file->name));
    return true;
}

static void add_colours(Text *css, Theme theme) {
    static const struct {
        const char *name;
        Ink ink;
    } inks[] = {{"page", INK_PAGE},           {"card", INK_CARD},   {"edge", INK_EDGE},
                {"text", INK_TEXT},           {"muted", INK_MUTED}, {"accent", INK_ACCENT},
                {"on-accent", INK_ON_ACCENT}, {"alert", INK_ALERT}, {"black", INK_BLACK},
                {"chalk", INK_CHALK},         {"red", INK_RED},     {"blue", INK_BLUE},
                {"yellow", INK_YELLOW},       {"green", INK_GREEN}};
    text_add(css, ":root{");
    for (int i = 0; i < COUNT(inks); i++)
        text_printf(css, "--%s:#%06x;", inks[i].name, (unsigned)ink_rgb(inks[i].ink, theme));
    text_add(css, "}");
}

void page_routes_palette(DeskRequest *request) {
    Text *css = TEXT(LANG_EN, TEXT_PARAGRAPH);
    add_colours(css, THEME_LIGHT);
    text_add(css, "@media (prefers-color-scheme:dark){");
    add_colours(css, THEME_DARK);
    text_add(css, "}");
    reply_with_file(request, "text/css", css->chars, css->length);
}

void page_routes_words(DeskRequest *request) {
    Lang lang = request->error->lang;
    Field *body = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(body, "lang", lang_code(lang));
    Field *words = field_add(body, "words", FIELD_GROUP);
    for (int i = 0; lang != LANG_EN && lang_sentence(i); i++)
        field_add_text(words, lang_sentence(i), tr(lang, lang_sentence(i)));
    http_send_fields(request->http, RESPONSE_OK, body);
}
