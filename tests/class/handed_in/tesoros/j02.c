/* Tema 3 - acumula tesoros */
#include <stdio.h>
#include <stdlib.h>

int col[3][8];
int pos[3], est[3], arm[3], viv[3], tes[3];
int huella[51];

void asignarPosicionElementos(int c[3][8])
{
    int usado[51] = {0};
    int i, j, n;
    for (i = 0; i < 3; i++) {
        for (j = 0; j < 8; j++) {
            do {
                n = rand() % 49 + 2;
            } while (usado[n] == 1);
            usado[n] = 1;
            c[i][j] = n;
        }
    }
}

int LanzarDado()
{
    return rand() % 6 + 1;
}

int generarEstado()
{
    return rand() % 3 - 3;
}

void mostrarElemento(int posicion, int c[3][8])
{
    int j, hay = 0;
    for (j = 0; j < 8; j++) {
        if (c[0][j] == posicion) { printf("Elemento: armas\n"); hay = 1; }
        if (c[1][j] == posicion) { printf("Elemento: viveres\n"); hay = 1; }
        if (c[2][j] == posicion) { printf("Elemento: tesoro\n"); hay = 1; }
    }
    if (hay == 0) printf("Elemento: ninguno\n");
}

int recogerElemento(int estado, int posicion, int c[3][8])
{
    int fila = -estado - 1, j;
    for (j = 0; j < 8; j++) {
        if (c[fila][j] == posicion) {
            c[fila][j] = 0;
            return fila + 1;
        }
    }
    return 0;
}

void mostrarMensaje(int jugador)
{
    printf("Jugador %d -> Posicion: %d  Estado: ", jugador, pos[jugador]);
    switch (est[jugador]) {
        case -1: printf("fortaleza\n"); break;
        case -2: printf("hambre\n"); break;
        case -3: printf("super-heroe\n"); break;
    }
}

float calcularRiqueza(int armas, int viveres, int tesoros)
{
    return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros;
}

int main()
{
    int t = 1, dado, r;
    float r1, r2;
    asignarPosicionElementos(col);
    pos[1] = 1;
    pos[2] = 1;
    printf("ACUMULA TESOROS\n");
    while (pos[1] != 50 && pos[2] != 50) {
        printf("\nTurno del jugador %d (ENTER)", t);
        getchar();
        dado = LanzarDado();
        est[t] = generarEstado();
        printf("Dado: %d\n", dado);
        if (pos[t] + dado > 50) {
            printf("No avanza, necesita %d\n", 50 - pos[t]);
        } else {
            pos[t] += dado;
            if (huella[pos[t]] == 3 - t) {
                printf("La casilla %d ya fue visitada\n", pos[t]);
                if (tes[t] > 0) {
                    tes[t]--;
                    printf("Entrega un tesoro y avanza\n");
                } else {
                    printf("Retrocede\n");
                    pos[t] -= 10;
                    if (pos[t] < 1) pos[t] = 1;
                }
            } else {
                printf("Avanza\n");
                huella[pos[t]] = t;
                mostrarElemento(pos[t], col);
                r = recogerElemento(est[t], pos[t], col);
                if (r == 1) arm[t]++;
                if (r == 2) viv[t]++;
                if (r == 3) tes[t]++;
                if (r != 0) printf("Lo recoge!\n");
            }
        }
        mostrarMensaje(t);
        t = 3 - t;
    }
    r1 = calcularRiqueza(arm[1], viv[1], tes[1]);
    r2 = calcularRiqueza(arm[2], viv[2], tes[2]);
    printf("\nRiqueza jugador 1: %.2f\nRiqueza jugador 2: %.2f\n", r1, r2);
    if (r1 > r2) printf("Gana el jugador 1\n");
    else if (r2 > r1) printf("Gana el jugador 2\n");
    else printf("Empate\n");
    return 0;
}
