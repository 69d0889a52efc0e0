#include "ui/window/display.h"

#include "base/draw/figures.h"
#include "base/text/words.h"
#include "os/console.h"
#include "os/process.h"
#include "ui/picture/canvas.h"

#include <SDL.h>
#include <math.h>

enum { SMALLEST_WIDTH = 640, SMALLEST_HEIGHT = 440, ICON_SIZE = 128 };

static struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Point texture_size, pointer;
    SDL_Cursor *hand;
    Canvas canvas;
    bool lost;
} display;

static bool start_video(void) {
    if (!process_has_display()) return false;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    /* The name by which a desktop finds the launcher and its icon. */
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "recreo", 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "recreo", 0);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;

    /* Cairo does the painting, so under X11 OpenGL would only slow the opening down. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (word_is(driver, "x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    }
    /* SDL falls back on these, which show nothing to anyone. */
    return word_find(driver, WORDS("offscreen", "dummy", "evdev")) < 0;
}

/* Smaller on a small screen; larger on a dense one whose desktop does not scale windows itself. */
static double opening_zoom(void) {
    const double usual_screen_height = 1200, most = 0.92;
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) return 1;
    double room = most * fmin((double)screen.w / USUAL_WIDTH, (double)screen.h / USUAL_HEIGHT);
    return fmin(room, fmax(1, screen.h / usual_screen_height));
}

static void set_icon(void) {
    Scene *scene = allocate(1, sizeof *scene);
    Canvas icon = {0};
    scene_start(scene, ICON_SIZE, ICON_SIZE);
    scene_box(scene, (Box){0, 0, ICON_SIZE, ICON_SIZE}, 0, filled(INK_NIGHT));
    figure_piece(scene, 0, (Point){ICON_SIZE * 0.5, ICON_SIZE * 0.53}, ICON_SIZE * 0.34);
    canvas_show(&icon, scene, THEME_LIGHT, ICON_SIZE, ICON_SIZE);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        cairo_image_surface_get_data(icon.surface), ICON_SIZE, ICON_SIZE, 32,
        cairo_image_surface_get_stride(icon.surface), SDL_PIXELFORMAT_RGB888);
    SDL_SetWindowIcon(display.window, surface);
    SDL_FreeSurface(surface);
    canvas_free(&icon);
    free(scene);
}

bool display_open(Text *error) {
    if (!start_video()) {
        SDL_Quit();
        return refuse(
            error, "There is no display to open a window on. Run this from a desktop, or use --ui terminal.");
    }
    double zoom = opening_zoom();
    display.window =
        SDL_CreateWindow("Recreo", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, (int)(USUAL_WIDTH * zoom),
                         (int)(USUAL_HEIGHT * zoom), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    display.renderer = display.window ? SDL_CreateRenderer(display.window, -1, 0) : NULL;
    if (!display.renderer) {
        say(error, "The window could not be opened (%s). Use --ui terminal.", SAFE(SDL_GetError()));
        display_close();
        return false;
    }
    SDL_SetWindowMinimumSize(display.window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    display.hand = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);
    display_note_pointer(-1, -1);
    set_icon();
    return true;
}

void display_close(void) {
    canvas_free(&display.canvas);
    SDL_FreeCursor(display.hand);
    if (display.renderer) SDL_DestroyRenderer(display.renderer);
    if (display.window) SDL_DestroyWindow(display.window);
    SDL_Quit();
    SDL_zero(display);
}

/* Everything grows with the window. A window that shrinks loses its spare room first, and then its scale. */
static double scale_of(int *width, int *height) {
    SDL_GetWindowSize(display.window, width, height);
    double roomy = fmin((double)*width / USUAL_WIDTH, (double)*height / USUAL_HEIGHT);
    double tight = fmin((double)*width / TIGHTEST_WIDTH, (double)*height / TIGHTEST_HEIGHT);
    return fmax(roomy, fmin(1, tight));
}

Point display_size(void) {
    int width = 0, height = 0;
    double scale = scale_of(&width, &height);
    return (Point){width / scale, height / scale};
}

bool display_is_hidden(void) {
    return SDL_GetWindowFlags(display.window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void display_toggle_full_screen(void) {
    bool full = SDL_GetWindowFlags(display.window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(display.window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

/* Returns whether the texture is a new one, with nothing on it. */
static bool fit_texture(SDL_Point size) {
    if (display.texture && size.x == display.texture_size.x && size.y == display.texture_size.y) return false;
    if (display.texture) SDL_DestroyTexture(display.texture);
    display.texture = SDL_CreateTexture(display.renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                        size.x, size.y);
    display.texture_size = size;
    return true;
}

static void set_title(const char *title) {
    SDL_SetWindowTitle(display.window, title);
}

void display_show(const Scene *scene, Theme theme, const char *title) {
    SDL_Point size = {0};
    SDL_GetRendererOutputSize(display.renderer, &size.x, &size.y);
    cairo_rectangle_int_t painted = canvas_show(&display.canvas, scene, theme, size.x, size.y);
    SDL_Rect fresh = {painted.x, painted.y, painted.width, painted.height};
    if (fit_texture(size) || display.lost) fresh = (SDL_Rect){0, 0, size.x, size.y};
    const unsigned char *pixels = cairo_image_surface_get_data(display.canvas.surface);
    if (pixels && !SDL_RectEmpty(&fresh)) {
        int stride = cairo_image_surface_get_stride(display.canvas.surface);
        SDL_UpdateTexture(display.texture, &fresh, pixels + fresh.y * stride + fresh.x * (int)sizeof(Uint32),
                          stride);
        SDL_RenderCopy(display.renderer, display.texture, NULL, NULL);
        SDL_RenderPresent(display.renderer);
    }
    display.lost = false;
    /* In a UTF-8 locale, SDL gives X11's older title a type that tools such as xdotool cannot read. */
    if (SDL_strcmp(title, SDL_GetWindowTitle(display.window)) != 0) console_without_locale(set_title, title);
}

void display_note_lost(void) {
    display.lost = true;
}

void display_note_pointer(int x, int y) {
    display.pointer = (SDL_Point){x, y};
}

Point display_pointer(void) {
    int width = 0, height = 0;
    double scale = scale_of(&width, &height);
    return (Point){display.pointer.x / scale, display.pointer.y / scale};
}

void display_point(bool hand) {
    SDL_Cursor *cursor = hand && display.hand ? display.hand : SDL_GetDefaultCursor();
    if (cursor != SDL_GetCursor()) SDL_SetCursor(cursor);
}
