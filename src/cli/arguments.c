#include "cli/arguments.h"

#include "base/text/words.h"
#include "games/catalogue.h"
#include "os/console.h"

/* Looked for before anything else, since every message depends on it. */
static Lang chosen_language(int argc, char **argv) {
    Lang lang = console_language();
    for (int i = 1; i < argc; i++) {
        const char *code = "";
        if (strcmp(argv[i - 1], "--lang") == 0) code = argv[i];
        if (text_starts_with(argv[i], "--lang=")) code = argv[i] + strlen("--lang=");
        int found = word_find(code, WORDS("en", "es"));
        if (found >= 0) lang = (Lang)found;
    }
    return lang;
}

/* The flag that a word names in full, or -1. An abbreviation could come to mean two things in a later
 * release. */
static int named_flag(const char *word, Text *name) {
    text_add_part(name, word, strcspn(word, "="));
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (text_starts_with(name->chars, "--") && strcmp(name->chars + 2, flag_specs[flag].name) == 0)
            return flag;
    return strcmp(name->chars, "-h") == 0 ? FLAG_HELP : -1;
}

static bool refuse_unknown(const char *name, Text *error) {
    char spelt[FLAG_COUNT][TEXT_WORD];
    const char *known[FLAG_COUNT + 1] = {0};
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        known[flag] = text_printf(TEXT_IN(LANG_EN, spelt[flag]), "--%s", flag_specs[flag].name);
    say(error, "There is no option '%s'.", SAFE(name));
    word_suggest(error, name, known);
    return refuse(text_then(error, " "), "Add --help to see the options.");
}

/* A script's empty variable leaves the next option where the value should be. */
static bool is_value(const char *word) {
    return *word && strcmp(word, "-") != 0 && !text_starts_with(word, "--");
}

/* Takes the flag at `*words`, and steps past it and its value. */
static bool take_flag(Arguments *arguments, char ***words, Text *error) {
    const char *word = **words;
    (*words)++;
    const char *equals = strchr(word, '=');
    Text *name = TEXT(LANG_EN, TEXT_WORD);
    int flag = named_flag(word, name);
    if (flag < 0) return refuse_unknown(name->chars, error);
    if (!flag_specs[flag].value) {
        arguments->value[flag] = "";
        return !equals || refuse(error, "%s takes no value.", name->chars);
    }
    const char *value = equals ? equals + 1 : "";
    if (!equals && **words) {
        value = **words;
        (*words)++;
    }
    if (!is_value(value))
        return refuse(error, "%s needs a value, as in: %s %s", name->chars, name->chars,
                      tr(error->lang, flag_specs[flag].value));
    arguments->value[flag] = value;
    if (flag == FLAG_RULE) arguments->rules[arguments->rule_count++] = value;
    if (flag == FLAG_POINTS) arguments->points[arguments->points_count++] = value;
    if (flag == FLAG_SET) arguments->sets[arguments->set_count++] = value;
    return flag != FLAG_LANG || word_choose(value, WORDS("es", "en"), "--lang", error) >= 0;
}

bool arguments_parse(Arguments *arguments, int argc, char **argv, Text *error) {
    *arguments = (Arguments){.lang = chosen_language(argc, argv),
                             .argv = argv,
                             .rules = (const char **)allocate((size_t)argc, sizeof(char *)),
                             .points = (const char **)allocate((size_t)argc, sizeof(char *)),
                             .sets = (const char **)allocate((size_t)argc, sizeof(char *)),
                             .operands = (const char **)allocate((size_t)argc, sizeof(char *))};
    error->lang = arguments->lang;
    bool sound = true, flags_ended = false;
    for (char **words = argv + 1; *words;) {
        if (flags_ended || **words != '-' || strcmp(*words, "-") == 0) {
            arguments->operands[arguments->operand_count++] = *words++;
        } else if (strcmp(*words, "--") == 0) {
            flags_ended = true;
            words++;
        } else {
            sound &= take_flag(arguments, &words, sound ? error : TEXT(LANG_EN, TEXT_WORD));
        }
    }
    return sound;
}

void arguments_free(Arguments *arguments) {
    free(arguments->rules);
    free(arguments->points);
    free(arguments->sets);
    free(arguments->operands);
}

static bool refuse_flag(const CliCommand *command, Flag flag, const char *called, Text *error) {
    Text *allowed = TEXT(error->lang, TEXT_LINE);
    for (Flag other = 0; other < FLAG_COUNT; other++)
        if (command_takes(command, other))
            text_printf(text_then(allowed, ", "), "--%s", flag_specs[other].name);
    return refuse(error, "'%s' has no use for --%s. It takes %s.", called, flag_specs[flag].name,
                  allowed->chars);
}

bool arguments_suit(const Arguments *arguments, const CliCommand *command, Text *error) {
    Text *called = TEXT(LANG_EN, TEXT_WORD);
    text_printf(called, "recreo%s%s", *command->name ? " " : "", command->name);
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        if (arguments->value[flag] && !command_takes(command, flag))
            return refuse_flag(command, flag, called->chars, error);
    if (arguments->operand_count > command->most_operands)
        return refuse(error, "'%s' is one word too many. Type: %s %s",
                      SAFE(arguments->operands[command->most_operands]), called->chars,
                      tr(error->lang, command->operands));
    if (arguments->operand_count >= command->fewest_operands) return true;
    say(error, "Something is missing. Type: %s %s", called->chars, tr(error->lang, command->operands));
    if (arguments->operand_count > 0 || !command_takes(command, FLAG_RULE)) return false;
    Text *ids = TEXT(error->lang, TEXT_LINE);
    games_add_ids(ids);
    return refuse(text_then(error, "\n"), "GAME is %s.", ids->chars);
}

bool arguments_number(const Arguments *arguments, Flag flag, uint64_t low, uint64_t high, uint64_t *number,
                      Text *error) {
    const char *name = text_printf(TEXT(LANG_EN, TEXT_WORD), "--%s", flag_specs[flag].name);
    return !arguments->value[flag] || number_choose(arguments->value[flag], low, high, name, number, error);
}
