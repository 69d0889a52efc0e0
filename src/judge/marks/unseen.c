#include "judge/marks/unseen.h"

/* So many games must agree before the program is blamed for them. */
enum { FEWEST_GAMES = 8, PLENTY_OF_GAMES = 30 };

unsigned unseen_situations(const Rubric *rubric, const Evidence *evidence, int criterion, unsigned excused) {
    unsigned unseen = 0;
    for (int i = 0; i < rubric->situation_count; i++) {
        const Situation *situation = &rubric->situations[i];
        if (situation->criterion == criterion &&
            evidence->situations[i].right < evidence_times_needed(evidence, rubric, i))
            unseen |= BIT(i);
    }
    return unseen & ~excused;
}

unsigned unseen_hidden_by(const Rubric *rubric, unsigned failed) {
    unsigned hidden = 0;
    for (int i = 0; i < rubric->situation_count; i++)
        if (rubric->situations[i].hidden_by & failed) hidden |= BIT(i);
    return hidden;
}

const char *unseen_add_list(Text *text, const Rubric *rubric, const Evidence *evidence, unsigned unseen) {
    enum { MOST_LISTED = 3 };
    Text *list = TEXT(text->lang, TEXT_PARAGRAPH);
    for (int i = 0, listed = 0; i < rubric->situation_count && listed < MOST_LISTED; i++) {
        if (!(unseen & BIT(i))) continue;
        text_add(text_then(list, "; "), tr(text->lang, rubric->situations[i].what));
        listed++;
    }
    return say(text, "In %d games this came up too seldom to be checked: %s.", evidence->games, list->chars);
}

static bool fail_in(Mark *mark, const GameCount *games, const char *message) {
    mark_set(mark, MARK_FAILED, games->example, message);
    mark->move = games->example_moves;
    return true;
}

static bool fails_to_name_winner(const Evidence *evidence, int fewest, Text *why, Mark *mark) {
    const GameCount *unnamed = &evidence->unnamed, *died = &evidence->died_unnamed;
    if (unnamed->count + died->count < fewest) return false;
    if (died->count > unnamed->count)
        return fail_in(mark, died,
                       say(why,
                           "Game %d, move %d: this move ends the game, and your program crashed or hung "
                           "before it named the winner.",
                           died->example, died->example_moves));
    return fail_in(mark, unnamed,
                   say(why,
                       "Game %d, move %d: the game ends here, and nothing that your program prints then "
                       "changes with the winner. It must name the winner by their number.",
                       unnamed->example, unnamed->example_moves));
}

bool unseen_winner_is_never_named(const Judge *judge, const Evidence *evidence, Mark *mark) {
    int fewest = max_int(PLENTY_OF_GAMES, 4 * evidence->results);
    return fails_to_name_winner(evidence, fewest, TEXT(judge->lang, TEXT_PARAGRAPH), mark);
}

static bool never_offers_a_choice(const Evidence *evidence) {
    return evidence->choices_made >= PLENTY_OF_GAMES && count_bits(evidence->choices_seen) == 1 &&
           evidence->choices_asked == 0;
}

bool unseen_is_the_programs_doing(const Judge *judge, const Rubric *rubric, const Evidence *evidence,
                                  int criterion, const char *lacking, bool deaths_are_explained, Mark *mark) {
    Text *why = TEXT(judge->lang, TEXT_PARAGRAPH);
    if (criterion == rubric->result_criterion && fails_to_name_winner(evidence, FEWEST_GAMES, why, mark))
        return true;

    static const GameCount none = {0};
    const GameCount *left = &evidence->left_early, *died = &evidence->died_early,
                    *endless = &evidence->endless;
    if (deaths_are_explained && 4 * died->count < 3 * evidence->games) died = &none;
    int cut_short = left->count + died->count + endless->count;
    text_printf(why, "%s ", lacking);
    if (cut_short < FEWEST_GAMES || 10 * cut_short < evidence->games) {
        if (criterion != rubric->choice_criterion || !never_offers_a_choice(evidence)) return false;
        say(why, "Your program had that choice %d times, and neither made it nor asked.",
            evidence->choices_made);
        mark_set(mark, MARK_FAILED, 0, why->chars);
        return true;
    }
    if (died->count >= left->count && died->count >= endless->count)
        return fail_in(mark, died,
                       say(why,
                           "Your program crashes or hangs too soon for that, as in game %d, after move %d.",
                           died->example, died->example_moves));
    if (left->count >= endless->count)
        return fail_in(mark, left,
                       say(why, "Your program ends too soon for that, as in game %d, after move %d.",
                           left->example, left->example_moves));
    return fail_in(mark, endless,
                   say(why,
                       "Your program never gets to the end of a game: game %d had not ended after move %d.",
                       endless->example, endless->example_moves));
}
