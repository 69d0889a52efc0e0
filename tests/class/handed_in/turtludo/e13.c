#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int px[4][64], py[4][64];
int pos[4];
char *color[4] = {"rojo", "azul", "amarillo", "verde"};

void llenar()
{
    int largo[14] = {3, 6, 6, 2, 6, 6, 2, 6, 6, 2, 6, 5, 1, 6};
    int dx[14] = {0, 1, 0, 1, 0, 1, 0, -1, 0, -1, 0, -1, 0, 1};
    int dy[14] = {-1, 0, -1, 0, 1, 0, 1, 0, 1, 0, -1, 0, -1, 0};
    int i, k, c = 0;
    px[0][0] = -280;
    py[0][0] = 80;
    for (i = 0; i < 14; i++)
        for (k = 0; k < largo[i]; k++) {
            px[0][c + 1] = px[0][c] + 40 * dx[i];
            py[0][c + 1] = py[0][c] + 40 * dy[i];
            c++;
        }
    for (c = 0; c < 64; c++) {
        px[1][c] = -px[0][c]; py[1][c] = -py[0][c];
        px[2][c] = -py[0][c]; py[2][c] = px[0][c];
        px[3][c] = py[0][c];  py[3][c] = -px[0][c];
    }
}

int main()
{
    char linea[80];
    int n = 0, j = 0, k, dado;
    srand(time(NULL));
    llenar();
    printf("TURTLUDO (sin dibujo)\n");
    while (n < 2 || n > 4) {
        printf("Digite cantidad de jugadores, 2 a 4: ");
        if (fgets(linea, 80, stdin) == NULL) return 0;
        n = atoi(linea);
    }
    for (k = 0; k < n; k++)
        printf("Jugador %d es %s y parte en (%d,%d)\n", k + 1, color[k], px[k][0], py[k][0]);
    while (1) {
        do {
            printf("\nJugador %d digite l: ", j + 1);
            if (fgets(linea, 80, stdin) == NULL) return 0;
        } while (linea[0] != 'l' && linea[0] != 'L');
        dado = rand() % 6 + 1;
        printf("Dado: %d\n", dado);
        pos[j] += dado;
        if (pos[j] > 63) {
            printf("No es exacto, se devuelve %d\n", pos[j] - 63);
            pos[j] = 126 - pos[j];
        }
        printf("La ficha %s queda en (%d,%d)\n", color[j], px[j][pos[j]], py[j][pos[j]]);
        for (k = 0; k < n; k++) {
            if (k != j && px[k][pos[k]] == px[j][pos[j]] && py[k][pos[k]] == py[j][pos[j]]) {
                pos[k] = 0;
                printf("Mata a la ficha %s, que vuelve a (%d,%d)\n", color[k], px[k][0], py[k][0]);
            }
        }
        if (pos[j] == 63) break;
        if (dado == 6) printf("Repite tiro\n");
        else j = (j + 1) % n;
    }
    printf("\nGANADOR: JUGADOR %d\n", j + 1);
    return 0;
}
