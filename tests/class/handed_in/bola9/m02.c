#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <conio.h>

char mesa[20][70];
int f[9], c[9];
int metidas1[9], metidas2[9], n1, n2;
int actual, jugador = 1;
int i, j;

void mostrar()
{
    system("clear");
    printf("******** BILLAR ********\n");
    for (i = 0; i < 20; i++) {
        for (j = 0; j < 70; j++) {
            int k, hay = 0;
            for (k = 8; k >= actual; k--)
                if (f[k] == i && c[k] == j) hay = k + 1;
            if (hay) printf("%d", hay);
            else if (mesa[i][j] == 'T') printf("█");
            else printf("%c", mesa[i][j]);
        }
        printf("\n");
    }
    printf("Le toca al jugador %d (bola %d)\n", jugador, actual + 1);
    printf("Marcador %d - %d\n", n1, n2);
    fflush(stdout);
}

int main()
{
    int tecla, df, dc, reb;
    for (i = 0; i < 20; i++)
        for (j = 0; j < 70; j++) {
            mesa[i][j] = ' ';
            if (i == 0 || i == 19 || j == 0 || j == 69) mesa[i][j] = '#';
        }
    mesa[1][1] = 'T'; mesa[1][2] = 'T';
    mesa[1][34] = 'T'; mesa[1][35] = 'T';
    mesa[1][67] = 'T'; mesa[1][68] = 'T';
    mesa[18][1] = 'T'; mesa[18][2] = 'T';
    mesa[18][34] = 'T'; mesa[18][35] = 'T';
    mesa[18][67] = 'T'; mesa[18][68] = 'T';

    /* bolas al azar */
    for (i = 0; i < 9; i++) {
        f[i] = rand() % 16 + 2;
        c[i] = rand() % 66 + 2;
        for (j = 0; j < i; j++)
            if (f[i] == f[j] && c[i] == c[j]) { i--; break; }
    }

    while (actual < 9) {
        mostrar();
        tecla = getch();
        if (tecla != 224) continue;
        tecla = getch();
        if (tecla == 72) { df = -1; dc = -1; }
        else if (tecla == 77) { df = -1; dc = 1; }
        else if (tecla == 80) { df = 1; dc = 1; }
        else if (tecla == 75) { df = 1; dc = -1; }
        else continue;
        reb = 0;
        while (1) {
            int choco = 0;
            if (mesa[f[actual] + df][c[actual]] == '#') { df = -df; choco = 1; }
            if (mesa[f[actual]][c[actual] + dc] == '#') { dc = -dc; choco = 1; }
            reb = reb + choco;
            if (reb == 3) break;
            f[actual] += df;
            c[actual] += dc;
            mostrar();
            usleep(40000);
            if (mesa[f[actual]][c[actual]] == 'T') {
                if (jugador == 1) { metidas1[n1] = actual + 1; n1++; }
                else { metidas2[n2] = actual + 1; n2++; }
                actual++;
                break;
            }
        }
        if (jugador == 1) jugador = 2;
        else jugador = 1;
    }
    system("clear");
    printf("Jugador 1: metio %d, no metio %d\n", n1, 9 - n1);
    printf("Jugador 2: metio %d, no metio %d\n", n2, 9 - n2);
    if (n1 > n2) printf("El ganador es el jugador 1\n");
    if (n2 > n1) printf("El ganador es el jugador 2\n");
    return 0;
}
