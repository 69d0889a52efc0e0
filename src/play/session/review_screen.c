#include "play/session/review_screen.h"

#include "analysis/plot.h"
#include "analysis/review_report.h"
#include "engine/view/frame.h"
#include "engine/view/names.h"

void review_screen_free(ReviewScreen *screen) {
    reviewer_free(screen->reviewer);
    review_free(&screen->review);
    match_release(&screen->whole);
}

static void put_people_first(Review *review, unsigned people) {
    Mistake *sorted = allocate((size_t)review->mistake_count, sizeof *sorted);
    Mistake *next = sorted;
    /* The second pass takes everyone else. */
    for (int pass = 0; pass < 2; pass++, people = ~people)
        for (int i = 0; i < review->mistake_count; i++)
            if (people & BIT(review->mistakes[i].player)) *next++ = review->mistakes[i];
    free(review->mistakes);
    review->mistakes = sorted;
}

void review_screen_work(ReviewScreen *screen) {
    Match *whole = &screen->whole;
    if (review_screen_is_ready(screen)) return;
    if (!screen->reviewer) screen->reviewer = reviewer_start(whole, screen->effort);
    screen->percent = reviewer_advance(screen->reviewer, 1, (Workers){1});
    if (!review_screen_is_ready(screen)) return;
    screen->review = reviewer_conclude(screen->reviewer);
    put_people_first(&screen->review, setup_people(&whole->setup));
    reviewer_free(screen->reviewer);
    screen->reviewer = NULL;
}

static const char *name_choice(const ReviewScreen *screen, const Mistake *mistake, int action,
                               const Frame *shown) {
    const Match *whole = &screen->whole;
    const Game *game = match_game(whole);
    Frame frame = {.rules = whole->book.rules,
                   .before = &mistake->state,
                   .after = &mistake->state,
                   .events = &(Events){0},
                   .next = book_next_step(&whole->book, &mistake->state),
                   .lang = shown->lang,
                   .upright = shown->upright,
                   .drawn = shown->drawn};
    return frame_choice_label(game, &frame, action);
}

const char *review_screen_add_mistake(Text *text, const ReviewScreen *screen, int index, const Frame *shown) {
    const Mistake *mistake = &screen->review.mistakes[index];
    const char *name = name_add_in_play(TEXT(text->lang, TEXT_LINE), &screen->whole.setup, mistake->player);
    const char *played = name_choice(screen, mistake, mistake->played, shown);
    const char *better = name_choice(screen, mistake, mistake->judgement.best, shown);
    const char *cost = mistake_add_cost(TEXT(text->lang, TEXT_LINE), mistake, &screen->whole);
    return say(text, "Move %d, %s: %s. Better: %s (%s).", mistake->move, name, played, better, cost);
}

const char *review_screen_add_luck(Text *text, const ReviewScreen *screen, int player) {
    const double noticeable = 10;
    double points = 100 * screen->review.players[player].luck;
    if (screen->review.chance_steps == 0) return text->chars;
    if (points >= noticeable) return say(text, "Good luck: %+.0f points of winning chance.", points);
    if (points <= -noticeable) return say(text, "Bad luck: %+.0f points of winning chance.", points);
    return say(text, "Ordinary luck: %+.0f points of winning chance.", points);
}

const char *review_screen_add_dice(Text *text, const ReviewScreen *screen, int player) {
    const PlayerReview *review = &screen->review.players[player];
    if (review->rolls == 0) return text->chars;
    if (dice_are_unusual(review))
        return say(text, "Unusual dice: a fair die is this uneven in %.2g %% of games.",
                   100 * review->fair_die_chance);
    return say_count(text, "The die looks fair (%d roll).", "The dice look fair (%d rolls).", review->rolls,
                     review->rolls);
}

void review_screen_chart(const ReviewScreen *screen, Lang lang, double width, double height, Scene *scene) {
    const Review *review = &screen->review;
    scene_start(scene, width, height);
    plot_chances(review, screen->whole.setup.variant.players,
                 review->mistake_count > 0 ? &review->mistakes[screen->selected] : NULL, lang, scene);
}
