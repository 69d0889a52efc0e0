#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>

/* el recorrido del tiro queda marcado con puntitos */
char M[20][71];
int X[10], Y[10];
typedef struct { int numero; int tiro; } Metida;
Metida deA[9], deB[9];
int nA, nB, malA, malB;

int tronera(int x, int y)
{
    return (y < 2 || y > 17) && (x < 3 || x > 66 || x == 34 || x == 35);
}

void limpiar()
{
    int i, j;
    for (i = 0; i < 20; i++)
        for (j = 0; j < 70; j++) {
            M[i][j] = ' ';
            if (j == 0 || j == 69) M[i][j] = '|';
            if (i == 0 || i == 19) M[i][j] = '=';
            if (tronera(j, i)) M[i][j] = (char)219;
        }
}

void imprimir(int desde)
{
    int i;
    for (i = 9; i >= desde; i--) M[Y[i]][X[i]] = 48 + i;
    printf("\n");
    for (i = 0; i < 20; i++) printf("%s\n", M[i]);
}

int main()
{
    int i, j, bola = 1, tiros = 0, k, dx, dy, r, entro;
    long empezo;
    srand(time(NULL));
    for (i = 1; i <= 9; i++) {
        X[i] = rand() % 62 + 4;
        Y[i] = rand() % 16 + 2;
        for (j = 1; j < i; j++)
            if (X[i] == X[j] && Y[i] == Y[j]) { i--; break; }
    }
    printf("BOLA 9 - partida a 3 minutos\n");
    printf("flecha arriba=NE  derecha=SE  abajo=SO  izquierda=NO\n");
    limpiar();
    imprimir(1);
    empezo = time(NULL);
    while (bola < 10) {
        printf("[%ld seg usados] Jugador %c, bola %d >> ", time(NULL) - empezo, 'A' + tiros % 2, bola);
        fflush(stdout);
        do k = getch(); while (k != 72 && k != 77 && k != 80 && k != 75);
        if (time(NULL) - empezo >= 180) { printf("\nTarde! ya pasaron los 3 minutos\n"); break; }
        dx = (k == 72 || k == 77) ? 1 : -1;
        dy = (k == 77 || k == 80) ? 1 : -1;
        limpiar();
        r = entro = 0;
        printf("\n");
        while (r < 3 && !entro) {
            int ax = dx, ay = dy;
            M[Y[bola]][X[bola]] = '.';
            if (X[bola] + dx < 1 || X[bola] + dx > 68) dx *= -1;
            if (Y[bola] + dy < 1 || Y[bola] + dy > 18) dy *= -1;
            if (ax != dx || ay != dy) printf("  rebote %d en (%d,%d)\n", ++r, X[bola], Y[bola]);
            X[bola] += dx;
            Y[bola] += dy;
            entro = tronera(X[bola], Y[bola]);
        }
        if (entro) {
            Metida m = { bola, tiros + 1 };
            if (tiros % 2 == 0) deA[nA++] = m; else deB[nB++] = m;
            printf("  la %d cayo en la tronera\n", bola++);
        } else {
            if (tiros % 2 == 0) malA++; else malB++;
            printf("  la %d se quedo en (%d,%d)\n", bola, X[bola], Y[bola]);
        }
        tiros++;
        imprimir(bola);
    }
    printf("\nJUGADOR   ENTRONADAS   NO ENTRONADAS\n");
    printf("   A      %6d      %8d\n   B      %6d      %8d\n", nA, malA, nB, malB);
    if (nA != nB) printf("GANADOR: jugador %c\n", nA > nB ? 'A' : 'B');
    else printf("EMPATE\n");
    return 0;
}
