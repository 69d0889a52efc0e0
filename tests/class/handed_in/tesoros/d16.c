#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int p1 = 1, p2 = 1, e1, e2;
int v1[60], v2[60];

int LanzarDado()
{
    return rand() % 6 + 1;
}

int generarEstado()
{
    return -(rand() % 3 + 1);
}

void mostrarMensaje(int jugador)
{
    if (jugador == 1)
        printf("jugador 1 posicion %d estado %d\n", p1, e1);
    else
        printf("jugador 2 posicion %d estado %d\n", p2, e2);
}

float calcularRiqueza(int armas, int viveres, int tesoros)
{
    return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros;
}

int main()
{
    int d, turno = 1;
    srand(time(NULL));
    printf("JUEGO DE TESOROS\n");
    while (p1 != 50 && p2 != 50) {
        printf("\nturno del jugador %d presione enter", turno);
        getchar();
        d = LanzarDado();
        printf("el dado es %d\n", d);
        if (turno == 1) {
            e1 = generarEstado();
            if (p1 + d <= 50) {
                p1 += d;
                if (v2[p1]) { p1 -= 10; printf("retrocede\n"); }
                else { v1[p1] = 1; printf("avanza\n"); }
                if (p1 < 1) p1 = 1;
            }
            mostrarMensaje(1);
            turno = 2;
        } else {
            e2 = generarEstado();
            if (p2 + d <= 50) {
                p2 += d;
                if (v1[p2]) { p2 -= 10; printf("retrocede\n"); }
                else { v2[p2] = 1; printf("avanza\n"); }
                if (p2 < 1) p2 = 1;
            }
            mostrarMensaje(2);
            turno = 1;
        }
    }
    printf("llego a la meta el jugador %d\n", p1 == 50 ? 1 : 2);
    return 0;
}
