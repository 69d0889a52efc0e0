/* bola 9 con matriz */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

#define F 22
#define C 72

char mesa[F][C + 1];
int fila[10], col[10];
int bolsa1[9], bolsa2[9], n1 = 0, n2 = 0;

void armar(void)
{
    int i, j;
    for (i = 0; i < F; i++) {
        for (j = 0; j < C; j++)
            mesa[i][j] = (i == 0 || i == F - 1 || j == 0 || j == C - 1) ? '#' : ' ';
        mesa[i][C] = '\0';
    }
    for (j = 0; j < 2; j++) {
        mesa[1][1 + j] = mesa[1][35 + j] = mesa[1][69 + j] = (char)219;
        mesa[20][1 + j] = mesa[20][35 + j] = mesa[20][69 + j] = (char)219;
    }
}

void imprimir(int bola, int jug)
{
    int i;
    armar();
    for (i = 9; i >= bola; i--)
        mesa[fila[i]][col[i]] = '0' + i;
    system("cls");
    printf("JUGADOR %d tira la bola %d\n", jug, bola);
    for (i = 0; i < F; i++)
        printf("%s\n", mesa[i]);
}

int main()
{
    int i, bola = 1, jug = 1, t, df, dc, reb, cayo, golpe;

    srand(time(0));
    printf("*** BOLA 9 ***\n\n");
    printf("Flecha arriba    = diagonal arriba derecha\n");
    printf("Flecha izquierda = diagonal arriba izquierda\n");
    printf("Flecha abajo     = diagonal abajo izquierda\n");
    printf("Flecha derecha   = diagonal abajo derecha\n\n");
    printf("Presione una tecla para comenzar...");
    getch();

    armar();
    for (i = 1; i <= 9; i++) {
        do {
            fila[i] = rand() % 20 + 1;
            col[i] = rand() % 70 + 1;
        } while (mesa[fila[i]][col[i]] != ' ');
        mesa[fila[i]][col[i]] = '0' + i;
    }

    while (bola <= 9) {
        imprimir(bola, jug);
        df = 0;
        dc = 0;
        while (df == 0) {
            t = getch();
            if (t == 224 || t == 0) {
                switch (getch()) {
                case 72: df = -1; dc = 1; break;
                case 75: df = -1; dc = -1; break;
                case 80: df = 1; dc = -1; break;
                case 77: df = 1; dc = 1; break;
                }
            }
        }
        reb = 0;
        cayo = 0;
        while (reb < 3 && !cayo) {
            golpe = 0;
            if (mesa[fila[bola] + df][col[bola]] == '#') { df *= -1; golpe = 1; }
            if (mesa[fila[bola]][col[bola] + dc] == '#') { dc *= -1; golpe = 1; }
            reb += golpe;
            if (reb < 3) {
                fila[bola] += df;
                col[bola] += dc;
                if (mesa[fila[bola]][col[bola]] == (char)219)
                    cayo = 1;
                imprimir(bola, jug);
                Sleep(25);
            }
        }
        if (cayo) {
            if (jug == 1) bolsa1[n1++] = bola;
            else bolsa2[n2++] = bola;
            printf("La bola %d entro!\n", bola);
            Sleep(800);
            bola++;
        }
        jug = jug % 2 + 1;
    }

    system("cls");
    printf("Jugador 1: %d entronadas, %d no entronadas\n", n1, 9 - n1);
    printf("Jugador 2: %d entronadas, %d no entronadas\n", n2, 9 - n2);
    if (n1 > n2) printf("GANADOR: JUGADOR 1\n");
    else printf("GANADOR: JUGADOR 2\n");
    getch();
    return 0;
}
