#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

struct ball { int no, row, col; } rack[10], won[3][9];
int score[3], misses[3];
int target = 1, who = 1;

void at(int row, int col) { printf("\x1b[%d;%dH", row, col); }

int hole(int row, int col)
{
    if (row > 2 && row < 19) return 0;
    return col <= 3 || col >= 68 || (col >= 34 && col <= 36);
}

void balls(void)
{
    for (int n = 9; n >= target; n--) { at(rack[n].row, rack[n].col); putchar('0' + n); }
    fflush(stdout);
}

void roll(int dr, int dc)
{
    struct ball *b = &rack[target];
    int left = 3;
    while (left) {
        if (b->row + dr < 2 || b->row + dr > 19) { dr = -dr; left--; continue; }
        if (b->col + dc < 2 || b->col + dc > 69) { dc = -dc; left--; continue; }
        at(b->row, b->col); putchar(' ');
        b->row += dr;
        b->col += dc;
        if (hole(b->row, b->col)) {
            at(23, 1); printf("Player %d sank the %d-ball!\x1b[K", who, target++);
            won[who][score[who]++] = *b;
            return;
        }
        balls();
        Sleep(45);
    }
    misses[who]++;
    at(23, 1); printf("No luck, out of bounces.\x1b[K");
}

int main(void)
{
    int minutes = 0;
    srand(time(NULL));
    printf("9-BALL\nHow many minutes do you want to play (1-10)? ");
    if (scanf("%d", &minutes) != 1 || minutes < 1 || minutes > 10) minutes = 3;
    system("cls");
    for (int r = 1; r <= 20; r++) {
        at(r, 1);
        for (int c = 1; c <= 70; c++)
            putchar(hole(r, c) ? 219 : r == 1 || r == 20 ? '-' : c == 1 || c == 70 ? '|' : ' ');
    }
    for (int n = 1; n <= 9; n++) {
        rack[n] = (struct ball){n, 3 + rand() % 16, 2 + rand() % 68};
        for (int m = 1; m < n; m++)
            if (rack[m].row == rack[n].row && rack[m].col == rack[n].col) { n--; break; }
    }
    time_t stop = time(NULL) + 60 * minutes;
    while (target < 10 && time(NULL) < stop) {
        at(22, 1);
        printf("Player %d's shot, ball %d. Seconds left: %ld\x1b[K", who, target, (long)(stop - time(NULL)));
        balls();
        Sleep(100);
        if (!kbhit() || getch() != 224) continue;
        switch (getch()) {
        case 'H': roll(-1, 1); break;
        case 'P': roll(1, -1); break;
        case 'K': roll(-1, -1); break;
        case 'M': roll(1, 1); break;
        default: continue;
        }
        who = who % 2 + 1;
    }
    system("cls");
    puts("GAME OVER");
    for (int p = 1; p <= 2; p++) printf("Player %d sank %d and missed %d\n", p, score[p], misses[p]);
    if (score[1] == score[2]) puts("Tie game");
    else printf("The winner is Player %d\n", score[1] > score[2] ? 1 : 2);
    return 0;
}
