#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int pos[4];
int salida[4] = {0, 28, 14, 42};
char *color[4] = {"Rojo", "Azul", "Amarillo", "Verde"};

int enTablero(int j)
{
    if (pos[j] < 1 || pos[j] > 56)
        return -1 - j;
    return (pos[j] - 1 + salida[j]) % 56;
}

void pista(int n)
{
    int i, k;
    for (i = 0; i < n; i++) {
        printf("%-9s|", color[i]);
        for (k = 0; k <= 63; k++)
            putchar(k == pos[i] ? '@' : (k > 56 ? '>' : '.'));
        printf("| %d\n", pos[i]);
    }
}

int main()
{
    int n = 0, j = 0, i, dado, antes;
    char r[50];
    srand(time(NULL));
    printf("*** TURTLUDO ***\n");
    do {
        printf("Digite el numero de jugadores: ");
        if (scanf("%49s", r) != 1) return 0;
        n = atoi(r);
        if (n < 2 || n > 4) printf("Dato invalido\n");
    } while (n < 2 || n > 4);

    while (1) {
        do {
            printf("\nJugador %d (%s) digite l: ", j + 1, color[j]);
            if (scanf("%49s", r) != 1) return 0;
        } while (r[0] != 'l');
        dado = rand() % 6 + 1;
        antes = pos[j];
        pos[j] += dado;
        if (pos[j] > 63)
            pos[j] = 126 - pos[j];
        printf("Saca %d y pasa de la casilla %d a la %d\n", dado, antes, pos[j]);
        for (i = 0; i < n; i++)
            if (i != j && enTablero(i) == enTablero(j)) {
                pos[i] = 0;
                printf("Se comio al %s, que regresa a su base\n", color[i]);
            }
        pista(n);
        if (pos[j] == 63) break;
        if (dado == 6) printf("Repite!\n");
        else j = (j + 1) % n;
    }
    printf("\nEl jugador %d gana la partida\n", j + 1);
    return 0;
}
