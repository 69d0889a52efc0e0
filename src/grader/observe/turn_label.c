#include "grader/observe/turn_label.h"

enum { CONTEXTS = 7, CANDIDATES = 2048, LONGEST_SEARCH = 16, LONGEST_TEXT = 3000, FEWEST_SAMPLES = 8 };

/* What a spot holds. Anything from FIRST_WORD on is a word's hash. */
enum {
    HOLDS_NOTHING,
    FIRST_NUMBER,
    LARGE_NUMBER = FIRST_NUMBER + 10,
    FIRST_COLOUR,
    FIRST_NAME = FIRST_COLOUR + MAX_PLAYERS,
    FIRST_WORD = FIRST_NAME + GIVEN_NAMES
};

static uint32_t content_of_word(const Token *token) {
    return token->hash | BIT(31);
}

static uint32_t content_of(const Game *game, const LineWords *words, int i) {
    const Token *token = &words->tokens[i];
    if (token->kind == TOKEN_NUMBER)
        return token->length == 1 ? FIRST_NUMBER + (uint32_t)(*token->plain - '0') : LARGE_NUMBER;
    if (words->classes[i] != '@') return content_of_word(token);
    int colour = token_colour(game, token);
    return (uint32_t)(colour >= 0 ? FIRST_COLOUR + colour : FIRST_NAME + token_given_name(token));
}

static uint32_t class_at(const LineWords *words, int i) {
    return i >= 0 && i < words->count ? words->classes[i] : '^';
}

/* By the word before, the two before, the one after, both neighbours, and the rest of its line. And by a sign
 * such as an arrow, after it or before its title. */
static void find_keys(const LineWords *words, int i, uint32_t keys[CONTEXTS]) {
    keys[0] = hash_add(EMPTY_HASH, class_at(words, i - 1));
    keys[1] = hash_add(keys[0], class_at(words, i - 2));
    keys[2] = hash_add(~EMPTY_HASH, class_at(words, i + 1));
    keys[3] = hash_add(keys[2], class_at(words, i - 1));
    keys[4] = hash_add(words->shape, (uint32_t)i);
    bool has_title = i > 0 && words->classes[i] != '@' && !words->signs[i];
    keys[5] = hash_add(hash_add('>', words->signs[i - has_title]), words->classes[i] == '#');
    keys[6] = hash_add(hash_add('<', words->signs[i + 1]), words->classes[i] == '#');
    for (int context = 0; context < CONTEXTS; context++) keys[context] |= 1;
}

/* Only what is near the move is read. */
static Span text_for(LabelSpot spot, Span before, Span after) {
    if (spot == FIRST_AFTER)
        return (Span){after.start,
                      after.end - after.start > LONGEST_TEXT ? after.start + LONGEST_TEXT : after.end};
    return (Span){before.end - before.start > LONGEST_TEXT ? before.end - LONGEST_TEXT : before.start,
                  before.end};
}

static uint32_t word_before(const LineWords *words, int i) {
    return i > 0 ? token_word_hash(&words->tokens[i - 1]) : 0;
}

/* `title` gets the word before it. */
static uint32_t find_content(const TurnLabel *label, const Game *game, Span text, uint32_t *title) {
    uint32_t content = HOLDS_NOTHING, keys[CONTEXTS];
    LineWords words;
    while (!span_is_empty(text) && (label->spot == LAST_BEFORE || !content)) {
        line_words_read(&words, game, next_line(&text));
        for (int i = 0; i < words.count && (label->spot == LAST_BEFORE || !content); i++) {
            find_keys(&words, i, keys);
            for (int context = 0; context < CONTEXTS; context++) {
                if (keys[context] != label->key) continue;
                content = content_of(game, &words, i);
                *title = word_before(&words, i);
            }
        }
    }
    return content;
}

static int player_of(const TurnLabel *label, uint32_t content) {
    for (int player = 0; player < label->word_count; player++)
        if (label->words[player] == content) return player;
    if (content >= FIRST_COLOUR && content < FIRST_NAME) return (int)content - FIRST_COLOUR;
    int player = (int)content - FIRST_NUMBER - label->first_number;
    return content < LARGE_NUMBER && player >= 0 ? player : NOBODY;
}

bool turn_label_is_same(const TurnLabel *a, const TurnLabel *b) {
    return a->key == b->key && a->spot == b->spot && a->first_number == b->first_number &&
           a->title == b->title && a->may_be_crossed == b->may_be_crossed && a->word_count == b->word_count &&
           memcmp(a->words, b->words, sizeof a->words) == 0;
}

int turn_label_read(const TurnLabel *label, const Game *game, Span before, Span after) {
    return label->key ? player_of(label, find_content(label, game, text_for(label->spot, before, after),
                                                      &(uint32_t){0}))
                      : NOBODY;
}

