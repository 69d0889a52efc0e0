#include "cli/setup_flags.h"

#include "base/text/words.h"
#include "games/catalogue.h"
#include "os/time.h"
#include "save/setup_reader.h"

uint64_t random_seed(void) {
    return chance_mix(time_entropy()) % 1000000000;
}

static void add_text(Field *fields, const char *key, const char *typed) {
    if (typed) field_add_text(fields, key, typed);
}

static void add_list(Field *fields, const char *key, const char *typed) {
    if (!typed) return;
    Field *list = field_add(fields, key, FIELD_LIST);
    const char **items = word_split(typed, ',');
    for (int i = 0; items[i]; i++) field_add_text(list, NULL, items[i]);
    free((void *)items);
}

static void add_rule(Field *rules, const char *typed) {
    const char *equals = strchr(typed, '=');
    char *key = copy_of_part(typed, strcspn(typed, "="));
    if (equals)
        field_add_text(rules, word_trim(key), equals + 1);
    else
        field_add(rules, word_trim(key), FIELD_NULL);
    free(key);
}

bool flags_read_setup(const Arguments *arguments, Seat usual_seat, Setup *setup, Text *error) {
    const Game *game = games_find(arguments->operands[0], error);
    if (!game) return false;
    if (arguments->value[FLAG_RACK] && !game->layout)
        return refuse(error, "%s has no %s to set.", game->title, flag_specs[FLAG_RACK].name);

    Field *fields = field_add(NULL, NULL, FIELD_GROUP);
    Field *rules = field_add(fields, "rules", FIELD_GROUP);
    for (int i = 0; i < arguments->rule_count; i++) add_rule(rules, arguments->rules[i]);
    add_text(fields, "game", arguments->operands[0]);
    add_text(fields, "players", arguments->value[FLAG_PLAYERS]);
    add_list(fields, "seats", arguments->value[FLAG_SEATS]);
    add_list(fields, "names", arguments->value[FLAG_NAMES]);
    add_text(fields, "seed", arguments->value[FLAG_SEED]);
    add_list(fields, "dice", arguments->value[FLAG_DICE]);
    add_text(fields, "layout", arguments->value[FLAG_RACK]);
    field_add_flag(fields, "practice", arguments->value[FLAG_PRACTICE] != NULL);
    bool read = setup_read(fields, "--", setup, error);
    field_free(fields);

    if (!arguments->value[FLAG_SEED]) setup->seed = random_seed();
    for (int player = 0; player < MAX_PLAYERS && !arguments->value[FLAG_SEATS]; player++)
        setup->seats[player] = usual_seat;
    return read;
}

bool flags_read_variant(const Arguments *arguments, Variant *variant, Text *error) {
    Setup setup;
    if (!flags_read_setup(arguments, SEAT_HUMAN, &setup, error)) return false;
    *variant = setup.variant;
    return true;
}

bool flags_read_points(const Arguments *arguments, const Game *game, Points *points, Text *error) {
    if (!game->rubric)
        return refuse(error, "%s has no criteria, so its programs cannot be graded.", game->title);
    *points = points_default(game->rubric);
    for (int i = 0; i < arguments->points_count; i++)
        if (!points_set(points, game->rubric, arguments->points[i], error)) return false;
    return true;
}
