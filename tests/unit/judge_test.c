/* The judge, with no process: the engine plays the games, and a test spoils them as a student's bug would. */
#include "support/games.h"

#include "judge/log/move.h"
#include "judge/marks/marks.h"

enum { GAMES = 400, WHOLE_GAME = 1000 };

typedef struct {
    Books books;
    bool lenient;
    GamesStage stage;
    Variant asked;
    Observations seen;
    Marks marks;
    GamesWanted wanted;
} Class;

static bool take_at_random(Move *move, const Rulebook *book, Chance *chance) {
    return move_take(move, book, chance_outcome(chance, move->next.kind, move->next.outcomes));
}

static PlayedGame play_game(const Rulebook *book, int number, int most_moves) {
    PlayedGame game = {number, book->variant.players, 1, .fatal_action = FATAL_UNKNOWN};
    game.moves = allocate((size_t)most_moves, sizeof *game.moves);
    Chance chance = chance_start(7, (uint64_t)number);
    Move move = {.after = book_start(book)};
    for (Step step; (step = book_next_step(book, &move.after)).kind == STEP_LAYOUT;)
        book_apply(book, &move.after, chance_outcome(&chance, STEP_LAYOUT, step.outcomes), NULL);
    while (game.count < most_moves && book_next_step(book, &move.after).kind != STEP_OVER) {
        move.before = move.after;
        move_begin(&move, book);
        while (!take_at_random(&move, book, &chance)) continue;
        for (int column = book->variant.game->log->column_count; column < MAX_COLUMNS; column++)
            move.row.cell[column] = CELL_LEFT_OUT;
        game.moves[game.count++] = (PlayedMove){move.row, .key = NO_ACTION};
    }
    if (book_next_step(book, &move.after).kind != STEP_OVER) return game;
    int winner = book_winner(book, &move.after);
    game.source = RESULT_IN_ROW;
    game.result = (LogRow){winner == NOBODY ? ROW_TIE : ROW_WINNER, {{winner + 1}}};
    return game;
}

/* A program that plays by `rules`, where the class was set the usual ones. All that is probed is right. */
static Class *play(const char *game, const char *rules, int games, int most_moves) {
    Class *class = allocate(1, sizeof *class);
    Variant own = setup_of(game, rules, 1).variant;
    own.players = own.game->max_players;
    class->asked = variant_default(own.game);
    class->stage = GAMES_ALL_PLAYED;
    class->seen = (Observations){games, allocate((size_t)games, sizeof(PlayedGame))};
    class->seen.counts = (CountTrials){.count = 2, .list = {{2, 1, COUNT_TAKEN}, {5, 2, COUNT_ASKED_AGAIN}}};
    for (int i = 0; i < MAX_FUNCTIONS; i++) class->seen.functions[i] = (FunctionUse){true, true};
    Rulebook *book = allocate(1, sizeof *book);
    book_prepare(book, &own);
    for (int i = 0; i < games; i++) class->seen.games[i] = play_game(book, i + 1, most_moves);
    free(book);
    return class;
}

static void judge(Class *class) {
    Judge terms = {&class->books, class->lenient, LANG_EN, "Seed it."};
    Interpreted interpreted = interpret_games(&terms, &class->asked, &class->seen);
    Evidence evidence = evidence_gather(&terms, &interpreted.best, class->seen.games, class->seen.game_count);
    class->wanted = marks_decide(&(MarkingInput){&terms, &class->seen, &interpreted, &evidence, class->stage},
                                 &class->marks);
    evidence_free(&evidence);
}

static const char *list_marks(const Class *class, MarkStatus status, Text *ids) {
    const Rubric *rubric = class->asked.game->rubric;
    for (int i = CRITERION_RUNS + 1; i < rubric->criterion_count; i++)
        if (rubric->criteria[i].marking == MARKED_BY_PLAY && class->marks.of[i].status == status)
            text_add(text_then(ids, " "), rubric->criteria[i].id);
    return ids->chars;
}

/* Every other criterion must pass. */
static void expect_marks(Class *class, const char *failed, const char *untested) {
    judge(class);
    assert_string_equal(list_marks(class, MARK_FAILED, TEXT(LANG_EN, TEXT_LINE)), failed);
    assert_string_equal(list_marks(class, MARK_UNTESTED, TEXT(LANG_EN, TEXT_LINE)), untested);
}

static const Mark *mark_of(const Class *class, const char *id) {
    int criterion = 0;
    while (strcmp(class->asked.game->rubric->criteria[criterion].id, id) != 0) criterion++;
    return &class->marks.of[criterion];
}

static void dismiss(Class *class) {
    for (int i = 0; i < class->seen.game_count; i++) played_game_free(&class->seen.games[i]);
    free(class->seen.games);
    marks_free(&class->marks);
    books_free(&class->books);
    free(class);
}

