#include "grader/desk/server/routes.h"

#include "base/data/digest.h"
#include "grader/desk/changes.h"
#include "grader/desk/server/export_routes.h"
#include "grader/desk/server/page_routes.h"
#include "grader/desk/views.h"
#include "grader/report/kept_work.h"
#include "store/json.h"

#include <event2/buffer.h>

static void add_stamp(Field *body, const char *key, const DeskRequest *request) {
    field_add_text(body, key, DIGEST_TEXT(marked_class_stamp(request->folder)));
}

static void get_stamp(DeskRequest *request) {
    Field *body = field_add(NULL, NULL, FIELD_GROUP);
    add_stamp(body, "stamp", request);
    http_send_fields(request->http, RESPONSE_OK, body);
}

/* The stamp is taken first, so that a change made while the class is read is noticed afterwards. */
static void get_class(DeskRequest *request) {
    uint64_t stamp = marked_class_stamp(request->folder);
    if (!marked_class_read(&request->class, request->folder, request->error)) {
        reply_with_refusal(request, RESPONSE_NOT_FOUND);
        return;
    }
    Field *body = views_class(&request->class, request->error->lang);
    field_add_text(body, "stamp", DIGEST_TEXT(stamp));
    http_send_fields(request->http, RESPONSE_OK, body);
}

static void get_work(DeskRequest *request) {
    const MarkedClass *class = &request->class;
    http_send_fields(request->http, RESPONSE_OK, views_work(&class->data, class->data.records, class->marks));
}

static void get_games(DeskRequest *request) {
    Field *games = kept_work_read_games(&request->class.data, request->class.data.records);
    http_send_fields(request->http, RESPONSE_OK, games ? games : field_add(NULL, NULL, FIELD_LIST));
}

static void get_board(DeskRequest *request) {
    char *svg = kept_work_read_board(&request->class.data, request->class.data.records);
    reply_with_file(request, "image/svg+xml", svg ? svg : "", svg ? strlen(svg) : 0);
    free(svg);
}

static void get_reference(DeskRequest *request) {
    Text svg = text_new(request->error->lang);
    views_add_reference(&request->class.data, &svg);
    reply_with_file(request, "image/svg+xml", svg.chars, svg.length);
    text_free(&svg);
}

static void refuse_change(const DeskRequest *request, ChangeResult result) {
    static const HttpStatus statuses[] = {[CHANGE_REFUSED] = RESPONSE_BAD_REQUEST,
                                          [CHANGE_OUT_OF_DATE] = RESPONSE_CONFLICT,
                                          [CHANGE_NOT_STORED] = RESPONSE_NOT_STORED};
    reply_with_refusal(request, statuses[result]);
}

static bool read_change(StudentChange *change, const Field *asked, const Rubric *rubric, Text *error) {
    const char *part = field_find_text(asked, "part");
    const char *value = field_find_text(asked, "value"), *reason = field_find_text(asked, "reason");
    change->seen_part = part;
    change->seen_version = field_find_text(asked, "version");
    if (strcmp(part, "comment") == 0) {
        change->comment = value;
    } else if (strcmp(part, "members") == 0) {
        change->members = value;
    } else if (strcmp(part, "adjustment") == 0) {
        change->adjustment = value;
        change->adjustment_reason = reason;
    } else {
        int criterion = points_choose_criterion(rubric, part, "part", error);
        if (criterion == NO_CRITERION) return false;
        change->points[criterion] = value;
        change->reasons[criterion] = reason;
    }
    return true;
}

/* With the stamps from before and after, a page knows whether the change was the only one. */
static void post_change(DeskRequest *request) {
    Field *asked = json_to_fields(request->body, request->error);
    Field *body = field_add(NULL, NULL, FIELD_GROUP);
    StudentChange change = {reply_query(request, "id")};
    add_stamp(body, "stampBefore", request);
    ChangeResult result = CHANGE_REFUSED;
    if (asked && read_change(&change, asked, request->class.scheme.rubric, request->error))
        result = changes_make(request->folder, &change, request->error);
    add_stamp(body, "stamp", request);
    field_free(asked);

    MarkedClass *class = &request->class;
    marked_class_free(class);
    *class = (MarkedClass){0};
    if (result == CHANGE_SAVED && marked_class_read_one(class, request->folder, change.id, request->error)) {
        field_adopt(body, "student", views_row(class->data.records, class->marks));
        http_send_fields(request->http, RESPONSE_OK, body);
        return;
    }
    field_free(body);
    refuse_change(request, result == CHANGE_SAVED ? CHANGE_REFUSED : result);
}

