#include "judge/referee/books.h"

#include <limits.h>

struct KeptBook {
    KeptBook *next;
    Rulebook book;
};

const Rulebook *books_find(Books *books, const Variant *variant) {
    for (const KeptBook *kept = books->first; kept; kept = kept->next)
        if (variant_equal(&kept->book.variant, variant)) return &kept->book;
    KeptBook *added = allocate(1, sizeof *added);
    book_prepare(&added->book, variant);
    if (books->board) variant->game->rubric->watching.use_board(added->book.rules, books->board);
    added->next = books->first;
    books->first = added;
    return &added->book;
}

void books_start_trial(Books *books, Trial *trial, Variant variant, int first_player, Lang lang) {
    int limit = variant_value_of(&variant, ROLE_MOVE_LIMIT),
        option = variant_find_role(&variant, ROLE_MOVE_LIMIT);
    if (option >= 0 && !variant.given[option]) variant.value[option] = INT_MAX;
    int spare_dice = variant_find_role(&variant, ROLE_SPARE_DICE);
    if (spare_dice >= 0) variant.value[spare_dice] = 0;
    trial_start(trial, books_find(books, &variant), limit, first_player, lang);
}

void books_free(Books *books) {
    while (books->first) {
        KeptBook *first = books->first;
        books->first = first->next;
        free(first);
    }
}
