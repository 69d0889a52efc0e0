#include "play/session/hindsight.h"

#include "analysis/plot.h"
#include "analysis/review_report.h"
#include "engine/view/frame.h"
#include "engine/view/names.h"

/* A position gets as many play-out moves as a hint does, unless the game is long. Then a slice has several.
 */
enum { MOVES_A_POSITION = 600000, MOST_SLICES = 150 };

void hindsight_begin(Hindsight *hindsight, const Match *match) {
    hindsight_end(hindsight);
    match_copy(&hindsight->whole, match);
}

void hindsight_end(Hindsight *hindsight) {
    survey_free(hindsight->survey);
    review_free(&hindsight->review);
    match_release(&hindsight->whole);
    *hindsight = (Hindsight){0};
}

static void put_people_first(Review *review, unsigned people) {
    Mistake *sorted = allocate((size_t)review->mistake_count, sizeof *sorted), *next = sorted;
    for (int pass = 0; pass < 2; pass++, people = ~people)
        for (int i = 0; i < review->mistake_count; i++)
            if (people & BIT(review->mistakes[i].player)) *next++ = review->mistakes[i];
    free(review->mistakes);
    review->mistakes = sorted;
}

void hindsight_work(Hindsight *hindsight) {
    Match *whole = &hindsight->whole;
    if (hindsight_is_ready(hindsight)) return;
    if (!hindsight->survey)
        hindsight->survey = survey_start(whole, MOVES_A_POSITION * min_int(whole->length + 1, MOST_SLICES));
    hindsight->percent =
        survey_advance(hindsight->survey, max_int(1, whole->length / MOST_SLICES), (Workers){1});
    if (!hindsight_is_ready(hindsight)) return;
    hindsight->review = survey_conclude(hindsight->survey);
    put_people_first(&hindsight->review, setup_people(&whole->setup));
    survey_free(hindsight->survey);
    hindsight->survey = NULL;
}

static const char *name_choice(const Hindsight *hindsight, const Mistake *mistake, int action, bool drawn,
                               Lang lang) {
    const Match *whole = &hindsight->whole;
    const Game *game = match_game(whole);
    Frame frame = {.rules = whole->book.rules,
                   .before = &mistake->state,
                   .after = &mistake->state,
                   .events = &(Events){0},
                   .next = book_next_step(&whole->book, &mistake->state),
                   .lang = lang,
                   .drawn = drawn};
    return frame_choice_label(game, &frame, action);
}

const char *hindsight_add_mistake(Text *text, const Hindsight *hindsight, int index, bool drawn) {
    const Mistake *mistake = &hindsight->review.mistakes[index];
    return say(text, "Move %d, %s: %s. Better: %s (%s).", mistake->move,
               name_add_in_play(TEXT(text->lang, TEXT_LINE), &hindsight->whole.setup, mistake->player),
               name_choice(hindsight, mistake, mistake->played, drawn, text->lang),
               name_choice(hindsight, mistake, mistake->judgement.best, drawn, text->lang),
               mistake_add_cost(TEXT(text->lang, TEXT_LINE), mistake, &hindsight->whole));
}

const char *hindsight_add_luck(Text *text, const Hindsight *hindsight, int player) {
    const double noticeable = 10;
    double points = 100 * hindsight->review.players[player].luck;
    if (hindsight->review.chance_steps == 0) return text->chars;
    if (points >= noticeable) return say(text, "Good luck: %+.0f points of winning chance.", points);
    if (points <= -noticeable) return say(text, "Bad luck: %+.0f points of winning chance.", points);
    return say(text, "Ordinary luck: %+.0f points of winning chance.", points);
}

const char *hindsight_add_dice(Text *text, const Hindsight *hindsight, int player) {
    const PlayerReview *review = &hindsight->review.players[player];
    if (review->rolls == 0) return text->chars;
    if (dice_are_unusual(review))
        return say(text, "Unusual dice: a fair die is this uneven in %.2g %% of games.",
                   100 * review->fair_die_chance);
    return say_count(text, "The die looks fair (%d roll).", "The dice look fair (%d rolls).", review->rolls,
                     review->rolls);
}

void hindsight_chart(const Hindsight *hindsight, Lang lang, double width, double height, Scene *scene) {
    const Review *review = &hindsight->review;
    scene_start(scene, width, height);
    plot_chances(review, hindsight->whole.setup.variant.players,
                 review->mistake_count > 0 ? &review->mistakes[hindsight->selected] : NULL, lang, scene);
}
