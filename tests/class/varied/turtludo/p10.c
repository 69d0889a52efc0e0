#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int dado() {
    return rand() % 6 + 1;
}

void tablero(int f[], int n) {
    int i;
    for (i = 0; i < n; i++)
        printf("J%d:%d  ", i + 1, f[i]);
    printf("\n");
}

int main() {
    int f[4] = {0}, n, i, d;
    char op[20];
    const char *col[] = {"rojo", "azul", "amarillo", "verde"};
    srand(time(NULL));
pedir:
    printf("numero de jugadores\n");
    scanf("%d", &n);
    if (n < 2 || n > 4) goto pedir;
    tablero(f, n);
    while (1) {
        for (i = 0; i < n; i++) {
            printf("jugador %d digite l\n", i + 1);
            scanf("%19s", op);
            d = dado();
            f[i] += d;
            if (f[i] > 62) f[i] = 124 - f[i];
            printf("saco %d\n", d);
            printf("@recreo %d %d %d\n", i + 1, d, f[i]);
            tablero(f, n);
            if (f[i] == 62) {
                printf("gano el jugador %d %s\n", i + 1, col[i]);
                printf("@recreo ganador %d\n", i + 1);
                return 0;
            }
        }
    }
}
