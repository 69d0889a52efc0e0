#include "online/server/page_route.h"

#include <event2/buffer.h>

static void send_page(struct evhttp_request *request, HttpStatus status, Bytes page, Lang lang) {
    if (!page.data) {
        Response refusal = API_ERROR(lang, RESPONSE_NOT_FOUND, "no_page",
                                     "This server was built without the page. Use 'recreo join'.");
        http_send_fields(request, refusal.status, refusal.body);
        return;
    }
    evbuffer_add_reference(evhttp_request_get_output_buffer(request), page.data, page.size, NULL, NULL);
    http_add_header(request, "Content-Security-Policy", "frame-ancestors 'none'");
    http_add_header(request, "Referrer-Policy", "no-referrer");
    http_send(request, status, "text/html; charset=utf-8");
}

/* The new address is relative, since a proxy may have put the server under a path. */
static void redirect(struct evhttp_request *request, const char *code, const char *excess) {
    Text location = text_new(LANG_EN);
    for (; *excess; excess++)
        if (*excess == '/') text_add(&location, "../");
    http_add_header(request, "Location", text_add(&location, code));
    http_send(request, RESPONSE_FOUND, NULL);
    text_free(&location);
}

bool page_route_answer(struct evhttp_request *request, const HttpRequest *http, Bytes page) {
    if (http->method != METHOD_GET || http->path[0] != '/') return false;
    const char *typed = http->path + 1;
    size_t length = link_trimmed_length(typed);
    char code[CODE_SIZE];
    bool is_link = code_read(typed, length, code);
    bool is_mistyped_in_browser =
        !strchr(typed, '/') && strstr(http_find_header(request, "Accept"), "text/html");
    if (is_link && typed[length])
        redirect(request, code, typed + length);
    else if (is_link || !*typed)
        send_page(request, RESPONSE_OK, page, http->lang);
    else if (is_mistyped_in_browser)
        send_page(request, RESPONSE_NOT_FOUND, page, http->lang);
    else
        return false;
    return true;
}
