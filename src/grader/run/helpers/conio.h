/* What students use of Windows' and Borland's console, for programs that are being graded. */
#pragma once

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
int recreo_getch(void);
int recreo_kbhit(void);
#ifdef __cplusplus
}
#endif

/* NOLINTBEGIN(bugprone-reserved-identifier): these are Windows' names */
#define getch recreo_getch
#define _getch recreo_getch
#define getche recreo_getch
#define _getche recreo_getch
#define kbhit recreo_kbhit
#define _kbhit recreo_kbhit
#define putch putchar
#define _putch putchar
#define cprintf printf
/* NOLINTEND(bugprone-reserved-identifier) */
