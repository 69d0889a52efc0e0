#include "games/tesoros/answers.h"

static void describe_die(const Frame *frame, int die, TesorosAnswer *answer) {
    const TesorosState *state = frame->after;
    int face = state->dice.face[die];
    TesorosLead lead = tesoros_lead(frame->rules, state, face);
    *answer =
        (TesorosAnswer){lead.target, face, lead.retreat_to, lead.item, .harms = lead.lost || lead.retreat_to};
    Text *note = TEXT_IN(frame->lang, answer->note);
    bool can_pay = state->bag[state->turn].count[ITEM_TREASURE] > 0;
    if (lead.lost) say(note, "Too far");
    if (lead.retreat_to) say(note, can_pay ? "Pay, or to %d" : N_("Back to %d"), lead.retreat_to);
    if (lead.item)
        text_printf(note, "%s?", tesoros_add_worth(TEXT(frame->lang, TEXT_WORD), frame->rules, lead.item));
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
