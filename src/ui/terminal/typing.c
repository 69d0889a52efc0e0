#include "ui/terminal/typing.h"

/* No hand presses two keys within TOGETHER_MS, or one key twice within REPEAT_MS. A held key begins to repeat
 * within HOLD_MS. */
enum { TOGETHER_MS = 8, REPEAT_MS = 100, HOLD_MS = 1000 };

static bool continues_run(const Typing *typing, Key key, Millis now) {
    return typing->followed || (key == typing->key && now - typing->at < REPEAT_MS);
}

Millis typing_patience(const Typing *typing, Key key, Millis now) {
    bool may_be_first_repeat = key == typing->key && now - typing->at < HOLD_MS;
    return may_be_first_repeat && !continues_run(typing, key, now) ? REPEAT_MS : TOGETHER_MS;
}

bool typing_is_run(Typing *typing, Key key, Millis now, bool followed) {
    bool is_run = followed || continues_run(typing, key, now);
    *typing = (Typing){key, now, followed};
    return is_run;
}
