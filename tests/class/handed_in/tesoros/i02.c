#include <stdio.h>
#include <stdlib.h>

/* juego acumula tesoros - taller */

int pos[2] = {1, 1};
int est[2];
int bolsa[2][4];
int paso[2][51];

void asignarPosicionElementos(int c[3][8])
{
    int usada[51] = {0};
    int i, k, p;
    for (i = 0; i < 3; i++)
        for (k = 0; k < 8; k++) {
            do {
                p = rand() % 49 + 2;
            } while (usada[p]);
            usada[p] = 1;
            c[i][k] = p;
        }
}

int LanzarDado() { return rand() % 6 + 1; }

int generarEstado() { return -(rand() % 3 + 1); }

void mostrarElemento(int posicion, int c[3][8])
{
    int k;
    for (k = 0; k < 8; k++) {
        if (c[0][k] == posicion) printf("Aqui hay un arma\n");
        if (c[1][k] == posicion) printf("Aqui hay viveres\n");
        if (c[2][k] == posicion) printf("Aqui hay un tesoro\n");
    }
}

int recogerElemento(int estado, int posicion, int c[3][8])
{
    int k, fila = abs(estado) - 1;
    for (k = 0; k < 8; k++)
        if (c[fila][k] == posicion) {
            c[fila][k] = 0;
            return fila + 1;
        }
    return 0;
}

void mostrarMensaje(int j)
{
    printf("Nueva posicion: %d   Estado: ", pos[j]);
    if (est[j] == -1) printf("fortaleza\n");
    else if (est[j] == -2) printf("hambre\n");
    else printf("super-heroe\n");
}

float calcularRiqueza(int armas, int viveres, int tesoros)
{
    return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros;
}

int main()
{
    int c[3][8], j = 0, d, e, op;
    float r1, r2;
    asignarPosicionElementos(c);
    printf("JUEGO ACUMULA TESOROS\n");
    while (pos[0] != 50 && pos[1] != 50) {
        printf("------------------------------\n");
        printf("Turno: jugador %d\n", j + 1);
        d = LanzarDado();
        est[j] = generarEstado();
        printf("Dado: %d\n", d);
        if (pos[j] + d > 50) {
            printf("No avanza porque se pasa de 50\n");
        } else {
            pos[j] += d;
            if (paso[1 - j][pos[j]]) {
                op = 2;
                printf("La casilla %d ya fue visitada por el otro jugador\n", pos[j]);
                if (bolsa[j][3] > 0) {
                    printf("1) Dejar un tesoro  2) Retroceder : ");
                    scanf("%d", &op);
                }
                if (op == 1) {
                    bolsa[j][3]--;
                    paso[j][pos[j]] = 1;
                    printf("Deja un tesoro y avanza\n");
                } else {
                    pos[j] -= 10;
                    if (pos[j] < 1) pos[j] = 1;
                    printf("Retrocede\n");
                }
            } else {
                printf("Avanza\n");
                mostrarElemento(pos[j], c);
                if (!paso[j][pos[j]]) {
                    e = recogerElemento(est[j], pos[j], c);
                    if (e > 0) {
                        bolsa[j][e]++;
                        printf("Lo recoge!\n");
                    }
                }
                paso[j][pos[j]] = 1;
            }
        }
        mostrarMensaje(j);
        j = 1 - j;
    }
    r1 = calcularRiqueza(bolsa[0][1], bolsa[0][2], bolsa[0][3]);
    r2 = calcularRiqueza(bolsa[1][1], bolsa[1][2], bolsa[1][3]);
    printf("\nRiqueza jugador 1: %.2f\nRiqueza jugador 2: %.2f\n", r1, r2);
    if (r1 == r2) printf("EMPATE\n");
    else printf("GANADOR: jugador %d\n", r1 > r2 ? 1 : 2);
    return 0;
}
