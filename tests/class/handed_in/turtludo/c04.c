#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int avance[5];
int desfase[5] = {0, 0, 28, 14, 42};
char *color[5] = {"", "Rojo", "Azul", "Amarillo", "Verde"};
int n;

/* casilla de la cruz, -1 si esta en la base o en la flecha */
int comun(int j)
{
    if (avance[j] < 1 || avance[j] > 56)
        return -1;
    return (avance[j] - 1 + desfase[j]) % 56;
}

void marcador()
{
    int i;
    for (i = 1; i <= n; i++)
        printf("| %s %d/63 ", color[i], avance[i]);
    printf("|\n\n");
}

int main()
{
    char linea[80];
    int j = 1, dado, i, antes;
    srand(time(NULL));
    printf("TURTLUDO (sin dibujo)\n");
    do {
        printf("Numero de jugadores: ");
        if (!fgets(linea, 80, stdin)) return 0;
        n = atoi(linea);
        if (n < 2 || n > 4)
            printf("ERROR, minimo 2 y maximo 4\n");
    } while (n < 2 || n > 4);

    while (1) {
        do {
            printf("Jugador %d (%s), escriba l: ", j, color[j]);
            if (!fgets(linea, 80, stdin)) return 0;
        } while (linea[0] != 'l' && linea[0] != 'L');
        dado = rand() % 6 + 1;
        antes = avance[j];
        avance[j] += dado;
        printf("Dado: %d\n", dado);
        if (avance[j] > 63) {
            printf("Rebota en la meta\n");
            avance[j] = 126 - avance[j];
        }
        printf("%s va de la casilla %d a la %d\n", color[j], antes, avance[j]);
        for (i = 1; i <= n; i++) {
            if (i != j && comun(j) != -1 && comun(i) == comun(j)) {
                avance[i] = 0;
                printf("%s se come a %s, que parte de nuevo\n", color[j], color[i]);
            }
        }
        marcador();
        if (avance[j] == 63) break;
        if (dado != 6) j++;
        if (j > n) j = 1;
    }
    printf("El ganador es el jugador %d\n", j);
    return 0;
}
