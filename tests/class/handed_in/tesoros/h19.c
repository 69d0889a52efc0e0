#include <stdio.h>
#include <stdlib.h>
#include <time.h>
// avance del proyecto, me falta lo de retroceder y el puntaje

int objetos[3][8];
int casilla[2] = {1, 1};
int estado[2];
int cantidad[2][3];

void *asignarPosicionElementos()
{
    int a, b, n, repetido[51] = {0};
    for (a = 0; a < 3; a++)
    {
        b = 0;
        while (b < 8)
        {
            n = rand() % 49 + 2;
            if (repetido[n]++ == 0)
                objetos[a][b++] = n;
        }
    }
    return objetos;
}

int LanzarDado()
{
    return rand() % 6 + 1;
}

int generarEstado()
{
    return -1 * (rand() % 3 + 1);
}

void mostrarElemento(int posicion, int c[][8])
{
    int b;
    for (b = 0; b < 8; b++)
    {
        if (c[0][b] == posicion) printf("Elemento: arma\n");
        if (c[1][b] == posicion) printf("Elemento: viveres\n");
        if (c[2][b] == posicion) printf("Elemento: tesoro\n");
    }
}

int recogerElemento(int e, int posicion, int c[][8])
{
    int b;
    for (b = 0; b < 8; b++)
        if (c[-e - 1][b] == posicion)
        {
            c[-e - 1][b] = 0;
            return -e;
        }
    return 0;
}

void mostrarMensaje(int j)
{
    char textos[3][12] = {"fortaleza", "hambre", "super-heroe"};
    printf("Jugador %d: casilla %d, %s\n", j + 1, casilla[j], textos[-estado[j] - 1]);
}

int main()
{
    int j = 0, dado, r;
    srand(time(NULL));
    asignarPosicionElementos();
    while (casilla[0] != 50 && casilla[1] != 50)
    {
        printf("\nTira el jugador %d [ENTER]", j + 1);
        getchar();
        dado = LanzarDado();
        printf("Salio %d\n", dado);
        estado[j] = generarEstado();
        if (casilla[j] + dado <= 50)
        {
            casilla[j] += dado;
            printf("Avanza\n");
            mostrarElemento(casilla[j], objetos);
            r = recogerElemento(estado[j], casilla[j], objetos);
            if (r > 0)
            {
                cantidad[j][r - 1]++;
                printf("Lo recogio\n");
            }
        }
        else
            printf("Se pasa, no avanza\n");
        mostrarMensaje(j);
        j = (j + 1) % 2;
    }
    printf("\nJuego terminado\n");
    for (j = 0; j < 2; j++)
        printf("Jugador %d junto %d armas, %d viveres y %d tesoros\n", j + 1, cantidad[j][0], cantidad[j][1], cantidad[j][2]);
    return 0;
}
