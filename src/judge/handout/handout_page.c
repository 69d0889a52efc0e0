#include "judge/handout/handout_page.h"

#include "base/text/markup.h"
#include "engine/view/frame.h"
#include "judge/handout/scene_svg.h"
#include "judge/handout/worked_move.h"

static void add_translated(Text *page, const char *tag, const char *english) {
    markup_add_element(page, tag, NULL, tr(page->lang, english));
}

/* A story is written for a terminal, so a line's start says what it is. */
typedef enum { BLOCK_NONE, BLOCK_PARAGRAPH, BLOCK_NUMBERED, BLOCK_LIST, BLOCK_DIAGRAM } Block;

static Block block_of(const char *line, const char **words) {
    size_t digits = strspn(line, "0123456789");
    *words = line;
    if (digits > 0 && strncmp(line + digits, ". ", 2) == 0) {
        *words += digits + 2;
        return BLOCK_NUMBERED;
    }
    if (strncmp(line, "- ", 2) == 0) {
        *words += 2;
        return BLOCK_LIST;
    }
    if (*line == ' ') return BLOCK_DIAGRAM;
    return *line ? BLOCK_PARAGRAPH : BLOCK_NONE;
}

/* A diagram is gathered whole, since its longest line sets the size of its type. */
static void change_block(Text *page, Block from, Block to, Text *diagram) {
    static const char *const tags[] = {
        [BLOCK_PARAGRAPH] = "p", [BLOCK_NUMBERED] = "ol", [BLOCK_LIST] = "ul", [BLOCK_DIAGRAM] = NULL};
    if (from == BLOCK_DIAGRAM) markup_add_screen(page, diagram->chars);
    text_clear(diagram);
    if (tags[from]) text_printf(page, "</%s>\n", tags[from]);
    if (tags[to]) text_printf(page, "<%s>", tags[to]);
}

/* It cuts the story into lines, in place. */
static void add_story(Text *page, char *story) {
    Text diagram = text_new(page->lang);
    Block open = BLOCK_NONE;
    for (char *line = story, *next = NULL; line; line = next) {
        next = strchr(line, '\n');
        if (next) *next++ = '\0';
        const char *words = NULL;
        Block block = block_of(line, &words);
        if (block != open)
            change_block(page, open, block, &diagram);
        else if (block == BLOCK_PARAGRAPH)
            text_add(page, "\n");
        open = block;

        if (block == BLOCK_NUMBERED || block == BLOCK_LIST)
            markup_add_element(page, "li", NULL, words);
        else if (block == BLOCK_DIAGRAM)
            text_add(text_then(&diagram, "\n"), words);
        else
            markup_add_text(page, words);
    }
    change_block(page, open, BLOCK_NONE, &diagram);
    text_free(&diagram);
}

static void add_picture(Text *page, const Match *match, const char *caption) {
    Frame frame;
    Scene *scene = allocate(1, sizeof *scene);
    frame_of_match(match, page->lang, &frame);
    frame.still = true;
    match_game(match)->look->scene(&frame, scene);
    text_add(page, "<figure>\n");
    scene_add_svg(page, scene, caption);
    markup_add_element(page, "figcaption", "muted", caption);
    text_add(page, "</figure>\n");
    free(scene);
}

static void add_rules(Text *page, const Match *start) {
    const Story *story = match_game(start)->story;
    Text words = text_new(page->lang);
    add_translated(page, "h2", N_("The rules"));
    story->rules(start->book.rules, tr(page->lang, " (ours)"), &words);
    add_story(page, words.chars);
    markup_add_element(page, "p", "muted",
                       tr(page->lang, "The mark (ours) shows a point that the original assignment leaves "
                                      "open. Follow it as you do the rest."));
    add_picture(page, start, tr(page->lang, "The start of a game."));
    add_translated(page, "h2", N_("Your program"));
    story->details(start->book.rules, text_clear(&words));
    add_story(page, words.chars);
    text_free(&words);
}

static void add_functions(Text *page, const Rubric *rubric) {
    text_add(page, "<section>\n");
    add_translated(page, "h2", rubric->criteria[rubric->functions_criterion].title);
    add_translated(page, "p", N_("Write these functions, with these names, and use them."));
    static const TableHeading headings[] = {{N_("Function")}, {N_("What it does"), "long"}};
    markup_begin_table(page, headings, COUNT(headings));
    for (int i = 0; rubric->functions[i][0]; i++) {
        text_add(page, "<tr><td>");
        markup_add_element(page, "code", NULL, rubric->functions[i][0]);
        text_add(page, "</td>");
        markup_add_element(page, "td", "long", tr(page->lang, rubric->functions[i][1]));
        text_add(page, "</tr>\n");
    }
    text_add(page, "</table>\n</section>\n");
}

static void add_code(Text *page, const char *language, const char *code) {
    markup_add_element(page, "dt", "muted", language);
    text_add(page, "<dd>");
    markup_add_element(page, "pre", NULL, code);
    text_add(page, "</dd>\n");
}

static void add_in_both_languages(Text *page, const char *python, const char *c) {
    text_add(page, "<dl class=\"code\">\n");
    add_code(page, "Python", tr(page->lang, python));
    if (c) add_code(page, "C", tr(page->lang, c));
    text_add(page, "</dl>\n");
}

static bool can_be_graded(const Variant *variant) {
    return variant->game->rubric && variant_is_classic(variant);
}

