#include "engine/rules.h"

#include "engine/game.h"
#include "text/words.h"

#include <string.h>

static int stride_of(const Option *option) {
    return max_int(option->stride, 1);
}

static int ceiling_of(const Rules *rules, int index) {
    const Game *game = rules->game;
    int high = game->options[index].high;
    return game->ceiling ? min_int(high, game->ceiling(rules, index)) : high;
}

Rules rules_default(const Game *game) {
    Rules rules = {.game = game, .players = game->min_players};
    for (int i = 0; i < game->option_count; i++) rules.value[i] = game->options[i].usual;
    return rules;
}

static int find_option(const Game *game, const char *key, Text *error) {
    const char *keys[MAX_OPTIONS + 1] = {0};
    for (int i = 0; i < game->option_count; i++) keys[i] = game->options[i].key;
    return word_choose(key, keys, say(TEXT(error->lang, TEXT_WORD), "A rule of %s", game->title), error);
}

static int parse_value(const Option *option, const char *typed, Text *error) {
    const char *subject = say(TEXT(error->lang, TEXT_WORD), "The rule '%s'", option->key);
    if (option->names) return word_choose(typed, option->names, subject, error);

    uint64_t low = (uint64_t)option->low, high = (uint64_t)option->high, number = 0;
    if (stride_of(option) == 1)
        return number_choose(typed, low, high, subject, &number, error) ? (int)number : -1;
    if (number_parse(typed, &number) && number >= low && number <= high &&
        ((int)number - option->low) % option->stride == 0)
        return (int)number;
    say(error, "%s must be %s, not '%s'.", subject, option_add_allowed(TEXT(error->lang, TEXT_LINE), option),
        SAFE(typed));
    return -1;
}

bool rules_set(Rules *rules, const char *key, const char *value, Text *error) {
    int index = find_option(rules->game, key, error);
    int parsed = index < 0 ? -1 : parse_value(&rules->game->options[index], value, error);
    if (parsed < 0) return false;
    rules->value[index] = parsed;
    rules->given[index] = true;
    return true;
}

bool rules_assign(Rules *rules, const char *key_equals_value, Text *error) {
    Text *key = TEXT(LANG_EN, TEXT_WORD);
    const char *rest = key_equals_value;
    word_next_item(&rest, '=', key);
    if (rest) return rules_set(rules, key->chars, rest, error);

    int index = find_option(rules->game, key->chars, error);
    if (index < 0) return false;
    return refuse(error, "Write the rule as KEY=VALUE: '%s' takes %s.", key->chars,
                  option_add_allowed(TEXT(error->lang, TEXT_LINE), &rules->game->options[index]));
}

bool rules_set_players(Rules *rules, const char *count, Text *error) {
    const Game *game = rules->game;
    uint64_t players = 0;
    if (number_parse(count, &players) && players >= (uint64_t)game->min_players &&
        players <= (uint64_t)game->max_players) {
        rules->players = (int)players;
        return true;
    }
    Option range = {.low = game->min_players, .high = game->max_players};
    return refuse(error, "%s is for %s players, not '%s'.", game->title,
                  option_add_allowed(TEXT(error->lang, TEXT_WORD), &range), SAFE(count));
}

bool rules_settle(Rules *rules, Text *error) {
    for (int i = 0; i < rules->game->option_count; i++) {
        const Option *option = &rules->game->options[i];
        if (option->names) continue;
        int ceiling = ceiling_of(rules, i);
        if (!rules->given[i]) rules->value[i] = min_int(option->usual, ceiling);
        if (rules->value[i] > ceiling)
            return refuse(error, "With these rules '%s' can be from %d to %d, not %d.", option->key,
                          option->low, ceiling, rules->value[i]);
    }
    return true;
}

void rules_nudge(Rules *rules, int option, int direction) {
    const Option *nudged = &rules->game->options[option];
    int *value = &rules->value[option];
    if (nudged->names) {
        int count = word_count(nudged->names);
        *value = (*value + direction + count) % count;
    } else {
        int distance = max_int(nudged->nudge, stride_of(nudged));
        *value = clamp_int((*value / distance + direction) * distance, nudged->low, nudged->high);
    }
    rules->given[option] = true;
    for (int i = 0; i < rules->game->option_count; i++)
        if (!rules->game->options[i].names) rules->value[i] = min_int(rules->value[i], ceiling_of(rules, i));
    rules_settle(rules, TEXT(LANG_EN, TEXT_WORD));
}

int rules_find_role(const Rules *rules, OptionRole role) {
    for (int i = 0; i < rules->game->option_count; i++)
        if (rules->game->options[i].role == role) return i;
    return -1;
}

int rules_value_of(const Rules *rules, OptionRole role) {
    int index = rules_find_role(rules, role);
    return index < 0 ? 0 : rules->value[index];
}

bool rules_equal(const Rules *a, const Rules *b) {
    return a->game == b->game && a->players == b->players && memcmp(a->value, b->value, sizeof a->value) == 0;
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

const char *rules_add_changes(Text *text, const Rules *rules, const Rules *base) {
    const char *separator = "";
    for (int i = 0; i < rules->game->option_count; i++) {
        if (rules->value[i] == base->value[i]) continue;
        text_printf(text, "%s%s=", separator, rules->game->options[i].key);
        option_add_value(text, &rules->game->options[i], rules->value[i]);
        separator = " ";
    }
    return text->chars;
}
