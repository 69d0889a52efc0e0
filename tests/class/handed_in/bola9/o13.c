/* practica calificada: billar */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>

int main()
{
    char mesa[22][72], copia[22][72], n1[40], n2[40];
    int f[10], c[10], g1[9], g2[9];
    int i, j, k, t1, t2, fa1, fa2, bola, turno, df, dc, rebote, moviendo, tecla, resp;
    srand(time(NULL));
    printf("Jugador 1, tu nombre: ");
    scanf("%39s", n1);
    printf("Jugador 2, tu nombre: ");
    scanf("%39s", n2);
    do {
        for (i = 0; i < 22; i++) for (j = 0; j < 72; j++) mesa[i][j] = ' ';
        for (j = 0; j < 72; j++) mesa[0][j] = '=';
        for (j = 0; j < 72; j++) mesa[21][j] = '=';
        for (i = 1; i < 21; i++) mesa[i][0] = '!';
        for (i = 1; i < 21; i++) mesa[i][71] = '!';
        mesa[1][1] = 'T'; mesa[1][35] = 'T'; mesa[1][70] = 'T';
        mesa[20][1] = 'T'; mesa[20][35] = 'T'; mesa[20][70] = 'T';
        k = 1;
        while (k <= 9) {
            f[k] = rand() % 18 + 2;
            c[k] = rand() % 68 + 2;
            j = 0;
            for (i = 1; i < k; i++) if (f[i] == f[k] && c[i] == c[k]) j = 1;
            if (j == 0) k++;
        }
        t1 = 0; t2 = 0; fa1 = 0; fa2 = 0; bola = 1; turno = 1; moviendo = 0; rebote = 0; df = 0; dc = 0;
        system("clear");
        while (bola <= 9) {
            for (i = 0; i < 22; i++) for (j = 0; j < 72; j++) copia[i][j] = mesa[i][j];
            for (k = 9; k >= bola; k--) copia[f[k]][c[k]] = '0' + k;
            printf("\033[H");
            for (i = 0; i < 22; i++) {
                for (j = 0; j < 72; j++) {
                    if (copia[i][j] == 'T') printf("%c", 219);
                    else printf("%c", copia[i][j]);
                }
                printf("\n");
            }
            if (turno == 1) printf("Te toca %s, llevas %d. Bola %d, rebotes %d\033[K\n", n1, t1, bola, rebote);
            if (turno == 2) printf("Te toca %s, llevas %d. Bola %d, rebotes %d\033[K\n", n2, t2, bola, rebote);
            fflush(stdout);
            if (moviendo == 0) {
                tecla = getch();
                if (tecla == 0 || tecla == 224) {
                    tecla = getch();
                    if (tecla == 72) { df = -1; dc = -1; moviendo = 1; }
                    if (tecla == 77) { df = -1; dc = 1; moviendo = 1; }
                    if (tecla == 80) { df = 1; dc = 1; moviendo = 1; }
                    if (tecla == 75) { df = 1; dc = -1; moviendo = 1; }
                }
            } else {
                usleep(25000);
                if (mesa[f[bola] + df][c[bola]] == '=') { df = -df; rebote++; }
                if (mesa[f[bola]][c[bola] + dc] == '!') { dc = -dc; rebote++; }
                if (rebote >= 3) {
                    if (turno == 1) { fa1++; turno = 2; }
                    else { fa2++; turno = 1; }
                    moviendo = 0; rebote = 0;
                } else {
                    f[bola] = f[bola] + df;
                    c[bola] = c[bola] + dc;
                    if (mesa[f[bola]][c[bola]] == 'T') {
                        if (turno == 1) { g1[t1] = bola; t1++; turno = 2; }
                        else { g2[t2] = bola; t2++; turno = 1; }
                        bola++;
                        moviendo = 0; rebote = 0;
                    }
                }
            }
        }
        system("clear");
        printf("%s\n bolas entronadas: %d (", n1, t1);
        for (i = 0; i < t1; i++) printf(" %d", g1[i]);
        printf(" )\n bolas no entronadas: %d\n tiros errados: %d\n", 9 - t1, fa1);
        printf("%s\n bolas entronadas: %d (", n2, t2);
        for (i = 0; i < t2; i++) printf(" %d", g2[i]);
        printf(" )\n bolas no entronadas: %d\n tiros errados: %d\n", 9 - t2, fa2);
        if (t1 > t2) printf("\n%s es el ganador\n", n1);
        if (t2 > t1) printf("\n%s es el ganador\n", n2);
        printf("Desea jugar de nuevo? 1=si 0=no: ");
        resp = 0;
        scanf("%d", &resp);
    } while (resp == 1);
    return 0;
}
