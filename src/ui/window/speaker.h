/* Sound, through SDL. With no audio device, or until it has opened, there is only silence. */
#pragma once

/* Returns at once, and does nothing after the first time. */
void speaker_open(void);
void speaker_close(void);

void speaker_play(unsigned cues);
void speaker_hush(void);