static const char *text_or_null(const Field *group, const char *key) {
    const char *text = field_find_text(group, key);
    return *text ? text : NULL;
}

static void post_scheme(DeskRequest *request) {
    Field *asked = json_to_fields(request->body, request->error);
    const char *points = text_or_null(asked, "points");
    SchemeChange change = {text_or_null(asked, "scale"), text_or_null(asked, "pass"), points != NULL,
                           &points};
    ChangeResult result =
        asked ? changes_make_to_scheme(request->folder, &change, request->error) : CHANGE_REFUSED;
    field_free(asked);
    if (result == CHANGE_SAVED)
        get_class(request);
    else
        refuse_change(request, result);
}

/* What is read for a route before it is called. The student is the one that "id" names. */
typedef enum { READS_NOTHING, READS_STUDENT, READS_CLASS } Reading;

static const struct {
    Method method;
    Reading reading;
    const char *path;
    void (*answer)(DeskRequest *request);
} routes[] = {
    {METHOD_GET, READS_NOTHING, "palette.css", page_routes_palette},
    {METHOD_GET, READS_NOTHING, "words", page_routes_words},
    {METHOD_GET, READS_NOTHING, "stamp", get_stamp},
    {METHOD_GET, READS_NOTHING, "class", get_class},
    {METHOD_GET, READS_STUDENT, "work", get_work},
    {METHOD_GET, READS_STUDENT, "games", get_games},
    {METHOD_GET, READS_STUDENT, "board", get_board},
    {METHOD_GET, READS_STUDENT, "reference", get_reference},
    {METHOD_GET, READS_STUDENT, "page", export_routes_page},
    {METHOD_GET, READS_CLASS, "pages", export_routes_pages},
    {METHOD_GET, READS_CLASS, "gradebook", export_routes_gradebook},
    {METHOD_POST, READS_CLASS, "worksheet", export_routes_worksheet},
    {METHOD_POST, READS_STUDENT, "change", post_change},
    {METHOD_POST, READS_NOTHING, "scheme", post_scheme},
};

static bool read_for(DeskRequest *request, Reading reading) {
    if (reading == READS_CLASS) return marked_class_read(&request->class, request->folder, request->error);
    return reading == READS_NOTHING || marked_class_read_one(&request->class, request->folder,
                                                             reply_query(request, "id"), request->error);
}

static bool find_and_answer(DeskRequest *request, const char *path) {
    Method method = http_method(request->http);
    for (int i = 0; i < COUNT(routes); i++) {
        if (routes[i].method != method || strcmp(routes[i].path, path) != 0) continue;
        if (!read_for(request, routes[i].reading)) return false;
        routes[i].answer(request);
        return true;
    }
    return (method == METHOD_GET && page_routes_send_file(request, path)) ||
           refuse(request->error, "Open the link that 'recreo marks' printed.");
}

void routes_answer(struct evhttp_request *http, const char *folder, const char *path, Lang lang) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(http));
    struct evbuffer *input = evhttp_request_get_input_buffer(http);
    size_t size = evbuffer_get_length(input);
    Text error = text_new(lang);
    DeskRequest request = {http, folder, .body = {allocate(size + 1, 1), size}, .error = &error};
    evbuffer_remove(input, request.body.data, size);
    evhttp_parse_query_str(query ? query : "", &request.query);
    if (*reply_query(&request, "lang")) error.lang = lang_of_locale(reply_query(&request, "lang"));

    if (!find_and_answer(&request, path)) reply_with_refusal(&request, RESPONSE_NOT_FOUND);
    marked_class_free(&request.class);
    evhttp_clear_headers(&request.query);
    free(request.body.data);
    text_free(&error);
}
