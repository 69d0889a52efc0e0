/* Sound, through SDL. With no audio device, or until it has opened, there is only silence. A sound server can
 * take seconds to answer, so a thread opens the device. SDL takes samples from the mixer on a thread of its
 * own, so the device is locked whenever the mixer is changed. */
#pragma once

/* Returns at once, and does nothing after the first time. */
void speaker_open(void);
void speaker_close(void);

void speaker_play(unsigned cues);
void speaker_hush(void);
