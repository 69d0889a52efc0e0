#include "grader/observe/winner.h"

enum { FEWEST_GAMES_A_PLACE = 3, WHOLE_LINE = -2, NO_PLAYER = -3 };

/* What one game has in one place. */
typedef struct {
    uint32_t place;
    int game, order;
    int player; /* from 0, though it may be just outside the game's; or WHOLE_LINE, or NO_PLAYER */
    bool is_listed;
    Span line;
} Reference;

/* What is in one place over all the games. Those that were ties are only counted. */
typedef struct {
    const Reference *first, *end;
    int games, ties;
    int naming_winner, naming_one_less, naming_a_player;
    int crowded, naming_next; /* games of more than two, and those among them that name the next player */
    int usual_winner;
    bool varies;
} Place;

typedef struct {
    const Endings *endings;
    PlayedGame *games;
    const int *winners;
    int decided, ties;
    int losers_singled_out[MAX_PLAYERS], losses[MAX_PLAYERS]; /* see count_singled_out */
    int count, capacity;
    Reference *references;
    double *trust; /* in each game's result so far */
} WinnerReader;

static void add_reference(WinnerReader *reader, uint32_t place, int game, int player,
                          const EndingLine *line) {
    if (reader->count == reader->capacity) {
        reader->capacity = 2 * reader->capacity + 256;
        reader->references = reallocate(reader->references, (size_t)reader->capacity, sizeof(Reference));
    }
    reader->references[reader->count] =
        (Reference){place, game, reader->count, player, line->is_listed, line->text};
    reader->count++;
}

/* A name may have gone to a question that wanted none, so the players' are those that the program printed. */
static int player_in(const WinnerReader *reader, const Slot *slot, int players) {
    unsigned names = reader->endings->names_printed;
    if (slot->kind == SLOT_COLOUR) return slot->value;
    if (slot->kind == SLOT_NUMBER)
        return slot->value >= 0 && slot->value <= players + 1 ? slot->value - 1 : NO_PLAYER;
    if (count_bits(names) > reader->endings->game->max_players) return NO_PLAYER;
    return count_bits(names & (BIT(slot->value) - 1));
}

/* Any of a line's words may vary too, so each slot is a place in three ways: by its line, by the words around
 * it, and by how far down the ending it comes. */
static void add_line(WinnerReader *reader, int index, const EndingLine *line, int line_number) {
    const PlayedGame *game = &reader->games[index];
    uint32_t whole_line = line->shape.hash;
    bool begins_with_a_player = false;
    for (int i = 0; i < line->shape.slot_count; i++) {
        const Slot *slot = &line->shape.slots[i];
        int player = player_in(reader, slot, game->players);
        const uint32_t places[] = {hash_add(line->shape.hash, (uint32_t)i), slot->context,
                                   hash_add((uint32_t)line_number << 8, (uint32_t)i)};
        bool may_count_from_0 = slot->kind == SLOT_NUMBER && game->first_player == 0 && player != NO_PLAYER;
        for (int way = 0; way < COUNT(places); way++) {
            add_reference(reader, places[way], index, player, line);
            if (may_count_from_0) add_reference(reader, ~places[way], index, player + 1, line);
        }
        if (slot->kind == SLOT_NAME) whole_line = hash_add(whole_line, (uint32_t)slot->value);
        begins_with_a_player |= i == 0 && player != NO_PLAYER;
    }
    if (!begins_with_a_player) add_reference(reader, whole_line, index, WHOLE_LINE, line);
}

/* A line such as "WINNER" may stand under a player's own few lines. */
static void add_label(WinnerReader *reader, int game, const EndingLine lines[], int label) {
    enum { LINES_ABOVE = 6 };
    for (int above = label - 1; above >= max_int(label - LINES_ABOVE, 0); above--) {
        EndingLine line = lines[above];
        if (line.shape.slot_count == 0 || !line.is_listed) continue;
        line.is_listed = false;
        int player = player_in(reader, line.shape.slots, reader->games[game].players);
        add_reference(reader, hash_add(lines[label].shape.hash, line.shape.hash), game, player, &line);
    }
}

