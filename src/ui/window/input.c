#include "ui/window/input.h"

#include "os/wait.h"
#include "ui/window/display.h"

#include <SDL.h>

/* SDL goes back to sleep after a signal, so a thread waits for those and turns them into an event. */
static SDL_Thread *watcher;

/* Characters arrive apart from their key, and from an input method several at a time. */
static bool key_is_held;
static SDL_Scancode key_place;
static char typed[TEXT_LINE];
static const char *untaken = "";

static int watch_for_ending(void *unused) {
    (void)unused;
    return wait_for_ending() ? SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT}) : 0;
}

void input_open(void) {
    watcher = SDL_CreateThread(watch_for_ending, "signals", NULL);
    SDL_StartTextInput();
}

void input_close(void) {
    wait_dismiss();
    SDL_WaitThread(watcher, NULL);
    watcher = NULL;
}

static Gesture take_character(void) {
    enum { FIRST_AFTER_LATIN = 0x370 };
    Key key = (Key)utf8_next(&untaken);
    bool goes_by_place =
        key >= FIRST_AFTER_LATIN && key_place >= SDL_SCANCODE_A && key_place <= SDL_SCANCODE_Z;
    return (Gesture){GESTURE_KEY, key, key_is_held,
                     goes_by_place ? 'a' + (Key)key_place - SDL_SCANCODE_A : key};
}

/* With Num Lock the keypad types digits instead. */
static SDL_Keycode without_keypad(SDL_Keysym key) {
    if (key.mod & KMOD_NUM) return key.sym;
    switch (key.scancode) {
    case SDL_SCANCODE_KP_8: return SDLK_UP;
    case SDL_SCANCODE_KP_6: return SDLK_RIGHT;
    case SDL_SCANCODE_KP_2: return SDLK_DOWN;
    case SDL_SCANCODE_KP_4: return SDLK_LEFT;
    case SDL_SCANCODE_KP_7: return SDLK_HOME;
    case SDL_SCANCODE_KP_1: return SDLK_END;
    default: return key.sym;
    }
}

/* Its first line comes as if its keys were held, so that it fills a field and presses no button. */
static void paste(void) {
    char *pasted = SDL_GetClipboardText();
    pasted[strcspn(pasted, "\r\n")] = '\0';
    untaken = text_add_safely(TEXT_IN(LANG_EN, typed), pasted);
    key_is_held = true;
    SDL_free(pasted);
}

static Gesture key_gesture(const SDL_KeyboardEvent *event) {
    static const struct {
        SDL_Keycode code;
        Key key;
    } named[] = {{SDLK_UP, PRESS_UP},
                 {SDLK_RIGHT, PRESS_RIGHT},
                 {SDLK_DOWN, PRESS_DOWN},
                 {SDLK_LEFT, PRESS_LEFT},
                 {SDLK_HOME, PRESS_HOME},
                 {SDLK_END, PRESS_END},
                 {SDLK_RETURN, PRESS_ENTER},
                 {SDLK_KP_ENTER, PRESS_ENTER},
                 {SDLK_BACKSPACE, PRESS_ERASE},
                 {SDLK_ESCAPE, PRESS_ESCAPE},
                 {SDLK_TAB, '\t'},
                 {SDLK_F1, '?'}};
    SDL_Keycode code = without_keypad(event->keysym);
    key_place = event->keysym.scancode;
    key_is_held = event->repeat;
    if ((event->keysym.mod & KMOD_CTRL) && (code == SDLK_q || code == SDLK_w))
        return (Gesture){GESTURE_CLOSE};
    if ((event->keysym.mod & (KMOD_CTRL | KMOD_GUI)) && code == SDLK_v && !key_is_held) paste();
    if (event->keysym.mod & (KMOD_LALT | KMOD_GUI)) return (Gesture){GESTURE_NONE};
    if (code == SDLK_F11 && !key_is_held) display_toggle_full_screen();
    for (int i = 0; i < COUNT(named); i++)
        if (named[i].code == code) return (Gesture){GESTURE_KEY, named[i].key, key_is_held, named[i].key};
    return (Gesture){GESTURE_NONE};
}

static Gesture window_gesture(const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_LEAVE) display_note_pointer(-1, -1);
    if (event->event == SDL_WINDOWEVENT_EXPOSED) display_note_lost();
    return (Gesture){event->event == SDL_WINDOWEVENT_FOCUS_LOST ? GESTURE_UNFOCUS : GESTURE_WINDOW};
}

static Gesture gesture_of(const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: return (Gesture){GESTURE_CLOSE};
    case SDL_WINDOWEVENT: return window_gesture(&event->window);
    case SDL_KEYDOWN: {
        Gesture gesture = key_gesture(&event->key);
        if (gesture.kind != GESTURE_NONE) return gesture;
        break;
    }
    case SDL_KEYUP: key_is_held = false; break;
    case SDL_TEXTINPUT:
        SDL_strlcpy(typed, event->text.text, sizeof typed);
        untaken = typed;
        break;
    case SDL_MOUSEMOTION: display_note_pointer(event->motion.x, event->motion.y); break;
    case SDL_MOUSEWHEEL: return (Gesture){GESTURE_WHEEL, .notches = -event->wheel.y};
    case SDL_MOUSEBUTTONDOWN:
        display_note_pointer(event->button.x, event->button.y);
        return (Gesture){event->button.button == SDL_BUTTON_LEFT ? GESTURE_CLICK : GESTURE_NONE};
    default: break;
    }
    return *untaken ? take_character() : (Gesture){GESTURE_NONE};
}

Gesture input_wait(Millis timeout) {
    if (wait_ending_signal()) return (Gesture){GESTURE_CLOSE};
    if (*untaken) return take_character();
    Gesture gesture = {GESTURE_NONE};
    SDL_Event event;
    /* A queue of pointer movements is worth one frame, not one each. */
    while (gesture.kind == GESTURE_NONE && SDL_WaitEventTimeout(&event, (int)timeout)) {
        gesture = gesture_of(&event);
        timeout = 0;
    }
    return gesture;
}
