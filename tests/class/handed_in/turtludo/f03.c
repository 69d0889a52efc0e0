#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int av[5];
int desfase[5] = {0, 0, 28, 14, 42};
char col[5][10] = {"", "ROJO", "AZUL", "AMARILLO", "VERDE"};
char linea[100];

void leer()
{
    fflush(stdout);
    if (fgets(linea, 100, stdin) == NULL) exit(0);
}

/* numero de la casilla comun, 0 si no esta en la cruz */
int comun(int j)
{
    if (av[j] < 1 || av[j] > 56) return 0;
    return (av[j] - 1 + desfase[j]) % 56 + 1;
}

void pasillos(int n)
{
    int j, k;
    for (j = 1; j <= n; j++) {
        printf("%-9s|", col[j]);
        for (k = 0; k <= 63; k++) {
            if (k == av[j]) putchar('@');
            else if (k > 56) putchar('>');
            else putchar('.');
        }
        printf("| %d/63\n", av[j]);
    }
}

int main()
{
    int n = 0, j = 1, o, d, antes;
    srand(time(NULL));
    printf("+----------------------+\n|  TURTLUDO de consola |\n+----------------------+\n");
    do {
        printf("Nro de participantes: ");
        leer();
        n = atoi(linea);
        if (n < 2 || n > 4) printf("ERROR: minimo 2, maximo 4\n");
    } while (n < 2 || n > 4);

    for (;;) {
        do {
            printf("\nJugador %d (%s), digite l: ", j, col[j]);
            leer();
        } while (linea[0] != 'l' && linea[0] != 'L');
        d = rand() % 6 + 1;
        antes = av[j];
        av[j] += d;
        printf("Dado = %d\n", d);
        if (av[j] > 63) {
            printf("Sobran %d, se devuelve\n", av[j] - 63);
            av[j] = 126 - av[j];
        }
        printf("%s va de %d a %d\n", col[j], antes, av[j]);
        for (o = 1; o <= n; o++)
            if (o != j && comun(j) != 0 && comun(o) == comun(j)) {
                printf("%s estaba ahi y regresa a su base\n", col[o]);
                av[o] = 0;
            }
        pasillos(n);
        if (av[j] == 63) break;
        if (d == 6) printf("Repite tiro\n");
        else if (++j > n) j = 1;
    }
    printf("\nGANADOR: JUGADOR %d\n", j);
    return 0;
}
