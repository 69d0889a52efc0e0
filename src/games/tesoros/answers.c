#include "games/tesoros/answers.h"

static void describe_die(const Frame *frame, int die, TesorosAnswer *answer) {
    const TesorosState *state = frame->after;
    int face = state->dice.face[die];
    TesorosPreview preview = tesoros_preview(frame->rules, state, face);
    *answer = (TesorosAnswer){preview.target, face, preview.retreat_to, preview.item,
                              .harms = preview.lost || preview.retreat_to};
    Text *note = TEXT_IN(frame->lang, answer->note);
    bool can_pay = state->bag[state->turn].count[ITEM_TREASURE] > 0;
    if (preview.lost) say(note, "Too far");
    if (preview.retreat_to) say(note, can_pay ? "Pay, or to %d" : N_("Back to %d"), preview.retreat_to);
    if (preview.item)
        text_printf(note, "%s?", tesoros_add_worth(TEXT(frame->lang, TEXT_WORD), frame->rules, preview.item));
}

TesorosAnswer tesoros_answer(const Frame *frame, int action) {
    const TesorosState *state = frame->after;
    const Choice *choice = step_choice(&tesoros_game, frame->next, action);
    TesorosAnswer answer = {0};
    if (two_dice_are_offered(state->dice)) {
        describe_die(frame, action, &answer);
    } else {
        answer.cell = action == TESOROS_PAY ? state->heading : tesoros_retreat_cell(frame->rules, state);
        text_add(TEXT_IN(frame->lang, answer.note), tr(frame->lang, choice->label));
    }
    answer.key = dice_key(frame, choice);
    return answer;
}