/* A number may be drawn large, in lines of symbols. */
static void add_drawing(WinnerReader *reader, int game) {
    static const char no_words[] = "";
    uint32_t drawing = reader->endings->drawings[game];
    if (drawing) add_reference(reader, drawing, game, WHOLE_LINE, &(EndingLine){{no_words, no_words}});
}

/* The players whom a line names beyond doubt, as a set. */
static unsigned players_named(const WinnerReader *reader, const PlayedGame *game, const LineShape *shape) {
    unsigned named = 0;
    for (const Slot *slot = shape->slots; slot < shape->slots + shape->slot_count; slot++) {
        int player = player_in(reader, slot, game->players);
        if (slot->kind == SLOT_NAME && count_bits(reader->endings->names_printed) < 2) continue;
        if (slot->kind == SLOT_NUMBER) {
            if (!endings_is_players_title(reader->endings, slot->title, game->first_player)) continue;
            player = slot->value - game->first_player;
        }
        if (player >= 0 && player < game->players) named |= BIT(player);
    }
    return named;
}

/* Counts the losers who have a line to themselves, of a shape that no other player has. One that comes in
 * play may be the first of the next game. */
static void count_singled_out(WinnerReader *reader, int index, const EndingLine lines[], int count) {
    const PlayedGame *game = &reader->games[index];
    unsigned singled_out = 0;
    for (const EndingLine *line = lines; line < lines + count; line++) {
        unsigned named =
            line->comes_in_play || line->is_listed ? 0 : players_named(reader, game, &line->shape);
        if (count_bits(named) == 1) singled_out |= named;
    }
    for (int player = 0; player < game->players; player++) {
        if (reader->winners[index] == player || reader->winners[index] == NOBODY) continue;
        reader->losses[player]++;
        reader->losers_singled_out[player] += (singled_out & BIT(player)) != 0;
    }
}

/* As "Player 1 wins" does, where that never changes. A line about whoever lost does so for any player. */
static bool always_singles_out_one(const WinnerReader *reader) {
    int always = 0, often = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int times = reader->losers_singled_out[player], losses = reader->losses[player];
        always += losses >= FEWEST_GAMES_A_PLACE && 20 * times >= 19 * losses;
        often += times > 0 && 4 * times >= 3 * losses;
    }
    return always == 1 && often == 1;
}

static int compare_references(const void *first, const void *second) {
    const Reference *a = first, *b = second;
    if (a->place != b->place) return a->place < b->place ? -1 : 1;
    return a->order - b->order;
}

/* Where a game has the same place twice, as in a ranking, the second is another place. */
static void gather_references(WinnerReader *reader) {
    for (int game = 0; game < reader->endings->count; game++) {
        if (reader->games[game].source == RESULT_IN_ROW || reader->winners[game] < NOBODY) continue;
        reader->ties += reader->winners[game] == NOBODY;
        reader->decided += reader->winners[game] != NOBODY;
        EndingLine lines[MAX_ENDING_LINES];
        int count = endings_lines(reader->endings, game, lines);
        count_singled_out(reader, game, lines, count);
        for (int i = 0, number = 0; i < count; i++) {
            if (lines[i].is_ordinary) continue;
            add_line(reader, game, &lines[i], number++);
            if (lines[i].shape.slot_count == 0 && !lines[i].is_listed) add_label(reader, game, lines, i);
        }
        add_drawing(reader, game);
    }
    if (reader->count == 0) return;
    qsort(reader->references, (size_t)reader->count, sizeof(Reference), compare_references);
    Reference previous = {.game = -1};
    uint32_t repeats = 0;
    for (Reference *reference = reader->references; reference < reader->references + reader->count;
         reference++) {
        repeats = reference->place == previous.place && reference->game == previous.game ? repeats + 1 : 0;
        previous = *reference;
        reference->place = hash_add(reference->place, repeats);
    }
    qsort(reader->references, (size_t)reader->count, sizeof(Reference), compare_references);
}

