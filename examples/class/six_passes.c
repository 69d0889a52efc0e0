/* TurtLudo. The mistake: a 6 does not roll again. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int entrada[4] = {0, 28, 14, 42}, pasos[4] = {0};
    int cantidad = 0;
    char linea[80];

    srand((unsigned)time(NULL));
    while (cantidad < 2 || cantidad > 4) {
        printf("Cantidad de jugadores: ");
        if (!fgets(linea, sizeof linea, stdin)) return 1;
        cantidad = linea[0] - '0';
    }

    for (int turno = 0;; turno = (turno + 1) % cantidad) {
        printf("Turno del jugador %d: ", turno + 1);
        if (!fgets(linea, sizeof linea, stdin)) return 1;
        int dado = rand() % 6 + 1;
        int posicion = pasos[turno] + dado;
        if (posicion > 62) posicion = 124 - posicion;
        pasos[turno] = posicion;

        for (int otro = 0; otro < cantidad; otro++) {
            int en_el_anillo = posicion <= 56 && pasos[otro] >= 1 && pasos[otro] <= 56;
            int juntos = (posicion + entrada[turno]) % 56 == (pasos[otro] + entrada[otro]) % 56;
            if (otro != turno && en_el_anillo && juntos) pasos[otro] = 0;
        }

        printf("@recreo %d %d %d\n", turno + 1, dado, posicion);
        if (posicion == 62) {
            printf("@recreo ganador %d\n", turno + 1);
            return 0;
        }
    }
}
