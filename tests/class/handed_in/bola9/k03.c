/* Bola 9 con matriz. Las troneras son huecos en la banda */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
#define F 20
#define C 70

typedef struct { int n, f, c; } bola;
unsigned char tab[F][C];
bola b[10], bolsa[2][9];
int cant[2];

void mostrar(int k, int j)
{
    COORD o = {0, 0};
    int f, c, i;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), o);
    for (f = 0; f < F; f++) {
        for (c = 0; c < C; c++) {
            int s = tab[f][c];
            for (i = 9; i >= k; i--)
                if (b[i].f == f && b[i].c == c) s = '0' + i;
            putchar(s);
        }
        putchar('\n');
    }
    printf("Juega: Jugador %c | bola %d | A lleva %d, B lleva %d\n", 'A' + j, k, cant[0], cant[1]);
    printf("Dispare con las direccionales\n");
}

int main()
{
    int f, c, i, k = 1, j = 0, df, dc, r, cae, rep;
    srand(time(0));
    for (f = 0; f < F; f++)
        for (c = 0; c < C; c++) {
            tab[f][c] = ' ';
            if (f == 0 || f == F - 1 || c == 0 || c == C - 1) {
                tab[f][c] = '#';
                if ((f < 2 || f > F - 3) && (c < 3 || c > C - 4 || (c > 32 && c < 37))) tab[f][c] = 219;
            }
        }
    for (i = 1; i <= 9; i++) {
        do {
            b[i].n = i;
            b[i].f = 1 + rand() % (F - 2);
            b[i].c = 1 + rand() % (C - 2);
            rep = 0;
            for (r = 1; r < i; r++)
                if (b[r].f == b[i].f && b[r].c == b[i].c) rep = 1;
        } while (rep);
    }
    system("cls");
    while (k <= 9) {
        mostrar(k, j);
        if (getch() != 224) continue;
        switch (getch()) {
            case 72: df = -1; dc = -1; break;
            case 80: df = 1; dc = 1; break;
            case 75: df = 1; dc = -1; break;
            case 77: df = -1; dc = 1; break;
            default: continue;
        }
        r = 0;
        cae = 0;
        while (r < 3 && !cae) {
            f = b[k].f + df;
            c = b[k].c + dc;
            if (tab[f][c] == '#') {
                if (f == 0 || f == F - 1) df = -df;
                if (c == 0 || c == C - 1) dc = -dc;
                r++;
            } else {
                b[k].f = f;
                b[k].c = c;
                cae = tab[f][c] == 219;
                mostrar(k, j);
                Sleep(30);
            }
        }
        if (cae) bolsa[j][cant[j]++] = b[k++];
        j = !j;
    }
    system("cls");
    for (j = 0; j < 2; j++) {
        printf("Jugador %c: %d entronadas, %d no entronadas. Bolas:", 'A' + j, cant[j], 9 - cant[j]);
        for (i = 0; i < cant[j]; i++) printf(" %d", bolsa[j][i].n);
        printf("\n");
    }
    printf("Ganador: Jugador %c\n", cant[0] > cant[1] ? 'A' : 'B');
    getch();
    return 0;
}
