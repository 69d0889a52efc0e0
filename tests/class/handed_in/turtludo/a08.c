/* TurtLudo en consola */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define VUELTA 56
#define FINAL 63

const char *color[4] = {"Rojo", "Azul", "Amarillo", "Verde"};
int salida[4] = {0, 28, 14, 42};
int recorrido[4];

void leer(char *texto)
{
    if (fgets(texto, 80, stdin) == NULL)
        exit(0);
}

/* numero de casilla comun (1 a 56), 0 si esta en la base o en su flecha */
int casilla(int j)
{
    if (recorrido[j] == 0 || recorrido[j] > VUELTA)
        return 0;
    return (salida[j] + recorrido[j] - 1) % VUELTA + 1;
}

void donde(int j)
{
    if (recorrido[j] == 0)
        printf("la base");
    else if (recorrido[j] == FINAL)
        printf("la meta");
    else if (recorrido[j] > VUELTA)
        printf("flecha %d", recorrido[j] - VUELTA);
    else
        printf("casilla %d", casilla(j));
}

int main(void)
{
    char linea[80];
    int total = 0, j = 0, k, dado;

    srand(time(NULL));
    printf("+------------------+\n|     TURTLUDO     |\n+------------------+\n");
    do {
        printf("Digite el numero de participantes: ");
        leer(linea);
        total = atoi(linea);
        if (total < 2 || total > 4)
            printf("Dato incorrecto, se admiten de 2 a 4.\n");
    } while (total < 2 || total > 4);

    for (;;) {
        do {
            printf("\nJugador %d (%s), digite l: ", j + 1, color[j]);
            leer(linea);
        } while (linea[0] != 'l' && linea[0] != 'L');

        dado = rand() % 6 + 1;
        printf("%s saca %d y va de ", color[j], dado);
        donde(j);
        recorrido[j] += dado;
        if (recorrido[j] > FINAL) {
            recorrido[j] = FINAL - (recorrido[j] - FINAL);
            printf(" (rebotando)");
        }
        printf(" a ");
        donde(j);
        printf("\n");

        if (recorrido[j] == FINAL)
            break;
        for (k = 0; k < total; k++) {
            if (k != j && casilla(j) != 0 && casilla(k) == casilla(j)) {
                recorrido[k] = 0;
                printf("%s estaba ahi y se devuelve a la base.\n", color[k]);
            }
        }
        if (dado == 6)
            printf("Conserva el turno.\n");
        else
            j = (j + 1) % total;
    }
    printf("\nFin de la partida: vence el jugador %d (%s).\n", j + 1, color[j]);
    return 0;
}
