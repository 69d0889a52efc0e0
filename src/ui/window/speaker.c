#include "ui/window/speaker.h"

#include "ui/window/mixer.h"

#include <SDL.h>

/* About 12 ms, which is less than a frame. */
enum { SAMPLES_A_BUFFER = 512 };

/* The thread that opens the device sets `device` last. */
static struct {
    SDL_Thread *opener;
    SDL_atomic_t device;
    Mixer mixer;
} speaker;

static void fill(void *mixer, Uint8 *stream, int bytes) {
    mixer_fill(mixer, (void *)stream, bytes / (int)sizeof(float));
}

static int open_device(void *unused) {
    (void)unused;
    /* ALSA would fill the terminal with complaints if it were asked to open a device that is not there. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 || SDL_GetNumAudioDevices(0) == 0) return 0;
    SDL_AudioSpec wanted = {.freq = SAMPLES_A_SECOND,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = SAMPLES_A_BUFFER,
                            .callback = fill,
                            .userdata = &speaker.mixer};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!device) return 0;
    mixer_start(&speaker.mixer);
    SDL_PauseAudioDevice(device, 0);
    SDL_AtomicSet(&speaker.device, (int)device);
    return 0;
}

static SDL_AudioDeviceID device_if_open(void) {
    return (SDL_AudioDeviceID)SDL_AtomicGet(&speaker.device);
}

void speaker_open(void) {
    if (speaker.opener) return;
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Recreo");
    speaker.opener = SDL_CreateThread(open_device, "speaker", NULL);
}

void speaker_close(void) {
    SDL_WaitThread(speaker.opener, NULL);
    if (device_if_open()) SDL_CloseAudioDevice(device_if_open());
    mixer_end(&speaker.mixer);
    SDL_zero(speaker);
}

void speaker_play(unsigned cues) {
    SDL_AudioDeviceID device = device_if_open();
    if (!device || !cues) return;
    SDL_LockAudioDevice(device);
    mixer_play(&speaker.mixer, cues);
    SDL_UnlockAudioDevice(device);
}

void speaker_hush(void) {
    SDL_AudioDeviceID device = device_if_open();
    if (!device) return;
    SDL_LockAudioDevice(device);
    mixer_hush(&speaker.mixer);
    SDL_UnlockAudioDevice(device);
}
