#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

struct ball { int id, x, y; };
struct ball balls[9], won[2][9];
int score[2], misses[2], current;

void at(int x, int y, int ch)
{
    printf("\x1b[%d;%dH%c", y + 3, x + 1, ch);
}

void drawTable(void)
{
    int i, k, holes[3] = {1, 33, 66};
    printf("\x1b[2J");
    for (i = 0; i < 70; i++) { at(i, 0, '='); at(i, 19, '='); }
    for (i = 1; i < 19; i++) { at(0, i, '|'); at(69, i, '|'); }
    for (i = 0; i < 3; i++)
        for (k = 0; k < 3; k++) { at(holes[i] + k, 1, 219); at(holes[i] + k, 18, 219); }
}

void drawBalls(void)
{
    for (int i = 8; i >= current; i--) at(balls[i].x, balls[i].y, '0' + balls[i].id);
    fflush(stdout);
}

int inPocket(struct ball b)
{
    return b.x <= 3 || b.x >= 66 || b.x >= 33 && b.x <= 35 && (b.y == 1 || b.y == 18);
}

int shoot(struct ball *b, int key)
{
    int right = key == 77 || key == 72, down = key == 80 || key == 77, hits = 0;
    while (hits < 3) {
        int before = right * 2 + down;
        if (b->x == (right ? 68 : 1)) right = !right;
        if (b->y == (down ? 18 : 1)) down = !down;
        if (before != right * 2 + down) hits++;
        at(b->x, b->y, ' ');
        b->x += right ? 1 : -1;
        b->y += down ? 1 : -1;
        drawBalls();
        Sleep(35);
        if (inPocket(*b)) return 1;
    }
    return 0;
}

int main(void)
{
    int player = 0, key;
    srand((unsigned)time(NULL));
    for (int i = 0; i < 9; i++) {
        balls[i].id = i + 1;
        balls[i].x = 6 + rand() % 58;
        balls[i].y = 3 + rand() % 14;
        for (int j = 0; j < i; j++)
            if (balls[j].x == balls[i].x && balls[j].y == balls[i].y) { i--; break; }
    }
    printf("NINE BALL\nShoot with the arrows. You have 3 minutes.\nHit ENTER when ready");
    getchar();
    time_t start = time(NULL);
    while (current < 9) {
        drawTable();
        printf("\x1b[1;1HPlayer %d shoots ball %d    Score %d-%d    Elapsed %ds", player + 1, current + 1, score[0], score[1], (int)(time(NULL) - start));
        drawBalls();
        do key = getch(); while (key != 72 && key != 75 && key != 77 && key != 80);
        if (time(NULL) - start >= 180) break;
        if (shoot(&balls[current], key)) won[player][score[player]++] = balls[current++];
        else misses[player]++;
        player = !player;
    }
    printf("\x1b[2J\x1b[1;1H%s\n", current == 9 ? "All balls are down" : "Time is over");
    for (int i = 0; i < 2; i++) printf("Player %d: %d pocketed, %d not pocketed\n", i + 1, score[i], misses[i]);
    if (score[0] != score[1]) printf("Player %d is the winner\n", score[0] > score[1] ? 1 : 2);
    else printf("Tie game\n");
    return 0;
}
