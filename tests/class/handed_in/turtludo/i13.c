/* TurtLudo, version de texto.
   Cada ficha cuenta sus pasos: 0 es la base, 1 a 58 el borde de la cruz,
   59 a 64 la flecha y 65 la meta. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define META 65

const char *color[4] = {"rojo", "azul", "amarillo", "verde"};
const int giros[4] = {0, 2, 1, 3};
const int largo[14] = {3, 6, 6, 2, 6, 6, 2, 6, 6, 2, 6, 6, 1, 7};
const int rumbo[14] = {3, 0, 3, 0, 1, 0, 1, 2, 1, 2, 3, 2, 3, 0};
const int dx[4] = {40, 0, -40, 0}, dy[4] = {0, 40, 0, -40};
int x[4][META + 1], y[4][META + 1];

void trazar(int j, int x0, int y0)
{
    int t, k, p = 0;
    x[j][0] = x0;
    y[j][0] = y0;
    for (t = 0; t < 14; t++)
        for (k = 0; k < largo[t]; k++, p++) {
            x[j][p + 1] = x[j][p] + dx[(rumbo[t] + giros[j]) % 4];
            y[j][p + 1] = y[j][p] + dy[(rumbo[t] + giros[j]) % 4];
        }
}

int main(void)
{
    int n = 0, i, turno = 0, dado, terminado = 0;
    int pos[4] = {0, 0, 0, 0};
    char linea[80];

    srand(time(NULL));
    trazar(0, -280, 80);
    trazar(1, 280, -80);
    trazar(2, -80, -280);
    trazar(3, 80, 280);

    do {
        printf("Numero de jugadores [2-4]: ");
        fflush(stdout);
        if (!fgets(linea, sizeof linea, stdin)) return 0;
        n = atoi(linea);
        if (n < 2 || n > 4) printf("Valor fuera de rango.\n");
    } while (n < 2 || n > 4);

    for (i = 0; i < n; i++)
        printf("Jugador %d (%s) parte en (%d,%d)\n", i + 1, color[i], x[i][0], y[i][0]);

    while (!terminado) {
        printf("\nTurno del jugador %d. Ingrese l: ", turno + 1);
        fflush(stdout);
        if (!fgets(linea, sizeof linea, stdin)) return 0;
        if (linea[0] != 'l') continue;

        dado = rand() % 6 + 1;
        printf("Dado: %d\n", dado);
        pos[turno] += dado;
        if (pos[turno] > META) pos[turno] = 2 * META - pos[turno];
        printf("Ficha %s queda en (%d,%d)\n", color[turno], x[turno][pos[turno]], y[turno][pos[turno]]);

        for (i = 0; i < n; i++)
            if (i != turno && x[i][pos[i]] == x[turno][pos[turno]] && y[i][pos[i]] == y[turno][pos[turno]]) {
                pos[i] = 0;
                printf("Ficha %s capturada, vuelve a (%d,%d)\n", color[i], x[i][0], y[i][0]);
            }

        if (pos[turno] == META) terminado = 1;
        if (dado != 6) turno = (turno + 1) % n;
    }
    printf("\nGana el jugador %d. Gracias por jugar.\n", turno + 1);
    return 0;
}
