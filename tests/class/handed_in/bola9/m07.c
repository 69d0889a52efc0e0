/* nine ball homework */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>

int X[10], Y[10];
int bag1[9], bag2[9];
int s1, s2, miss1, miss2;
int player, ball;

void show(void)
{
    int r, c, i, d;
    printf("\033[H\033[J");
    printf("P1 has %d, P2 has %d.  Player %d to shoot\n", s1, s2, player);
    for (r = 0; r < 22; r++) {
        for (c = 0; c < 72; c++) {
            d = 0;
            for (i = 9; i >= ball; i--) if (X[i] == c && Y[i] == r) d = i;
            if (d != 0) printf("%d", d);
            else if ((r == 0 || r == 21) && (c == 0 || c == 71)) printf("+");
            else if (r == 0 || r == 21) printf("=");
            else if (c == 0 || c == 71) printf("|");
            else if (r == 1 && (c == 1 || c == 35 || c == 70)) printf("█");
            else if (r == 20 && (c == 1 || c == 35 || c == 70)) printf("█");
            else printf(" ");
        }
        printf("\n");
    }
    fflush(stdout);
}

int main(void)
{
    int i, j, key, dx, dy, hits, in, again = 'y';
    srand(time(NULL));
    while (again == 'y' || again == 'Y') {
        s1 = 0; s2 = 0; miss1 = 0; miss2 = 0; player = 1; ball = 1;
        i = 1;
        while (i <= 9) {
            int ok = 1;
            X[i] = rand() % 68 + 2;
            Y[i] = rand() % 18 + 2;
            for (j = 1; j < i; j++) if (X[i] == X[j] && Y[i] == Y[j]) ok = 0;
            if (ok == 1) i++;
        }
        while (ball < 10) {
            show();
            dx = 0; dy = 0;
            key = getch();
            if (key == 0 || key == 224) {
                key = getch();
                if (key == 72) { dx = -1; dy = -1; }
                if (key == 80) { dx = 1; dy = 1; }
                if (key == 75) { dx = -1; dy = 1; }
                if (key == 77) { dx = 1; dy = -1; }
            }
            if (dx == 0) continue;
            hits = 0; in = 0;
            while (in == 0) {
                if (X[ball] == 1 && dx == -1) { dx = 1; hits++; }
                if (X[ball] == 70 && dx == 1) { dx = -1; hits++; }
                if (Y[ball] == 1 && dy == -1) { dy = 1; hits++; }
                if (Y[ball] == 20 && dy == 1) { dy = -1; hits++; }
                if (hits >= 3) break;
                X[ball] += dx;
                Y[ball] += dy;
                show();
                usleep(20000);
                if (X[ball] == 1 && Y[ball] == 1) in = 1;
                if (X[ball] == 35 && Y[ball] == 1) in = 1;
                if (X[ball] == 70 && Y[ball] == 1) in = 1;
                if (X[ball] == 1 && Y[ball] == 20) in = 1;
                if (X[ball] == 35 && Y[ball] == 20) in = 1;
                if (X[ball] == 70 && Y[ball] == 20) in = 1;
            }
            if (player == 1) {
                if (in == 1) { bag1[s1] = ball; s1++; ball++; }
                else miss1++;
                player = 2;
            } else {
                if (in == 1) { bag2[s2] = ball; s2++; ball++; }
                else miss2++;
                player = 1;
            }
        }
        printf("\033[H\033[JGAME OVER\n");
        printf("Player 1 sunk %d, not sunk %d (missed shots: %d)\n", s1, 9 - s1, miss1);
        printf("Player 2 sunk %d, not sunk %d (missed shots: %d)\n", s2, 9 - s2, miss2);
        if (s1 > s2) printf("Player 1 wins!\n");
        else printf("Player 2 wins!\n");
        printf("Another game? y/n\n");
        fflush(stdout);
        again = getch();
    }
    return 0;
}
