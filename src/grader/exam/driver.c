#include "grader/exam/driver.h"

#include "judge/marks/announcement.h"

/* A program may read twice at one prompt, as with "press a key" and then the key itself. So each reply is
 * given twice before the next is tried. */
enum { TRIES_A_REPLY = 2 };

void driver_start(Driver *driver, const Variant *variant) {
    Rulebook book;
    book_prepare(&book, variant);
    State state = book_start(&book);
    if (variant->game->log->skip_layout) variant->game->log->skip_layout(&state);
    driver->game = variant->game;
    driver->moves_open_with_choice = book_next_step(&book, &state).kind == STEP_CHOICE;
}

void driver_begin_game(Driver *driver, uint64_t seed, int players, int wrong_count) {
    for (int i = 0; i < driver->habit_count; i++) driver->habits[i].visits = 0;
    driver->chance = chance_start(seed, 0);
    driver->players = players;
    driver->wrong_count = wrong_count;
    driver->counts_given = driver->names_given = driver->answers = 0;
    driver->playing = driver->insists = driver->fumbled = driver->has_fumbled = false;
    driver->key = NO_ACTION;
    driver->habit = NULL;
}

static bool is_same_reply(const Reply *a, const Reply *b) {
    return a->kind == b->kind && memcmp(a->texts, b->texts, sizeof a->texts) == 0;
}

/* Where two prompts suggest the same reply, what one has taken is the best guess for the other. */
static void learn_from(Habit *habit, const Habit *other) {
    if (!other->proven || other->kind != habit->kind ||
        !is_same_reply(other->replies.list, habit->replies.list))
        return;
    for (int i = 0; i < habit->replies.count; i++)
        if (is_same_reply(&habit->replies.list[i], &other->replies.list[other->usual])) habit->usual = i;
}

static Habit *find_habit(Driver *driver, const Asking *asking, const Prompt *prompt) {
    /* A program that prints nothing and reads again is still at the same prompt. */
    bool is_silent = prompt->context[strspn(prompt->context, " \n")] == '\0';
    if (is_silent && driver->habit && driver->habit->kind == asking->kind &&
        driver->habit->needs_count == asking->needs_count)
        return driver->habit;

    uint32_t signature = prompt_signature(prompt);
    for (Habit *habit = driver->habits; habit < driver->habits + driver->habit_count; habit++)
        if (habit->signature == signature && habit->kind == asking->kind &&
            habit->in_play == asking->playing && habit->needs_count == asking->needs_count)
            return habit;
    /* When a drawn board makes every prompt look new, the last habit serves them all. */
    Habit *habit = &driver->habits[min_int(driver->habit_count, MAX_HABITS - 1)];
    if (driver->habit_count == MAX_HABITS) return habit;
    driver->habit_count++;
    *habit = (Habit){.signature = signature,
                     .kind = asking->kind,
                     .needs_count = asking->needs_count,
                     .in_play = asking->playing};
    replies_find(&habit->replies, asking, prompt);
    for (const Habit *other = driver->habits; other < habit; other++) learn_from(habit, other);
    return habit;
}

static bool is_banned(const Driver *driver, const Habit *habit, const char *text) {
    for (const Ban *ban = driver->bans; ban < driver->bans + driver->ban_count; ban++)
        if (ban->signature == habit->signature && strcmp(ban->text, text) == 0) return true;
    return false;
}

static void write_count(Driver *driver, Text *answer) {
    bool is_wrong = driver->wrong_count != NO_WRONG_COUNT && driver->counts_given < WRONG_COUNTS;
    text_printf(answer, "%d", is_wrong ? driver->wrong_count : driver->players);
    driver->counts_given++;
    driver->insists = is_wrong;
}

/* False if all that it could say is banned. */
static bool write_reply(Driver *driver, const Habit *habit, const Reply *reply, Text *answer) {
    if (reply->kind == REPLY_COUNT) write_count(driver, answer);
    if (reply->kind == REPLY_NAME) text_add(answer, player_names[driver->names_given++ % MAX_PLAYERS]);
    if (reply->kind != REPLY_TEXT) return !is_banned(driver, habit, answer->chars);
    int first = chance_outcome(&driver->chance, STEP_CHOICE, reply->count);
    for (int i = 0; i < reply->count; i++) {
        int index = (first + i) % reply->count;
        if (is_banned(driver, habit, reply->texts[index])) continue;
        text_add(answer, reply->texts[index]);
        if (reply->count > 1) driver->key = reply->names_choices ? index : NO_ACTION;
        return true;
    }
    return false;
}

const char *driver_answer(Driver *driver, AnswerKind kind, const char *keys, const char *printed) {
    const Game *game = driver->game;
    Prompt prompt;
    prompt_read(&prompt, printed);
    if (prompt.context[prompt.line])
        text_add_safely(TEXT_IN(LANG_EN, driver->asked), word_trim(prompt.context + prompt.line));
    Text *answer = TEXT_IN(LANG_EN, driver->answer);
    driver->answers++;
    /* After a wrong number comes the right one, however the program words its complaint. */
    if (driver->insists) {
        write_count(driver, answer);
        return answer->chars;
    }
    Asking asking = {game,
                     kind,
                     keys,
                     driver->moves_open_with_choice,
                     driver->playing,
                     game->min_players < game->max_players && driver->counts_given == 0 && !driver->playing};
    Habit *habit = driver->habit = find_habit(driver, &asking, &prompt);
    const Replies *replies = &habit->replies;
    driver->count_was_asked |= replies->asks_count;
    bool repeats_by_right = replies->list[habit->usual].kind != REPLY_TEXT;
    int tried = habit->visits++ / (repeats_by_right ? 2 * MAX_PLAYERS : TRIES_A_REPLY);
    driver->fumbled |= tried > 0;
    driver->has_fumbled |= tried > 0;
    for (int i = 0; i < replies->count; i++) {
        habit->latest = (habit->usual + tried + i) % replies->count;
        if (write_reply(driver, habit, &replies->list[habit->latest], text_clear(answer))) break;
    }
    return answer->chars;
}

void driver_note_progress(Driver *driver) {
    for (Habit *habit = driver->habits; driver->answers > 0 && habit < driver->habits + driver->habit_count;
         habit++) {
        if (habit->visits == 0) continue;
        /* A count that was refused is no reason to stop giving counts. */
        if (!habit->replies.asks_count) habit->usual = habit->latest;
        habit->proven = true;
        habit->visits = 0;
    }
    driver->playing = true;
    driver->fumbled = false;
    driver->answers = 0;
    driver->key = NO_ACTION;
    driver->habit = NULL;
}

bool driver_ban_answer(Driver *driver, bool even_if_proven) {
    const Habit *habit = driver->habit;
    if (!habit || driver->ban_count == MAX_BANS || habit->replies.asks_count) return false;
    const Reply *reply = &habit->replies.list[habit->latest];
    bool is_proven = habit->proven && habit->latest == habit->usual;
    if (is_proven && !(even_if_proven && reply->count > 1)) return false;
    Ban *ban = &driver->bans[driver->ban_count++];
    ban->signature = habit->signature;
    text_add(TEXT_IN(LANG_EN, ban->text), driver->answer);
    return true;
}

void driver_doubt_choices(Driver *driver) {
    for (Habit *habit = driver->habits; habit < driver->habits + driver->habit_count; habit++) {
        const Replies *replies = &habit->replies;
        if (replies->list[habit->usual].count < 2) continue;
        do habit->usual = (habit->usual + 1) % replies->count;
        while (replies->list[habit->usual].count < 2);
        habit->proven = false;
    }
}