int turn_label_own_name(const TurnLabel *label, const Token *token) {
    return label->may_be_crossed ? NOBODY : player_of(label, content_of_word(token));
}

int turn_label_mention(const TurnLabel *label, const Game *game, const LineWords *words, int i) {
    bool is_number = words->tokens[i].kind == TOKEN_NUMBER;
    if (is_number && (label->word_count > 0 || !label->title || word_before(words, i) != label->title))
        return NOBODY;
    int player = label->key ? player_of(label, content_of(game, words, i)) : NOBODY;
    return player < game->max_players ? player : NOBODY;
}

typedef struct {
    uint32_t key;
    uint32_t contents[MOST_TURN_SAMPLES];
} Candidate;

static Candidate *find_candidate(Candidate candidates[], uint32_t key) {
    for (uint32_t i = 0; i < LONGEST_SEARCH; i++) {
        Candidate *candidate = &candidates[((key >> 1) + i) % CANDIDATES];
        if (!candidate->key) candidate->key = key;
        if (candidate->key == key) return candidate;
    }
    return NULL;
}

static void gather(Candidate candidates[], const Game *game, LabelSpot spot, Span text, int sample) {
    LineWords words;
    uint32_t keys[CONTEXTS];
    while (!span_is_empty(text)) {
        line_words_read(&words, game, next_line(&text));
        for (int i = 0; i < words.count; i++) {
            find_keys(&words, i, keys);
            for (int context = 0; context < CONTEXTS; context++) {
                Candidate *candidate = find_candidate(candidates, keys[context]);
                if (candidate && (spot == LAST_BEFORE || !candidate->contents[sample]))
                    candidate->contents[sample] = content_of(game, &words, i);
            }
        }
    }
}

