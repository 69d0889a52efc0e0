#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int armas[8], viveres[8], tesoros[8];

int LanzarDado();
int generarEstado();
void asignarPosicionElementos();
float calcularRiqueza(int a, int v, int t);

int main()
{
    int jugador1 = 1, jugador2 = 1;
    int dado, estado, i;
    int visitado[100];

    srand(time(NULL));
    printf("Juego acumula tesoros version 1\n");
    asignarPosicionElementos();

    for (i = 1; i <= 5; i++)
    {
        printf("\nturno %d\n", i);
        dado = LanzarDado();
        estado = generarEstado();
        jugador1 = jugador1 + dado;
        printf("El jugador 1 lanzo %d y avanza a la posicion %d con el estado %d\n", dado, jugador1, estado);

        dado = LanzarDado();
        estado = generarEstado();
        jugador2 = jugador2 + dado;
        printf("El jugador 2 lanzo %d y avanza a la posicion %d con el estado %d\n", dado, jugador2, estado);

        /*
        if (visitado[jugador2] ==
        */
    }
    printf("\nhasta aqui llegue profe\n");
    return 0;
}

int LanzarDado()
{
    int n;
    n = rand() % 6 + 1;
    return n;
}

int generarEstado()
{
    int n;
    n = rand() % 3 + 1;
    return -n;
}

void asignarPosicionElementos()
{
    int i;
    for (i = 0; i < 8; i++)
    {
        armas[i] = 2 + i * 6 + rand() % 6;
        printf("arma en %d\n", armas[i]);
    }
}

float calcularRiqueza(int a, int v, int t)
{
    return 0;
}
