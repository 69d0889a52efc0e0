#include "engine/variant.h"

#include "base/text/words.h"

static int stride_of(const Option *option) {
    return max_int(option->stride, 1);
}

static int ceiling_of(const Variant *variant, int index) {
    const Game *game = variant->game;
    int high = game->options[index].high;
    return game->ceiling ? min_int(high, game->ceiling(variant, index)) : high;
}

Variant variant_default(const Game *game) {
    assert(game->option_count <= MAX_OPTIONS);
    Variant variant = {.game = game, .players = game->min_players};
    for (int i = 0; i < game->option_count; i++) variant.value[i] = game->options[i].usual;
    return variant;
}

static int find_option(const Game *game, const char *key, Text *error) {
    const char *keys[MAX_OPTIONS + 1] = {0};
    for (int i = 0; i < game->option_count; i++) keys[i] = game->options[i].key;
    return word_choose(key, keys, say(TEXT(error->lang, TEXT_WORD), "A rule of %s", game->title), error);
}

/* The value, or -1. */
static int parse_value(const Option *option, const char *typed, Text *error) {
    const char *subject = say(TEXT(error->lang, TEXT_WORD), "The rule '%s'", option->key);
    if (option->names) return word_choose(typed, option->names, subject, error);

    uint64_t low = (uint64_t)option->low;
    uint64_t high = (uint64_t)option->high;
    uint64_t number = 0;
    if (stride_of(option) == 1)
        return number_choose(typed, low, high, subject, &number, error) ? (int)number : -1;
    bool in_range = number_parse(typed, &number) && number >= low && number <= high;
    if (in_range && ((int)number - option->low) % option->stride == 0) return (int)number;
    const char *allowed = option_add_allowed(TEXT(error->lang, TEXT_LINE), option);
    say(error, "%s must be %s, not '%s'.", subject, allowed, SAFE(typed));
    return -1;
}

bool variant_set(Variant *variant, const char *key, const char *value, Text *error) {
    int index = find_option(variant->game, key, error);
    if (index < 0) return false;
    const Option *option = &variant->game->options[index];
    if (!value)
        return refuse(error, "Write the rule as KEY=VALUE: '%s' takes %s.", option->key,
                      option_add_allowed(TEXT(error->lang, TEXT_LINE), option));
    int parsed = parse_value(option, value, error);
    if (parsed < 0) return false;
    variant->value[index] = parsed;
    variant->given[index] = true;
    return true;
}

bool variant_settle(Variant *variant, Text *error) {
    for (int i = 0; i < variant->game->option_count; i++) {
        const Option *option = &variant->game->options[i];
        if (option->names) continue;
        int ceiling = ceiling_of(variant, i);
        if (!variant->given[i]) variant->value[i] = min_int(option->usual, ceiling);
        if (variant->value[i] > ceiling)
            return refuse(error, "With these rules '%s' can be from %d to %d, not %d.", option->key,
                          option->low, ceiling, variant->value[i]);
    }
    return true;
}

void variant_nudge(Variant *variant, int option, int direction) {
    const Option *nudged = &variant->game->options[option];
    int *value = &variant->value[option];
    if (nudged->names) {
        int count = word_count(nudged->names);
        *value = (*value + direction + count) % count;
    } else {
        int distance = max_int(nudged->nudge, stride_of(nudged));
        *value = clamp_int((*value / distance + direction) * distance, nudged->low, nudged->high);
    }
    variant->given[option] = true;
    /* A menu cannot refuse, so any value that no longer fits is lowered. */
    for (int i = 0; i < variant->game->option_count; i++)
        if (!variant->game->options[i].names)
            variant->value[i] = min_int(variant->value[i], ceiling_of(variant, i));
    variant_settle(variant, TEXT(LANG_EN, TEXT_WORD));
}

int variant_find_role(const Variant *variant, OptionRole role) {
    for (int i = 0; i < variant->game->option_count; i++)
        if (variant->game->options[i].role == role) return i;
    return -1;
}

int variant_value_of(const Variant *variant, OptionRole role) {
    int index = variant_find_role(variant, role);
    return index < 0 ? 0 : variant->value[index];
}

bool variant_is_classic(const Variant *variant) {
    for (int i = 0; i < variant->game->option_count; i++)
        if (variant->game->options[i].lively && variant->value[i] != variant->game->options[i].usual)
            return false;
    return true;
}

bool variant_equal(const Variant *a, const Variant *b) {
    return a->game == b->game && a->players == b->players && memcmp(a->value, b->value, sizeof a->value) == 0;
}

void variant_add_fields(Field *parent, const Variant *variant) {
    Field *group = field_add(parent, "rules", FIELD_GROUP);
    for (int i = 0; i < variant->game->option_count; i++) {
        const Option *option = &variant->game->options[i];
        if (option->names)
            field_add_text(group, option->key, option->names[variant->value[i]]);
        else
            field_add_number(group, option->key, variant->value[i]);
    }
}

Changes variant_changes(const Variant *variant, const Variant *base) {
    Changes changes = {0};
    for (int i = 0; i < variant->game->option_count; i++)
        if (variant->value[i] != base->value[i])
            changes.list[changes.count++] = (Change){i, variant->value[i]};
    return changes;
}

Changes variant_changes_from_default(const Variant *variant) {
    Variant usual = variant_default(variant->game);
    return variant_changes(variant, &usual);
}

const char *option_add_value(Text *text, const Option *option, int value) {
    return option->names ? text_add(text, option->names[value]) : text_printf(text, "%d", value);
}

const char *option_add_allowed(Text *text, const Option *option) {
    enum { FEW = 3 };
    int count =
        option->names ? word_count(option->names) : (option->high - option->low) / stride_of(option) + 1;
    if (!option->names && count > FEW) return say(text, "%d to %d", option->low, option->high);
    for (int i = 0; i < count; i++) {
        int value = option->low + i * stride_of(option);
        text_add_alternative(text, option_add_value(TEXT(LANG_EN, TEXT_WORD), option, value), i, count);
    }
    return text->chars;
}

const char *change_add(Text *text, const Game *game, Change change) {
    const Option *option = &game->options[change.option];
    text_printf(text, "%s=", option->key);
    return option_add_value(text, option, change.value);
}

const char *changes_add(Text *text, const Game *game, const Changes *changes, const char *prefix) {
    for (int i = 0; i < changes->count; i++) {
        text_printf(text, "%s%s", i > 0 ? " " : "", prefix);
        change_add(text, game, changes->list[i]);
    }
    return text->chars;
}

unsigned variant_choices(const Variant *variant) {
    const Game *game = variant->game;
    return game->choices_asked ? game->choices_asked(variant) : BIT(game->choice_count) - 1;
}

bool variant_has_choices(const Variant *variant) {
    return variant_choices(variant) != 0;
}
