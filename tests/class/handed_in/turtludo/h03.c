#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* version de consola, 56 casillas de vuelta y 7 de flecha */
int av[5];
int sale[5] = {0, 0, 28, 14, 42};
char col[5][10] = {"", "rojo", "azul", "amarillo", "verde"};
char linea[80];

void leer()
{
    fflush(stdout);
    if (fgets(linea, 80, stdin) == NULL)
        exit(0);
}

int casilla(int j)
{
    if (av[j] < 1 || av[j] > 56)
        return -j;
    return (av[j] - 1 + sale[j]) % 56 + 1;
}

void pasillo(int j)
{
    int i;
    printf("%-9s|", col[j]);
    for (i = 0; i <= 63; i++) {
        if (i == av[j]) putchar('@');
        else if (i > 56) putchar('>');
        else putchar('.');
    }
    printf("| %d\n", av[j]);
}

int main()
{
    int n = 0, j = 1, d, i;
    srand(time(NULL));
    puts("TURTLUDO SIN TORTUGA (meta = paso 63)");
    do {
        printf("Nro de jugadores: ");
        leer();
        n = atoi(linea);
        if (n < 2 || n > 4) puts("Fuera de rango, van de 2 a 4");
    } while (n < 2 || n > 4);

    for (;;) {
        do {
            printf("\nJugador %d (%s) escriba l: ", j, col[j]);
            leer();
        } while (linea[0] != 'l' && linea[0] != 'L');
        d = rand() % 6 + 1;
        printf("Dado: %d\n", d);
        i = av[j];
        av[j] += d;
        if (av[j] > 63) {
            printf("Le sobran %d, se devuelve\n", av[j] - 63);
            av[j] = 126 - av[j];
        }
        printf("Va del paso %d al paso %d", i, av[j]);
        if (casilla(j) > 0) printf(" (casilla %d de la cruz)", casilla(j));
        printf("\n");
        for (i = 1; i <= n; i++)
            if (i != j && casilla(i) == casilla(j)) {
                printf("Ahi estaba el %s, parte de cero\n", col[i]);
                av[i] = 0;
            }
        for (i = 1; i <= n; i++) pasillo(i);
        if (av[j] == 63) break;
        if (d == 6) puts("Con seis sigue el mismo");
        else j = j % n + 1;
    }
    printf("\nGANA EL JUGADOR %d\n", j);
    return 0;
}
