#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

typedef struct { int x, y, n; } bola;
bola B[9], uno[9], dos[9];
int n1, n2, act, turno = 1;
long ini;

void dibujo(void)
{
    char m[20][71];
    int i;
    for (i = 0; i < 20; i++) {
        memset(m[i], i == 0 || i == 19 ? '=' : ' ', 70);
        m[i][0] = m[i][69] = '|';
        m[i][70] = 0;
    }
    for (i = 0; i < 3; i++) {
        m[0][i] = m[0][33 + i] = m[0][67 + i] = (char)219;
        m[19][i] = m[19][33 + i] = m[19][67 + i] = (char)219;
    }
    for (i = 8; i >= act; i--) m[B[i].y][B[i].x] = '0' + B[i].n;
    system("cls");
    printf("TURNO J%d    BOLA %d    J1=%d J2=%d    T=%lds\n", turno, act + 1, n1, n2, time(0) - ini);
    for (i = 0; i < 20; i++) puts(m[i]);
}

int cae(int x, int y)
{
    return y == 0 || y == 19 && (x <= 2 || x >= 67 || x >= 33 && x <= 35);
}

int main()
{
    int i, a, b, reb, c;
    srand(time(0));
    for (i = 0; i < 9; i++) {
        B[i].n = i + 1;
        do {
            B[i].x = 2 + rand() % 66;
            for (c = 0; c < i && B[c].x != B[i].x; c++);
        } while (c < i);
        B[i].y = 2 + rand() % 16;
    }
    puts("POOL 9 - dos jugadores, 180 segundos, se tira con las flechas");
    system("pause");
    ini = time(0);
    while (act < 9 && time(0) - ini < 180) {
        dibujo();
        if (getch() != 224) continue;
        c = getch();
        if (time(0) - ini >= 180) break;
        switch (c) {
            case 72: a = 1;  b = -1; break;
            case 80: a = -1; b = 1;  break;
            case 75: a = -1; b = -1; break;
            case 77: a = 1;  b = 1;  break;
            default: continue;
        }
        reb = 0;
        while (reb < 3) {
            int x = B[act].x + a, y = B[act].y + b;
            if (cae(x, y)) {
                if (turno == 1) uno[n1++] = B[act]; else dos[n2++] = B[act];
                printf("BOLA %d ENTRONADA\n", ++act);
                Sleep(800);
                break;
            }
            if (x == 0 || x == 69) { a = -a; reb++; }
            else if (y == 0 || y == 19) { b = -b; reb++; }
            else { B[act].x = x; B[act].y = y; dibujo(); Sleep(30); }
        }
        turno = 3 - turno;
    }
    printf("\nJ1 entronadas: %d no entronadas: %d\n", n1, 9 - n1);
    printf("J2 entronadas: %d no entronadas: %d\n", n2, 9 - n2);
    puts(n1 > n2 ? "GANA J1" : n2 > n1 ? "GANA J2" : "EMPATE");
    return 0;
}
