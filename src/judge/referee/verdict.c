#include "judge/referee/verdict.h"

static const char *const ids[VERDICT_KINDS] = {N_("ok"), N_("unfinished"), N_("illegal"), N_("unreadable")};

const char *verdict_label(VerdictKind kind, Lang lang) {
    return tr(lang, ids[kind]);
}

static void add_changes(Field *parent, const char *key, const Game *game, const Changes *changes) {
    Field *list = field_add(parent, key, FIELD_LIST);
    for (int i = 0; i < changes->count; i++)
        field_add_text(list, NULL, change_add(TEXT(LANG_EN, TEXT_LINE), game, changes->list[i]));
}

Field *verdict_add_fields(Field *parent, const char *file, const Verdict *verdict) {
    Field *fields = field_add(parent, NULL, FIELD_GROUP);
    Text name = text_new(LANG_EN);
    field_add_text(fields, "file", text_add_safely(&name, file));
    text_free(&name);
    field_add_text(fields, "status", ids[verdict->kind]);
    field_add_number(fields, "moves", verdict->moves);
    field_add_number_or_null(fields, "winner", verdict->kind == VERDICT_OK, verdict->winner + 1);
    field_add_number_or_null(fields, "line", verdict->line > 0, verdict->line);
    field_add_text(fields, "message", verdict->message);
    add_changes(fields, "legal_with", verdict->game, &verdict->legal_with);
    add_changes(fields, "untested", verdict->game, &verdict->untested);
    field_add_number(fields, "games", verdict->games);
    field_add_text(fields, "game",
                   verdict->game && verdict->kind != VERDICT_UNREADABLE ? verdict->game->id : "");
    return fields;
}
