/* billar - avance */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

char mesa[20][70];
int fil[9], col[9];
int jugador1[9], jugador2[9];

void imprimir()
{
    int i, j;
    system("cls");
    for (i = 0; i < 20; i++) {
        for (j = 0; j < 70; j++) putchar(mesa[i][j]);
        putchar('\n');
    }
    printf("Turno: jugador 1\nFlechas para disparar, ESC para salir\n");
}

void reporte()
{
}

int main()
{
    int i, j, k, df, dc;
    srand(time(NULL));
    for (i = 0; i < 20; i++)
        for (j = 0; j < 70; j++) {
            mesa[i][j] = ' ';
            if (j == 0 || j == 69) mesa[i][j] = '|';
            if (i == 0 || i == 19) mesa[i][j] = '-';
        }
    mesa[0][0] = 219;
    mesa[0][35] = 219;
    mesa[0][69] = 219;
    mesa[19][0] = 219;
    mesa[19][35] = 219;
    mesa[19][69] = 219;
    for (i = 0; i < 9; i++) {
        do {
            fil[i] = 1 + rand() % 18;
            col[i] = 1 + rand() % 68;
        } while (mesa[fil[i]][col[i]] != ' ');
        mesa[fil[i]][col[i]] = '1' + i;
    }
    imprimir();
    while ((k = getch()) != 27) {
        if (k == 72) { df = -1; dc = 1; }
        else if (k == 80) { df = 1; dc = -1; }
        else if (k == 75) { df = -1; dc = -1; }
        else if (k == 77) { df = 1; dc = 1; }
        else continue;
        while (fil[0] + df > 0 && fil[0] + df < 19 && col[0] + dc > 0 && col[0] + dc < 69) {
            mesa[fil[0]][col[0]] = ' ';
            fil[0] += df;
            col[0] += dc;
            for (i = 8; i >= 0; i--) mesa[fil[i]][col[i]] = '1' + i;
            imprimir();
            Sleep(60);
        }
        /* continuar aqui */
    }
    reporte();
    return 0;
}
