#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>
#include <time.h>

typedef struct { int num, x, y; } Ball;
static Ball set[9], tray[2][9];
static int count[2], first;

static int key(void)
{
    struct termios old, raw;
    int c;
    fflush(stdout);
    tcgetattr(0, &old);
    raw = old;
    raw.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &raw);
    c = getchar();
    if (c == 27 && getchar() == '[') c = 1000 + getchar();
    tcsetattr(0, TCSANOW, &old);
    return c;
}

static int pocket(int x, int y)
{
    return (y == 1 || y == 20) && (x < 5 || x > 66 || abs(2 * x - 71) < 4);
}

static void show(void)
{
    printf("\033[H\033[J");
    for (int y = 0; y <= 21; y++) {
        for (int x = 0; x <= 71; x++) {
            int i = first;
            while (i < 9 && (set[i].x != x || set[i].y != y)) i++;
            if (i < 9) printf(i == first ? "\033[7m%d\033[0m" : "%d", set[i].num);
            else if (y % 21 == 0) putchar('-');
            else if (x % 71 == 0) putchar('|');
            else fputs(pocket(x, y) ? "█" : " ", stdout);
        }
        putchar('\n');
    }
    fflush(stdout);
}

/* returns 1 when the ball drops */
static int travel(Ball *b, int dx, int dy, int left)
{
    if (pocket(b->x, b->y)) return 1;
    int wx = (b->x + dx) % 71 == 0, wy = (b->y + dy) % 21 == 0;
    if (wx || wy) return left == 1 ? 0 : travel(b, wx ? -dx : dx, wy ? -dy : dy, left - 1);
    b->x += dx;
    b->y += dy;
    show();
    usleep(20000);
    return travel(b, dx, dy, left);
}

int main(void)
{
    const int DX[] = {1, -1, 1, -1}, DY[] = {-1, 1, 1, -1};
    char note[50] = "Good luck.";
    int p = 0;
    srand(time(NULL));
    for (int i = 0; i < 9; i++) {
        set[i] = (Ball){i + 1, 3 + rand() % 66, 3 + rand() % 16};
        for (int j = 0; j < i; j++)
            if (set[j].x == set[i].x && set[j].y == set[i].y) { i--; break; }
    }
    time_t stop = time(NULL) + 180;
    while (first < 9 && time(NULL) < stop) {
        show();
        printf("%s  %lds left\nP%d, ball %d, pick an arrow: ", note, (long)(stop - time(NULL)), p + 1, first + 1);
        int k = key();
        if (k == EOF) break;
        k -= 1000 + 'A';
        if (k < 0 || k > 3 || time(NULL) >= stop) continue;
        if (travel(&set[first], DX[k], DY[k], 3)) {
            sprintf(note, "P%d potted the %d.", p + 1, first + 1);
            tray[p][count[p]++] = set[first++];
        } else
            sprintf(note, "P%d missed.", p + 1);
        p ^= 1;
    }
    printf("\n\nGame over (%s)\n", first == 9 ? "no balls left" : "out of time");
    for (p = 0; p < 2; p++) printf("P%d  potted: %d  not potted: %d\n", p + 1, count[p], 9 - count[p]);
    if (count[0] == count[1]) puts("It is a draw");
    else printf("Winner: P%d\n", count[0] > count[1] ? 1 : 2);
    return 0;
}
