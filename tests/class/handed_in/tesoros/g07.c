#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* avance del deber, primero la carrera */
int p1 = 1, p2 = 1;
int vis1[51], vis2[51];

int LanzarDado()
{
    return rand() % 6 + 1;
}

void pista()
{
    int i;
    for (i = 1; i <= 50; i++) {
        if (i == p1 && i == p2) putchar('&');
        else if (i == p1) putchar('1');
        else if (i == p2) putchar('2');
        else putchar('_');
    }
    putchar('\n');
}

int main()
{
    int d;
    srand(time(NULL));
    puts("acumula tesoros version 0.3");
    pista();
    while (1) {
        printf("enter para el jugador 1 ");
        getchar();
        d = LanzarDado();
        printf("jugador 1 saca %d\n", d);
        if (p1 + d > 50) {
            printf("se pasa, sigue en %d\n", p1);
        } else if (vis2[p1 + d]) {
            p1 = p1 + d - 10;
            if (p1 < 1) p1 = 1;
            printf("ya estuvo el 2 ahi, retrocede a %d\n", p1);
        } else {
            p1 = p1 + d;
            vis1[p1] = 1;
            printf("avanza a %d\n", p1);
        }
        pista();
        if (p1 == 50) break;

        printf("enter para el jugador 2 ");
        getchar();
        d = LanzarDado();
        printf("jugador 2 saca %d\n", d);
        if (p2 + d > 50) {
            printf("se pasa, sigue en %d\n", p2);
        } else if (vis1[p2 + d]) {
            p2 = p2 + d - 10;
            if (p2 < 1) p2 = 1;
            printf("ya estuvo el 1 ahi, retrocede a %d\n", p2);
        } else {
            p2 = p2 + d;
            vis2[p2] = 1;
            printf("avanza a %d\n", p2);
        }
        pista();
        if (p2 == 50) break;
    }
    printf("fin, el jugador %d llego a la casilla 50\n", p1 == 50 ? 1 : 2);
    return 0;
}
