#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int LanzarDado()
{
    int d;
    d = rand() % 6 + 1;
    return d;
}

float calcularRiqueza(int armas, int viveres, int tesoros)
{
    return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros;
}

int main()
{
    int j1 = 1, j2 = 1, d;
    int v1[60] = {0}, v2[60] = {0};
    srand(time(NULL));
    printf("JUEGO DEL CORREDOR\n");
    while (j1 != 50 && j2 != 50)
    {
        printf("\nenter para la siguiente ronda");
        getchar();
        d = LanzarDado();
        printf("El jugador 1 saco %d\n", d);
        if (j1 + d <= 50)
        {
            j1 = j1 + d;
            if (v2[j1] == 1)
            {
                j1 = j1 - 10;
                if (j1 < 1) j1 = 1;
                printf("retrocede a %d\n", j1);
            }
            else
            {
                v1[j1] = 1;
                printf("avanza a %d\n", j1);
            }
        }
        if (j1 == 50) break;
        d = LanzarDado();
        printf("El jugador 2 saco %d\n", d);
        if (j2 + d <= 50)
        {
            j2 = j2 + d;
            if (v1[j2] == 1)
            {
                j2 = j2 - 10;
                if (j2 < 1) j2 = 1;
                printf("retrocede a %d\n", j2);
            }
            else
            {
                v2[j2] = 1;
                printf("avanza a %d\n", j2);
            }
        }
    }
    printf("Se acabo el juego\n");
    return 0;
}