static Place place_at(const WinnerReader *reader, const Reference *first) {
    Place place = {first, first};
    int wins[MAX_PLAYERS] = {0};
    for (; place.end < reader->references + reader->count && place.end->place == first->place; place.end++) {
        const PlayedGame *game = &reader->games[place.end->game];
        int winner = reader->winners[place.end->game], player = place.end->player;
        place.ties += winner == NOBODY;
        if (winner == NOBODY) continue;
        place.games++;
        if (++wins[winner] > wins[place.usual_winner]) place.usual_winner = winner;
        place.naming_winner += player == winner;
        place.naming_one_less += player == winner - 1;
        place.crowded += game->players > 2;
        place.naming_next += game->players > 2 && player == (winner + 1) % game->players;
        place.naming_a_player += player >= 0 && player < game->players;
        place.varies |= player != first->player;
    }
    if (first->player == WHOLE_LINE) place.naming_winner = wins[place.usual_winner];
    return place;
}

static double share(int part, const Place *place) {
    return place->games < FEWEST_GAMES_A_PLACE ? 0 : (double)part / place->games;
}

static void name_winner(PlayedGame *game, int player, Span line) {
    while (*line.start == ' ') line.start++;
    game->source = RESULT_IN_WORDS;
    game->result = (LogRow){ROW_WINNER, {{player + game->first_player}}};
    const char *words = text_add_part(TEXT(LANG_EN, TEXT_LINE), line.start, (size_t)(line.end - line.start));
    text_add_safely(TEXT_IN(LANG_EN, game->quote), words);
}

/* By the program's own name for that player. It may crown the loser, or say who was beaten. */
static bool names_only_another(const WinnerReader *reader, Span line, int winner) {
    unsigned named = 0;
    for (Token token = next_token(&line); token.kind != TOKEN_END; token = next_token(&line)) {
        int player = turn_label_own_name(&reader->endings->turns, &token);
        if (player != NOBODY) named |= BIT(player);
    }
    return named && !(named & BIT(winner));
}

/* Each game takes its result from the most trusted place that it has. */
static void read_place(WinnerReader *reader, const Place *place, double trust) {
    static const double LEAST_TRUST = 0.01;
    bool is_doubtful = place->first->player == WHOLE_LINE &&
                       names_only_another(reader, place->first->line, place->usual_winner);
    if (is_doubtful) trust = LEAST_TRUST;
    for (const Reference *reference = place->first; reference < place->end; reference++) {
        int player = reference->player == WHOLE_LINE ? place->usual_winner : reference->player;
        bool is_nobody = player < 0 && reader->winners[reference->game] == NOBODY;
        if (player == NO_PLAYER || is_nobody || trust <= reader->trust[reference->game]) continue;
        reader->trust[reference->game] = trust;
        name_winner(&reader->games[reference->game], player, reference->line);
        if (is_doubtful) reader->games[reference->game].source = RESULT_IN_DOUBT;
    }
}

static void forget_results(WinnerReader *reader) {
    for (int game = 0; game < reader->endings->count; game++) {
        if (reader->games[game].source != RESULT_IN_ROW) reader->games[game].source = RESULT_UNSEEN;
        reader->trust[game] = 0;
    }
}

/* The places that do not follow the winner, but may be the program's attempt to. */
typedef struct {
    Place latest;  /* of those that hold a player, in a line of its own */
    Place nearest; /* one that is mostly right */
    Place off_by_one;
    bool winner_has_own_line; /* and is not only at the top of a list */
} Rivals;

