#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <windows.h>

int index;
int pasos[4];
int salida[4] = {0, 28, 14, 42};
char colores[4][10] = {"rojo", "azul", "amarillo", "verde"};

int tirar()
{
    return rand() * 6 / 32768 + 1;
}

int casilla(int j)
{
    if (pasos[j] < 1 || pasos[j] > 56)
        return -1 - j;
    return (pasos[j] - 1 + salida[j]) % 56;
}

int main()
{
    char linea[80];
    int n, d, k;
    srand(time(NULL));
    SetConsoleTitle("TURTLUDO");
    do {
        printf("Ingrese cantidad de jugadores (2 a 4): ");
        gets(linea);
        n = atoi(linea);
    } while (n < 2 || n > 4);
    while (1) {
        do {
            printf("\nJugador %d (%s) escriba l: ", index + 1, strupr(colores[index]));
            gets(linea);
        } while (stricmp(linea, "l") != 0);
        d = tirar();
        printf("Dado: %d\n", d);
        pasos[index] += d;
        if (pasos[index] > 63) {
            printf("Te pasaste, retrocedes\n");
            pasos[index] = 126 - pasos[index];
        }
        printf("Jugador %d queda en la casilla %d de 63\n", index + 1, pasos[index]);
        if (pasos[index] == 63)
            break;
        for (k = 0; k < n; k++) {
            if (k != index && casilla(k) == casilla(index)) {
                pasos[k] = 0;
                printf("Jugador %d fue comido y vuelve al inicio\n", k + 1);
            }
        }
        if (d == 6)
            printf("Repite jugada\n");
        else
            index = (index + 1) % n;
    }
    printf("\nGANO EL JUGADOR %d\n", index + 1);
    system("PAUSE");
    return 0;
}
