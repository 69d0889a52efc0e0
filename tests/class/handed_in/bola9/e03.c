#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>

char m[20][71];
int f[10], c[10];
int ja[9], jb[9], a, b;

void armar(int bola) {
    int i, j;
    for (i = 0; i < 20; i++)
        for (j = 0; j < 70; j++)
            m[i][j] = (i == 0 || i == 19 || j == 0 || j == 69) ? '#' : ' ';
    for (j = 0; j < 4; j++) {
        m[0][j] = m[0][33 + j] = m[0][66 + j] = (char)219;
        m[19][j] = m[19][33 + j] = m[19][66 + j] = (char)219;
    }
    for (i = 9; i >= bola; i--) m[f[i]][c[i]] = '0' + i;
}

int tiro(int n, int t) {
    int df = -1, dc = -1, r = 0;
    if (t == 72) dc = 1;
    if (t == 77) { df = 1; dc = 1; }
    if (t == 80) df = 1;
    while (r < 3) {
        char s = m[f[n] + df][c[n] + dc];
        if (s == (char)219) return 1;
        if (s == '#') {
            if (f[n] + df == 0 || f[n] + df == 19) df = -df;
            if (c[n] + dc == 0 || c[n] + dc == 69) dc = -dc;
            r++;
            printf("  rebote %d en fila %d columna %d\n", r, f[n], c[n]);
        } else {
            f[n] += df;
            c[n] += dc;
        }
    }
    return 0;
}

int main() {
    int i, bola = 1, jugada = 0, t;
    long t0 = time(0);
    srand(t0);
    for (i = 1; i <= 9; i++) {
        do {
            f[i] = rand() % 18 + 1;
            c[i] = rand() % 68 + 1;
        } while (m[f[i]][c[i]]);
        m[f[i]][c[i]] = 1;
    }
    while (bola <= 9) {
        armar(bola);
        for (i = 0; i < 20; i++) puts(m[i]);
        printf("[quedan %ld seg] JUGADOR %c tire la bola %d con una flecha >>\n", 180 - (time(0) - t0), 'A' + jugada % 2, bola);
        do t = getch(); while (t != 72 && t != 75 && t != 77 && t != 80);
        if (time(0) - t0 >= 180) {
            puts("TIEMPO! ese tiro ya no vale");
            break;
        }
        if (tiro(bola, t)) {
            printf("  la %d cayo en la tronera\n\n", bola);
            if (jugada % 2 == 0) ja[a++] = bola; else jb[b++] = bola;
            bola++;
        } else puts("  no cayo\n");
        jugada++;
    }
    printf("\nJUGADOR  ENTRONADAS  NO ENTRONADAS\n");
    printf("   A     %6d     %6d\n", a, 9 - a);
    printf("   B     %6d     %6d\n", b, 9 - b);
    if (a > b) puts("gano el JUGADOR A");
    if (b > a) puts("gano el JUGADOR B");
    if (a == b) puts("nadie gano, empate");
    return 0;
}