static int by_value(const void *first, const void *second) {
    uint32_t a = *(const uint32_t *)first, b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

/* Given names keep the order in which they were given, and a program's own the one in which they first move.
 * False if the spot holds too many things, or things of different kinds. */
static bool name_players(TurnLabel *label, const Game *game, const uint32_t contents[], int count) {
    unsigned numbers = 0, colours = 0;
    for (int i = 0; i < count; i++) {
        uint32_t content = contents[i];
        if (content == LARGE_NUMBER) return false;
        if (content >= FIRST_NUMBER && content < LARGE_NUMBER) numbers |= BIT(content - FIRST_NUMBER);
        if (content >= FIRST_COLOUR && content < FIRST_NAME) colours |= BIT(content - FIRST_COLOUR);
        if (content < FIRST_NAME || player_of(label, content) != NOBODY) continue;
        if (label->word_count == game->max_players) return false;
        label->words[label->word_count++] = content;
    }
    if (label->word_count > 0 && label->words[0] < FIRST_WORD)
        qsort(label->words, (size_t)label->word_count, sizeof *label->words, by_value);
    label->first_number = !(numbers & BIT(0));
    bool has_one_kind = (numbers != 0) + (colours != 0) + (label->word_count > 0) == 1;
    return has_one_kind && numbers < BIT(game->max_players + label->first_number);
}

typedef struct {
    int present, changes, steps, by_the_rules, beginnings, right_beginnings, games;
    int successors[2][MAX_PLAYERS][MAX_PLAYERS];
} Sequence;

static Sequence follow(const TurnLabel *label, const uint32_t contents[], const TurnSample samples[],
                       int count) {
    Sequence sequence = {0};
    for (int i = 0, last = NOBODY; i < count; i++) {
        int player = player_of(label, contents[i]);
        sequence.present += player != NOBODY;
        if (i == 0 || samples[i].game != samples[i - 1].game) {
            sequence.games++;
            sequence.beginnings += player != NOBODY;
            sequence.right_beginnings += player == 0;
            last = NOBODY;
        }
        if (player == NOBODY) player = last;
        if (last != NOBODY) {
            sequence.steps++;
            sequence.changes += player != last;
            sequence.successors[samples[i].is_special][last][player]++;
            sequence.by_the_rules +=
                samples[i].repeats ? player == last : player == last + 1 || (player == 0 && last > 0);
        }
        last = player;
    }
    return sequence;
}

static int count_foreseeable(const Sequence *sequence) {
    int foreseeable = 0;
    for (int is_special = 0; is_special < 2; is_special++) {
        for (int last = 0; last < MAX_PLAYERS; last++) {
            int most = 0;
            for (int next = 0; next < MAX_PLAYERS; next++)
                most = max_int(most, sequence->successors[is_special][last][next]);
            foreseeable += most;
        }
    }
    return foreseeable;
}

/* Whether it changes after nearly every special move, or after nearly every other, whoever had made that. A
 * score does not, nor does a word for how the last move went. */
static bool passes_on(const Sequence *sequence) {
    for (int is_special = 0; is_special < 2; is_special++) {
        int passing = 0, keeping = 0;
        for (int last = 0; last < MAX_PLAYERS; last++) {
            const int *successors = sequence->successors[is_special][last];
            int steps = 0;
            for (int next = 0; next < MAX_PLAYERS; next++) steps += successors[next];
            passing += steps > 1 && 5 * successors[last] <= steps;
            keeping += 5 * successors[last] > steps;
        }
        if (passing >= 2 && keeping == 0) return true;
    }
    return false;
}

/* 0 if it names no mover. One that strays far from the rules must keep strictly to one of its own. */
static double merit_of(const TurnLabel *label, const Sequence *sequence, int count) {
    double presence = (double)sequence->present / count, steps = sequence->steps;
    if (presence < 0.6 || steps < FEWEST_SAMPLES || 20 * sequence->changes < steps ||
        count_foreseeable(sequence) < 0.8 * steps)
        return 0;
    double agreement = sequence->by_the_rules / steps;
    bool is_own_word = label->word_count > 0 && label->words[0] >= FIRST_WORD;
    if (agreement < 0.7 && (count_foreseeable(sequence) < 0.95 * steps || !passes_on(sequence))) return 0;
    /* One that names the last mover, or the next, is wrong only at a game's two ends. */
    double at_the_ends = 0.3 * sequence->beginnings / sequence->games +
                         0.2 * (sequence->right_beginnings == sequence->games) +
                         0.01 * (label->spot == LAST_BEFORE);
    return 2 * agreement + presence + at_the_ends - 0.6 * is_own_word;
}

static int first_mention(const TurnLabel *label, const Game *game, Span text) {
    LineWords words;
    while (!span_is_empty(text)) {
        line_words_read(&words, game, next_line(&text));
        for (int i = 0; i < words.count; i++) {
            int player = turn_label_mention(label, game, &words, i);
            if (player != NOBODY) return player;
        }
    }
    return NOBODY;
}

/* Of two, the second may truly begin every game; or the label may name whoever does not move. */
static bool second_always_begins(const TurnLabel *label, const Game *game, const TurnSample samples[],
                                 int count) {
    for (int i = 0; i < count; i++) {
        bool begins = i == 0 || samples[i].game != samples[i - 1].game;
        if (begins && turn_label_read(label, game, samples[i].before, samples[i].after) != 1) return false;
    }
    return count > 0 && game->max_players == 2;
}

/* A program's own name for whoever moved last changes just as the mover's does. It is the mover's if it is
 * there at the first move, and if the words of a move do not begin with the other. */
static bool may_be_crossed(const TurnLabel *label, const Game *game, const TurnSample samples[], int count) {
    enum { MOVES_COMPARED = 24 };
    if (label->word_count == 0 || label->words[0] < FIRST_WORD)
        return second_always_begins(label, game, samples, count);
    int agreement = 0;
    for (int i = 0; i < min_int(count, MOVES_COMPARED); i++) {
        int player = turn_label_read(label, game, samples[i].before, samples[i].after);
        if (i == 0 && player == NOBODY) return true;
        int named = first_mention(label, game, text_for(FIRST_AFTER, samples[i].before, samples[i].after));
        if (named != NOBODY) agreement += named == player ? 1 : -1;
    }
    return agreement < 0;
}

TurnLabel turn_label_learn(const Game *game, const TurnSample samples[], int count) {
    count = min_int(count, MOST_TURN_SAMPLES);
    TurnLabel best = {0};
    double most = 0;
    for (LabelSpot spot = 0; spot < LABEL_SPOTS; spot++) {
        Candidate *candidates = allocate(CANDIDATES, sizeof *candidates);
        for (int i = 0; i < count; i++)
            gather(candidates, game, spot, text_for(spot, samples[i].before, samples[i].after), i);
        for (const Candidate *candidate = candidates; candidate < candidates + CANDIDATES; candidate++) {
            TurnLabel label = {candidate->key, spot};
            if (!label.key || !name_players(&label, game, candidate->contents, count)) continue;
            Sequence sequence = follow(&label, candidate->contents, samples, count);
            double merit = merit_of(&label, &sequence, count);
            if (merit <= most) continue;
            most = merit;
            best = label;
        }
        free(candidates);
    }
    for (int i = 0; best.key && !best.title && i < count; i++)
        find_content(&best, game, text_for(best.spot, samples[i].before, samples[i].after), &best.title);
    best.may_be_crossed = may_be_crossed(&best, game, samples, count);
    return best;
}