static void note_rival(const WinnerReader *reader, const Place *place, Rivals *rivals) {
    enum { FEWEST_CROWDED = 8 };
    if (2 * place->games < reader->decided || place->first->player == WHOLE_LINE) return;
    if (share(place->naming_winner, place) >= 0.7 && place->varies) rivals->nearest = *place;
    if (place->first->is_listed) return;
    bool names_next = place->crowded >= FEWEST_CROWDED && 10 * place->naming_next >= 7 * place->crowded;
    bool counts_from_0 =
        share(place->naming_one_less, place) >= 0.9 && reader->games[place->first->game].first_player == 1;
    if (place->varies && (names_next || counts_from_0)) rivals->off_by_one = *place;
    bool is_later = !rivals->latest.first || place->end[-1].order > rivals->latest.end[-1].order;
    if (is_later && share(place->naming_a_player, place) >= 0.97) rivals->latest = *place;
}

/* One line follows the winner and another looks like a wrong announcement. Only their words could tell which
 * the program means. */
static bool is_in_doubt(const Rivals *rivals) {
    return rivals->off_by_one.first || (!rivals->winner_has_own_line && rivals->latest.varies);
}

static int count_read(const WinnerReader *reader) {
    int read = 0;
    for (int game = 0; game < reader->endings->count; game++)
        read += reader->winners[game] >= 0 && reader->trust[game] > 0;
    return read;
}

/* Another fault may mislead the judge about a few games' winners, so a place need not agree in every one.
 * Returns false if the result is in doubt. */
static bool read_decided_games(WinnerReader *reader) {
    Rivals rivals = {0};
    for (Place place = {.end = reader->references}; place.end < reader->references + reader->count;) {
        place = place_at(reader, place.end);
        if (share(place.naming_winner, &place) < 0.9) {
            note_rival(reader, &place, &rivals);
            continue;
        }
        read_place(reader, &place, place.naming_winner / (place.games + 1.0));
        rivals.winner_has_own_line |= !place.first->is_listed && 8 * place.games >= reader->decided;
    }
    if (5 * count_read(reader) >= 4 * reader->decided)
        return !is_in_doubt(&rivals) && !always_singles_out_one(reader);
    forget_results(reader);
    const Place *attempt = rivals.nearest.first ? &rivals.nearest : &rivals.latest;
    if (rivals.off_by_one.first) attempt = &rivals.off_by_one;
    if (attempt->varies) read_place(reader, attempt, 1);
    return true;
}

/* A tie is declared by naming nobody, or by a line that every tie has and no other game. */
static void read_ties(WinnerReader *reader) {
    bool has_own_line = false;
    for (Place place = {.end = reader->references}; place.end < reader->references + reader->count;) {
        place = place_at(reader, place.end);
        has_own_line |= place.games == 0 && place.ties == reader->ties;
    }
    for (int i = 0; i < reader->endings->count; i++) {
        PlayedGame *game = &reader->games[i];
        if (reader->winners[i] != NOBODY || game->source == RESULT_IN_ROW) continue;
        if (!has_own_line && (game->source == RESULT_IN_WORDS || game->end == GAME_DIED)) continue;
        game->source = RESULT_IN_WORDS;
        game->result = (LogRow){ROW_TIE, {{CELL_BLANK}}};
    }
}

void winner_read(const Endings *endings, PlayedGame games[], const int winners[]) {
    WinnerReader reader = {endings, games, winners,
                           .trust = allocate((size_t)endings->count, sizeof(double))};
    reader.references = allocate(1, sizeof(Reference));
    forget_results(&reader);
    gather_references(&reader);
    bool is_clear = read_decided_games(&reader);
    read_ties(&reader);
    for (int i = 0; !is_clear && i < endings->count; i++)
        if (games[i].source == RESULT_IN_WORDS) games[i].source = RESULT_IN_DOUBT;
    free(reader.references);
    free(reader.trust);
}
