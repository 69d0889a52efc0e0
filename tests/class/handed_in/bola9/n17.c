#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>

int px[9], py[9], p1[9], p2[9];
int s1 = 0, s2 = 0, m1 = 0, m2 = 0;

int main()
{
int i, j, k, x, y, dx, dy, key, hits, in;
int ball = 0, player = 1, moving = 0;
char ch;
srand(time(0));
for (i = 0; i < 9; i++) {
    px[i] = rand() % 70;
    py[i] = rand() % 20;
}
dx = dy = hits = 0;
while (ball < 9) {
    /* draw everything */
    printf("\033[1;1H\033[2J");
    for (i = 0; i < 20; i++) {
        for (j = 0; j < 70; j++) {
            ch = ' ';
            if (i == 0 || i == 19 || j == 0 || j == 69) ch = '+';
            if (i == 0 || i == 19) {
                if (j < 3) ch = 219;
                if (j > 32 && j < 37) ch = 219;
                if (j > 66) ch = 219;
            }
            for (k = 8; k >= ball; k--)
                if (px[k] == j && py[k] == i) ch = '1' + k;
            printf("%c", ch);
        }
        printf("\n");
    }
    printf("P1 score: %d   P2 score: %d\n", s1, s2);
    printf("Player %d go! (arrow keys)\n", player);
    fflush(stdout);

    if (moving == 0) {
        key = getch();
        if (key == 224) {
            key = getch();
            if (key == 72) { dx = -1; dy = -1; moving = 1; }
            if (key == 77) { dx = 1; dy = -1; moving = 1; }
            if (key == 80) { dx = 1; dy = 1; moving = 1; }
            if (key == 75) { dx = -1; dy = 1; moving = 1; }
            hits = 0;
        }
    } else {
        usleep(20000);
        x = px[ball] + dx;
        y = py[ball] + dy;
        in = 0;
        if (y <= 0 || y >= 19) {
            if (x < 3) in = 1;
            if (x > 32 && x < 37) in = 1;
            if (x > 66) in = 1;
        }
        if (in == 1) {
            if (player == 1) { p1[s1] = ball + 1; s1++; player = 2; }
            else { p2[s2] = ball + 1; s2++; player = 1; }
            ball++;
            moving = 0;
        }
        else if (x <= 0 && dx == -1) { dx = 1; hits++; }
        else if (x >= 69 && dx == 1) { dx = -1; hits++; }
        else if (y <= 0 && dy == -1) { dy = 1; }
        else if (y >= 19 && dy == 1) { dy = -1; }
        else { px[ball] = x; py[ball] = y; }
        if (hits == 3 && moving == 1) {
            if (player == 1) { m1++; player = 2; }
            else { m2++; player = 1; }
            moving = 0;
        }
    }
}
printf("\033[1;1H\033[2J");
printf("Player 1 got %d balls in, missed %d\n", s1, m1);
printf("Player 2 got %d balls in, missed %d\n", s2, m2);
if (s1 > s2) printf("PLAYER 1 WINS\n");
else printf("PLAYER 2 WINS\n");
return 0;
}
