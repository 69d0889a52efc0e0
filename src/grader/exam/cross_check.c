#include "grader/exam/cross_check.h"

#include "judge/marks/accusation.h"
#include "judge/marks/fault_story.h"

enum { FEWEST_FAULTS = 12 };

static int read_games(const ExamContext *context, const Reader *reader, int count, PlayedGame games[]) {
    int read = 0;
    for (int i = 0; i < count; i++) {
        const PlayedGame *logged = &context->seen.games[i];
        games[read] = (PlayedGame){logged->number, logged->players, .end = GAME_OUT_OF_SIGHT};
        reader_read(reader, reader->source, context->records[i], false, &games[read]);
        if (games[read].count > 0)
            read++;
        else
            played_game_free(&games[read]);
    }
    return read;
}

static int read_otherwise(const ExamContext *context, int count, PlayedGame games[]) {
    const Watching *watching = &context->reader.game->rubric->watching;
    Reader reader = {context->reader.game, watching->screen ? READ_FROM_SCREEN : READ_FROM_CANVAS};
    /* Where the assignment asks for a drawing, what is printed beside the rows need not tell the moves. */
    if (watching->screen || watching->canvas) return read_games(context, &reader, count, games);
    reader.source = READ_FROM_TEXT;
    return reader_learn_text(&reader, context->records, count) && reader.race.positions.follows_die
               ? read_games(context, &reader, count, games)
               : 0;
}

/* What is read only to check the rows has no items and may have no players, so only the pieces' ways count.
 */
static bool goes_often_wrong(const Evidence *evidence, int criterion) {
    int faults = 0;
    for (int i = 0; i < evidence->fault_count; i++) faults += evidence->faults[i].criterion == criterion;
    return faults >= FEWEST_FAULTS && 5 * faults >= evidence->moves;
}

static void compare(ExamContext *context, const Observations *seen) {
    const Rubric *rubric = context->reader.game->rubric;
    GivenBoard *board = allocate(1, sizeof *board);
    Books books = {0};
    Judge judge = {&books, true, context->terms->lang};
    int meaning[MAX_CHOICES];
    if (interpret_board(rubric, seen, board, meaning)) books.board = board;
    Interpreted interpreted = interpret_games(&judge, &context->interpreted.best.variant, seen);
    Evidence evidence = evidence_gather(&judge, &interpreted.best, seen->games, seen->game_count);
    Accusations accusations = accusations_weigh(rubric, &evidence, 0);
    for (int i = 0; i < rubric->criterion_count; i++) {
        Mark *mark = &context->grade->marks.of[i];
        if (mark->status != MARK_PASSED || !(accusations.accused & BIT(i)) || !goes_often_wrong(&evidence, i))
            continue;
        const PlayedGame *game = &seen->games[accusations.examples[i].game];
        Text *why = TEXT(judge.lang, TEXT_PARAGRAPH);
        say(why,
            "Its @recreo lines keep this rule, but the game that it shows does not, so the teacher decides.");
        FaultMoves moves = fault_story_tell(&judge, &interpreted.best, game, accusations.examples[i].ordinal,
                                            text_then(why, " "));
        mark_set(mark, MARK_UNTESTED, game->number, why->chars);
        mark->move = moves.began;
    }
    evidence_free(&evidence);
    books_free(&books);
    free(board);
}

/* A fault in the rows may look like any other on the screen. */
static bool has_failed(const Marks *marks) {
    for (int i = 0; i < MAX_CRITERIA; i++)
        if (marks->of[i].status == MARK_FAILED && marks->of[i].move > 0) return true;
    return false;
}

void cross_check_run(ExamContext *context) {
    if (context->reader.source != READ_FROM_ROWS || has_failed(&context->grade->marks)) return;
    PlayedGame games[GAMES_CROSS_CHECKED];
    Observations seen = {
        read_otherwise(context, min_int(context->seen.game_count, GAMES_CROSS_CHECKED), games), games};
    if (seen.game_count > 0) compare(context, &seen);
    for (int i = 0; i < seen.game_count; i++) played_game_free(&games[i]);
}
