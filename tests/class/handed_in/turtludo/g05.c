/* TurtLudo en modo texto */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int pasos[5];
int entrada[5] = {0, 0, 28, 14, 42};
char *color[5] = {"", "rojo", "azul", "amarillo", "verde"};
int n;

int casilla(int j)
{
    if (pasos[j] < 1 || pasos[j] > 56)
        return -j;
    return (entrada[j] + pasos[j] - 1) % 56 + 1;
}

void marcador()
{
    int j, k;
    for (j = 1; j <= n; j++) {
        printf("  %-8s |", color[j]);
        for (k = 0; k <= 63; k++)
            putchar(k == pasos[j] ? '@' : k > 56 ? '>' : '.');
        printf("| %d/63\n", pasos[j]);
    }
}

int main()
{
    char linea[80];
    int j = 1, k, dado;
    srand(time(NULL));
    puts("######## T U R T L U D O ########");
    do {
        printf("Jugadores en la mesa [2-4]: ");
        if (!fgets(linea, 80, stdin)) return 0;
        n = atoi(linea);
        if (n < 2 || n > 4) puts("No se puede con esa cantidad.");
    } while (n < 2 || n > 4);

    for (;;) {
        printf("\nJugador %d (%s), digite l: ", j, color[j]);
        if (!fgets(linea, 80, stdin)) return 0;
        if (linea[0] != 'l' && linea[0] != 'L') continue;
        dado = 1 + rand() % 6;
        printf("Cae un %d. Estaba en el paso %d", dado, pasos[j]);
        pasos[j] += dado;
        if (pasos[j] > 63) {
            printf(", rebota en la punta");
            pasos[j] = 126 - pasos[j];
        }
        printf(" y queda en el paso %d\n", pasos[j]);
        for (k = 1; k <= n; k++)
            if (k != j && casilla(k) == casilla(j)) {
                printf("Pisa al %s, que regresa a su base\n", color[k]);
                pasos[k] = 0;
            }
        marcador();
        if (pasos[j] == 63) break;
        if (dado == 6) puts("Tiene otro tiro.");
        else if (++j > n) j = 1;
    }
    printf("\nVENCEDOR: jugador %d\n", j);
    return 0;
}