static void add_lines(Text *page, const Variant *variant) {
    const Game *game = variant->game;
    add_translated(page, "h2", N_("The lines that it prints"));
    if (can_be_graded(variant))
        add_translated(page, "p",
                       N_("These lines are optional. A program can be graded from what it shows, but with "
                          "them nothing can be misread."));
    add_translated(page, "p",
                   N_("After every move, print this on a line of its own. You may print anything else too."));
    add_in_both_languages(page, game->log->mark, game->rubric ? game->rubric->line_in_c : NULL);
    add_translated(page, "p", game->log->legend);
    add_translated(page, "p",
                   N_("When the game ends, print the winner's number; or the second line, if nobody wins."));
    add_in_both_languages(page, N_("print(\"@recreo winner\", winner)\nprint(\"@recreo draw\")"),
                          N_("printf(\"@recreo winner %d\\n\", winner);\nprintf(\"@recreo draw\\n\");"));
}

/* The worked move is the last that the match has recorded. */
static void add_worked_move(Text *page, Match *match, const char *words, const char *line) {
    int moves = match_recorded_moves(match);
    Text story = text_new(page->lang);
    say(&story, "This is move %d of a real game. %s So the program prints:", moves, words);
    text_add(page, "<section>\n");
    add_translated(page, "h2", N_("A worked move"));
    markup_add_element(page, "p", NULL, story.chars);
    markup_add_element(page, "pre", NULL, line);
    text_add(page, "<div class=\"pair\">\n");
    match_seek(match, match_length_after(match, moves - 1));
    add_picture(page, match, tr(page->lang, "Before the move."));
    match_seek(match, match_length_after(match, moves));
    add_picture(page, match, tr(page->lang, "After the move."));
    text_add(page, "</div>\n</section>\n");
    text_free(&story);
}

static const char *add_points(Text *text, double points) {
    return text_printf(text, "%.10g", points);
}

static void add_criteria(Text *page, const Rubric *rubric, const Points *points) {
    text_add(page, "<section>\n");
    add_translated(page, "h2", N_("How it is graded"));
    add_translated(page, "p", N_("Your program is run many times. This is what is typed into it:"));
    add_translated(page, "blockquote", rubric->inputs);
    static const TableHeading headings[] = {
        {N_("Criterion")}, {N_("What must hold"), "long"}, {N_("Points"), "number"}};
    markup_begin_table(page, headings, COUNT(headings));
    for (int i = 0; i < rubric->criterion_count; i++) {
        const Criterion *criterion = &rubric->criteria[i];
        text_add(page, "<tr>");
        add_translated(page, "td", criterion->title);
        markup_add_element(page, "td", "long", tr(page->lang, criterion->demand));
        if (criterion->marking == MARKED_BY_PLAY)
            markup_add_element(page, "td", "number", add_points(TEXT(LANG_EN, TEXT_WORD), points->of[i]));
        else
            markup_add_element(page, "td", "number manual", tr(page->lang, "teacher's mark"));
        text_add(page, "</tr>\n");
    }
    text_add(page, "<tr><th colspan=\"2\">");
    markup_add_text(page, tr(page->lang, "Total, without the teacher's marks"));
    text_add(page, "</th>");
    markup_add_element(page, "th", "number", add_points(TEXT(LANG_EN, TEXT_WORD), points_total(points)));
    text_add(page, "</tr>\n</table>\n</section>\n");
}

/* `points` is NULL for a command that takes none. */
static void add_command(Text *page, const char *name, const char *file, const Variant *variant,
                        const Points *points) {
    const Game *game = variant->game;
    Text command = text_new(page->lang);
    text_printf(&command, "recreo %s %s %s", name, game->id, file);
    Changes changes = variant_changes_from_default(variant);
    if (changes.count > 0) changes_add(text_then(&command, " "), game, &changes, "--rule ");
    for (int i = 0; points && i < game->rubric->criterion_count; i++) {
        if (points->of[i] == points_default(game->rubric).of[i]) continue;
        text_printf(&command, " --points %s=", game->rubric->criteria[i].id);
        add_points(&command, points->of[i]);
    }
    markup_add_element(page, "pre", NULL, command.chars);
    text_free(&command);
}

static void add_self_check(Text *page, const Variant *variant, const Points *points) {
    text_add(page, "<section>\n");
    add_translated(page, "h2", N_("Check it yourself"));
    if (can_be_graded(variant)) {
        add_translated(
            page, "p",
            N_("Before you hand it in, grade your own file. It may be in Python, C, C++ or Java."));
        add_command(page, "grade", tr(page->lang, "my_file.py"), variant, points);
    }
    add_translated(page, "p",
                   N_("To find the first wrong move of one game, keep all that your program prints in "
                      "log.txt, and type:"));
    add_command(page, "check", tr(page->lang, "log.txt"), variant, NULL);
    text_add(page, "</section>\n");
}

void handout_page_write(const Variant *variant, const Points *points, Text *page) {
    const Game *game = variant->game;
    /* So that the pictures show every player's piece. */
    Variant full = *variant;
    full.players = game->max_players;
    Match *match = match_new();
    Text *words = TEXT(page->lang, TEXT_PAGE), *line = TEXT(page->lang, TEXT_LINE);
    worked_move_play(match, &full, words, line);

    markup_begin_page(page, game->title);
    text_add(page, "<main class=\"handout\">\n");
    markup_add_element(page, "p", "muted", tr(page->lang, game->story->pitch));
    match_seek(match, match_length_after(match, 0));
    add_rules(page, match);
    if (game->rubric && game->rubric->functions) add_functions(page, game->rubric);
    add_lines(page, variant);
    add_worked_move(page, match, words->chars, line->chars);
    if (can_be_graded(variant)) add_criteria(page, game->rubric, points);
    add_self_check(page, variant, points);
    text_add(page, "</main>\n");
    markup_end_page(page);
    match_free(match);
}
