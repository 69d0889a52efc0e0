/* recreo rules: lists the games, prints one game's rules, or with --out writes them as a page to hand out. */
#include "base/text/markup.h"
#include "cli/output.h"
#include "cli/setup_flags.h"
#include "engine/appearance.h"
#include "games/catalogue.h"
#include "judge/handout/handout_page.h"
#include "os/file.h"
#include "play/session/handout.h"

static void list_games(Text *text) {
    for (int i = 0; i < games_count(); i++) {
        text_add_padded(text, games[i]->id, 10);
        text_printf(text, "\t%s. %s\n", games[i]->title, tr(text->lang, games[i]->story->pitch));
    }
    say(text, "\nFor one game's rules and options: recreo rules %s\n", games[0]->id);
    say(text, "To grade your program, in C, C++, Java or Python: recreo grade %s my_file.c\n", games[0]->id);
}

/* A slip of the hand must not cost a file, so only an empty one or an earlier handout is written over. */
static bool may_replace(const char *path) {
    if (path_kind(path) != PATH_FILE) return true;
    Bytes bytes = {0};
    bool was_read = file_read(path, &bytes, TEXT(LANG_EN, TEXT_WORD));
    bool replaceable = was_read && (bytes.size == 0 || markup_is_own_page(bytes.data));
    free(bytes.data);
    return replaceable;
}

static bool write_page(const Arguments *arguments, Text *error) {
    const char *out = arguments->value[FLAG_OUT];
    if (arguments->operand_count == 0)
        return refuse(error, "--out needs a game, as in: recreo rules %s --out handout.html", games[0]->id);
    Variant variant;
    Points points = {{0}};
    if (!flags_read_variant(arguments, &variant, error)) return false;
    bool has_points = variant.game->rubric || arguments->points_count > 0;
    if (has_points && !flags_read_points(arguments, variant.game, &points, error)) return false;
    if (arguments->points_count > 0 && !variant_is_classic(&variant))
        return refuse(
            error,
            "Programs are graded only under the classic rules, so --points has no use with a lively one.");
    if (word_find(path_ending(out), WORDS("html", "htm")) < 0)
        return refuse(error, "--out takes a name that ends in .html or .htm, not '%s'.", SAFE(out));
    if (!may_replace(out))
        return refuse(error,
                      "--out would write over '%s', which is not a page of Recreo's. Choose another name.",
                      SAFE(out));

    Text page = text_new(arguments->lang);
    Text *cause = TEXT(error->lang, TEXT_LINE);
    handout_page_write(&variant, &points, &page);
    bool written = file_write(out, page.chars, page.length, cause);
    text_free(&page);
    return written || output_refuse(out, cause, error);
}

static Status run(const Arguments *arguments, Text *error) {
    if (arguments->value[FLAG_OUT]) return write_page(arguments, error) ? STATUS_OK : STATUS_TROUBLE;
    if (arguments->points_count > 0) {
        say(error, "--points only goes with --out.");
        return STATUS_TROUBLE;
    }
    bool names_a_game = arguments->operand_count > 0;
    Variant variant;
    if (names_a_game && !flags_read_variant(arguments, &variant, error)) return STATUS_TROUBLE;
    if (!names_a_game && arguments->rule_count > 0) {
        say(error, "--rule needs a game, as in: recreo rules %s --rule KEY=VALUE", games[0]->id);
        return STATUS_TROUBLE;
    }
    Text text = text_new(arguments->lang);
    if (names_a_game)
        handout_write(&variant, &text);
    else
        list_games(&text);
    output_text(&text);
    return STATUS_OK;
}

const CliCommand rules_command = {
    .name = N_("rules"),
    .operands = N_("[GAME]"),
    .summary = N_("List the games, or show one game's rules, fit to hand to a class."),
    .example = "recreo rules turtludo --rule six=pass",
    .most_operands = 1,
    .flags = TAKES(FLAG_RULE) | TAKES(FLAG_POINTS) | TAKES(FLAG_OUT),
    .run = run,
};
