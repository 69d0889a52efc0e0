#include "cli/setup_flags.h"

#include "base/text/words.h"
#include "engine/appearance.h"
#include "engine/view/names.h"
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

/* They go first, so that a --rule may change them. */
static void add_lively_rules(Field *rules, const Game *game) {
    for (const Option *option = game->options; option < game->options + game->option_count; option++)
        if (option->lively)
            field_add_text(rules, option->key,
                           option_add_value(TEXT(LANG_EN, TEXT_WORD), option, option->lively));
}

/* A seat is typed as its id, or as the menus call it in either language. It is -1 if it is neither. */
static int find_seat(const char *typed) {
    for (Seat seat = SEAT_HUMAN; seat < SEAT_COUNT; seat++)
        for (Lang lang = LANG_EN; lang < LANG_COUNT; lang++)
            if (word_is(typed, seat_label(seat, lang))) return (int)seat;
    return word_find(typed, seat_ids);
}

static bool add_seats(Field *fields, const char *typed, Text *error) {
    if (!typed) return true;
    Field *list = field_add(fields, "seats", FIELD_LIST);
    const char **items = word_split(typed, ',');
    while (items[list->count] && find_seat(items[list->count]) >= 0)
        field_add_text(list, NULL, seat_ids[find_seat(items[list->count])]);
    const char *wrong = items[list->count];
    if (wrong)
        word_choose(wrong, WORDS("human", "easy", "normal", "hard", "random", "cpu", "best"),
                    tr(error->lang, "A seat"), error);
    free((void *)items);
    return !wrong;
}

bool flags_read_setup(const Arguments *arguments, Seat usual_seat, Setup *setup, Text *error) {
    const Game *game = games_find(arguments->operands[0], error);
    if (!game) return false;
    if (arguments->value[FLAG_RACK] && !game->layout)
        return refuse(error, "%s has no %s to set.", game->title, flag_specs[FLAG_RACK].name);
    if (arguments->value[FLAG_LIVELY] && !game->story->lively)
        return refuse(error, "%s has no lively rules.", game->title);

    Field *fields = field_add(NULL, NULL, FIELD_GROUP);
    Field *rules = field_add(fields, "rules", FIELD_GROUP);
    if (arguments->value[FLAG_LIVELY]) add_lively_rules(rules, game);
    for (int i = 0; i < arguments->rule_count; i++) add_rule(rules, arguments->rules[i]);
    add_text(fields, "game", arguments->operands[0]);
    add_text(fields, "players", arguments->value[FLAG_PLAYERS]);
    add_list(fields, "names", arguments->value[FLAG_NAMES]);
    add_text(fields, "seed", arguments->value[FLAG_SEED]);
    add_list(fields, "dice", arguments->value[FLAG_DICE]);
    add_text(fields, "layout", arguments->value[FLAG_RACK]);
    field_add_flag(fields, "practice", arguments->value[FLAG_PRACTICE] != NULL);
    bool read =
        add_seats(fields, arguments->value[FLAG_SEATS], error) && setup_read(fields, "--", setup, error);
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