TEST(each_misread_rule_fails_its_own_criterion) {
    static const char *const cases[][3] = {
        {"turtludo", "", ""},
        {"turtludo", "six=pass", "six"},
        {"turtludo", "goal=centre", "goal"},
        {"turtludo", "six=pass capture=off overshoot=stay", "six capture goal"},
        {"tesoros", "", ""},
        {"tesoros", "items=5", "layout"},
        {"tesoros", "setback=4", "movement"},
        {"tesoros", "pickup=any overshoot=bounce halves=floor", "pickup end winner"},
        {"bola9", "", ""},
        {"bola9", "bounces=5 pocket=4 win=ninth", "bounces pockets winner"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Class *class = play(cases[i][0], cases[i][1], *cases[i][0] == 'b' ? GAMES / 8 : GAMES, WHOLE_GAME);
        expect_marks(class, cases[i][2], "");
        dismiss(class);
    }
}

TEST(lenient_marking_takes_only_the_readings_that_the_assignment_allows) {
    Class *class = play("tesoros", "retreat_from=origin halves=floor items=5", GAMES, WHOLE_GAME);
    expect_marks(class, "layout movement winner", "");
    class->lenient = true;
    expect_marks(class, "layout", "");
    dismiss(class);
}

TEST(what_a_program_ends_too_soon_for_fails_but_what_the_grader_cut_off_is_untested) {
    Class *class = play("turtludo", "", GAMES, 8);
    expect_marks(class, "movement capture goal winner", "");
    assert_contains(mark_of(class, "goal")->message, "Your program ends too soon");

    for (int i = 0; i < GAMES; i++) class->seen.games[i].end = GAME_OUT_OF_SIGHT;
    class->stage = GAMES_CUT_OFF;
    expect_marks(class, "", "movement capture goal winner");
    assert_int_not_equal(class->wanted.situations, 0);
    dismiss(class);
}

TEST(nothing_passes_on_one_game) {
    Class *class = play("turtludo", "", 1, WHOLE_GAME);
    class->stage = GAMES_GO_ON;
    expect_marks(class, "", "die turns movement six capture goal winner");
    assert_true(class->wanted.natural_games);
    dismiss(class);
}

TEST(a_wrong_capture_is_told_at_the_move_that_made_it) {
    static const double rows[][3] = {{1, 4, 4}, {2, 4, 4}, {3, 1, 1}, {4, 2, 2}, {1, 3, 3}};
    Class *class = play("turtludo", "", GAMES, WHOLE_GAME);
    PlayedGame *game = class->seen.games;
    *game = (PlayedGame){1, 4, 1, .end = GAME_ABANDONED, .count = COUNT(rows), .moves = game->moves};
    for (int i = 0; i < COUNT(rows); i++)
        game->moves[i].row = (Row){{rows[i][0], rows[i][1], rows[i][2], CELL_LEFT_OUT, CELL_LEFT_OUT}};
    expect_marks(class, "capture", "");
    assert_string_equal(
        mark_of(class, "capture")->message,
        "Game 1, move 2: blue stopped on its step 4, and your program sent red home from its own "
        "step 4. Those are different cells, so there is no capture, and red must stay.");
    assert_int_equal(mark_of(class, "capture")->move, 2);
    dismiss(class);
}

TEST(a_death_in_one_situation_fails_its_criterion_alone) {
    enum { DIE = 1, POSITION, GOAL_STEP = 62 };
    Class *class = play("turtludo", "", 2 * GAMES, WHOLE_GAME);
    for (PlayedGame *game = class->seen.games; game < class->seen.games + 2 * (size_t)GAMES; game++) {
        double steps[MAX_PLAYERS + 1] = {0};
        for (int i = 0; i < game->count; i++) {
            const double *cell = game->moves[i].row.cell;
            double *step = &steps[(int)cell[COLUMN_PLAYER]];
            if (*step + cell[DIE] > GOAL_STEP)
                *game =
                    (PlayedGame){game->number,        4, 1, false, GAME_DIED, (int)cell[DIE] - 1, .count = i,
                                 .moves = game->moves};
            *step = cell[POSITION];
        }
    }
    expect_marks(class, "goal", "");
    assert_contains(mark_of(class, "goal")->message,
                    "crashes or hangs when this comes up: a roll past the goal");
    dismiss(class);
}

TEST(a_winner_who_is_wrong_or_never_named_fails) {
    Class *class = play("tesoros", "", GAMES, WHOLE_GAME);
    for (PlayedGame *game = class->seen.games; game < class->seen.games + GAMES; game++)
        game->result = (LogRow){ROW_WINNER, game->moves[game->count - 1].row};
    expect_marks(class, "winner", "");
    assert_contains(mark_of(class, "winner")->message, "In all 400 games, it named whoever moved last.");

    for (int i = 0; i < GAMES; i++) class->seen.games[i].source = RESULT_UNSEEN;
    expect_marks(class, "winner", "");
    assert_contains(mark_of(class, "winner")->message,
                    "nothing that your program prints then changes with the winner");
    dismiss(class);
}

TEST(the_number_of_players_passes_only_if_a_wrong_one_was_seen_to_be_refused) {
    Class *class = play("turtludo", "", GAMES, WHOLE_GAME);
    CountTrial *wrong = &class->seen.counts.list[1];
    wrong->outcome = COUNT_TAKEN;
    expect_marks(class, "players", "");
    wrong->outcome = COUNT_UNCLEAR;
    expect_marks(class, "", "players");
    wrong->outcome = COUNT_LEFT;
    expect_marks(class, "players", "");
    class->lenient = true;
    expect_marks(class, "", "");
    class->seen.counts.count = 0;
    expect_marks(class, "", "players");
    dismiss(class);
}

TEST(every_criterion_that_moves_decide_has_a_situation_that_nothing_hides) {
    for (const Game *const *game = every_game(); *game; game++) {
        const Rubric *rubric = (*game)->rubric;
        unsigned covered = 0, never_hidden = 0;
        for (int i = 0; rubric && i < rubric->situation_count; i++) {
            covered |= BIT(rubric->situations[i].criterion);
            if (!rubric->situations[i].hidden_by) never_hidden |= BIT(rubric->situations[i].criterion);
        }
        assert_int_equal(never_hidden, covered);
    }
}
