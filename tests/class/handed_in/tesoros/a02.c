#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int elementos[3][8];
int pos[2] = {1, 1};
int est[2] = {-1, -1};
int bolsa[2][4];
int huella[51];

int (*asignarPosicionElementos())[8] {
    int usado[51] = {0};
    int i, j, x;
    for (i = 0; i < 3; i++) {
        for (j = 0; j < 8; j++) {
            do {
                x = rand() % 49 + 2;
            } while (usado[x]);
            usado[x] = 1;
            elementos[i][j] = x;
        }
    }
    return elementos;
}

int LanzarDado() {
    return rand() % 6 + 1;
}

int generarEstado() {
    return -(rand() % 3 + 1);
}

void mostrarElemento(int posicion, int coleccion[3][8]) {
    int j;
    for (j = 0; j < 8; j++) {
        if (coleccion[0][j] == posicion) printf("Hay un arma en el piso\n");
        if (coleccion[1][j] == posicion) printf("Hay viveres en el piso\n");
        if (coleccion[2][j] == posicion) printf("Hay un tesoro en el piso\n");
    }
}

int recogerElemento(int estado, int posicion, int coleccion[3][8]) {
    int j, fila = abs(estado) - 1;
    for (j = 0; j < 8; j++) {
        if (coleccion[fila][j] == posicion) {
            coleccion[fila][j] = 0;
            return fila + 1;
        }
    }
    return 0;
}

void mostrarMensaje(int jugador) {
    printf("El jugador %d queda en la casilla %d con estado ", jugador + 1, pos[jugador]);
    if (est[jugador] == -1) printf("FORTALEZA\n");
    else if (est[jugador] == -2) printf("HAMBRE\n");
    else printf("SUPERHEROE\n");
}

float calcularRiqueza(int armas, int viveres, int tesoros) {
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros;
}

int main() {
    int t = 0, d, e, i;
    float riq[2];
    srand(time(NULL));
    asignarPosicionElementos();
    printf("*** JUEGO DE LOS TESOROS ***\n");
    while (pos[0] != 50 && pos[1] != 50) {
        printf("\nJuega el jugador %d (enter)", t + 1);
        getchar();
        d = LanzarDado();
        printf("Salio %d\n", d);
        if (pos[t] + d <= 50) {
            pos[t] += d;
            est[t] = generarEstado();
            if (huella[pos[t]] == 0 || huella[pos[t]] == t + 1) {
                huella[pos[t]] = t + 1;
                printf("AVANZA\n");
                mostrarElemento(pos[t], elementos);
                e = recogerElemento(est[t], pos[t], elementos);
                if (e > 0) {
                    bolsa[t][e]++;
                    printf("Lo recoge!\n");
                }
            } else if (bolsa[t][3] > 0) {
                bolsa[t][3]--;
                printf("Casilla del rival: bota un tesoro y AVANZA\n");
            } else {
                printf("Casilla del rival: RETROCEDE\n");
                pos[t] -= 10;
                if (pos[t] < 1) pos[t] = 1;
            }
        } else {
            printf("Necesita el numero exacto, no se mueve\n");
        }
        mostrarMensaje(t);
        t = 1 - t;
    }
    printf("\n--- RESULTADOS ---\n");
    for (i = 0; i < 2; i++) {
        riq[i] = calcularRiqueza(bolsa[i][1], bolsa[i][2], bolsa[i][3]);
        printf("Jugador %d: %d armas, %d viveres, %d tesoros. Riqueza = %.2f\n",
               i + 1, bolsa[i][1], bolsa[i][2], bolsa[i][3], riq[i]);
    }
    if (riq[0] == riq[1]) printf("Quedaron empatados\n");
    else printf("El ganador es el jugador %d\n", riq[0] > riq[1] ? 1 : 2);
    return 0;
}
