/* Ludo - Programacion I - Matias Quiroga */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    char color[4][10] = {"ROJO", "AZUL", "AMARILLO", "VERDE"};
    int pos[4] = {0, 0, 0, 0};
    int n = 0, t = 0, i, k, dado, fin = 0;
    char tecla;

    srand(time(NULL));
    printf("*************************\n*       TURTLUDO        *\n*************************\n");
    printf("Gana el primero que llegue justo al paso 62.\n\n");
    do {
        printf("Cantidad de jugadores (2-4): ");
        if (scanf("%d", &n) != 1) scanf("%*s");
    } while (n < 2 || n > 4);

    while (1) {
        for (i = 0; i < n; i++) {
            printf("%-9s|", color[i]);
            for (k = 0; k <= 62; k++)
                putchar(k == pos[i] ? 'O' : (k > 56 ? '>' : '-'));
            printf("|\n");
        }
        if (fin) break;
        do {
            printf("Le toca al %s. Tire con l: ", color[t]);
            scanf(" %c", &tecla);
        } while (tecla != 'l' && tecla != 'L');
        dado = rand() % 6 + 1;
        printf("\nEl dado marca %d\n", dado);
        pos[t] = pos[t] + dado;
        if (pos[t] > 62)
            pos[t] = 62 - (pos[t] - 62);
        /* comer */
        for (i = 0; i < n; i++) {
            if (i != t && pos[i] == pos[t] && pos[t] <= 56) {
                printf("El %s se comio al %s!!\n", color[t], color[i]);
                pos[i] = 0;
            }
        }
        printf("@recreo %d %d %d\n", t + 1, dado, pos[t]);
        if (pos[t] == 62)
            fin = 1;
        else if (dado == 6)
            printf("Tira de nuevo\n");
        else
            t = (t + 1) % n;
    }
    printf("\nFELICITACIONES JUGADOR %d (%s), GANASTE LA PARTIDA\n", t + 1, color[t]);
    return 0;
}
