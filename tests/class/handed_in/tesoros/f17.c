#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int cosas[3][8];
int x[2] = {1, 1};
int s[2];

void asignarPosicionElementos()
{
    int ya[51] = {0};
    for (int a = 0; a < 3; a++)
    {
        for (int b = 0; b < 8; b++)
        {
            int n = rand() % 49 + 2;
            while (ya[n] == 1)
                n = rand() % 49 + 2;
            ya[n] = 1;
            cosas[a][b] = n;
        }
    }
}

int LanzarDado()
{
    return (rand() % 6) + 1;
}

int generarEstado()
{
    return -((rand() % 3) + 1);
}

void mostrarElemento(int posicion, int coleccion[3][8])
{
    for (int b = 0; b < 8; b++)
    {
        if (coleccion[0][b] == posicion) printf("   (aqui hay armas)\n");
        if (coleccion[1][b] == posicion) printf("   (aqui hay viveres)\n");
        if (coleccion[2][b] == posicion) printf("   (aqui hay tesoros)\n");
    }
}

void mostrarMensaje(int jugador)
{
    printf("   concursante %d va por la casilla %d con ", jugador + 1, x[jugador]);
    if (s[jugador] == -1) printf("fortaleza\n");
    if (s[jugador] == -2) printf("hambre\n");
    if (s[jugador] == -3) printf("super heroe\n");
}

int main()
{
    int k = 0;
    srand(time(NULL));
    asignarPosicionElementos();
    while (x[0] < 50 && x[1] < 50)
    {
        printf("concursante %d de enter ", k + 1);
        getchar();
        int d = LanzarDado();
        printf("   dado %d, avanza\n", d);
        x[k] += d;
        s[k] = generarEstado();
        mostrarMensaje(k);
        mostrarElemento(x[k], cosas);
        k = 1 - k;
    }
    printf("fin del programa\n");
    return 0;
}
