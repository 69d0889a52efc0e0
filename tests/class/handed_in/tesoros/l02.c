#include <stdio.h>
#include <stdlib.h>

typedef struct { int lista[3][8]; } Coleccion;
typedef struct { int num, pos, estado, armas, viveres, tesoros; } Jugador;

Coleccion asignarPosicionElementos()
{
    Coleccion c;
    int usado[51] = {0};
    int i, j, p;
    for (i = 0; i < 3; i++)
        for (j = 0; j < 8; j++) {
            do {
                p = rand() % 49 + 2;
            } while (usado[p] == 1);
            usado[p] = 1;
            c.lista[i][j] = p;
        }
    return c;
}

int LanzarDado() { return rand() % 6 + 1; }

int generarEstado() { return -(rand() % 3 + 1); }

void mostrarElemento(int posicion, Coleccion c)
{
    int j;
    for (j = 0; j < 8; j++) {
        if (c.lista[0][j] == posicion) { printf("Elemento: arma\n"); return; }
        if (c.lista[1][j] == posicion) { printf("Elemento: viveres\n"); return; }
        if (c.lista[2][j] == posicion) { printf("Elemento: tesoro\n"); return; }
    }
    printf("Elemento: ninguno\n");
}

int recogerElemento(int estado, int posicion, Coleccion *c)
{
    int j, fila = -estado - 1;
    for (j = 0; j < 8; j++)
        if (c->lista[fila][j] == posicion) {
            c->lista[fila][j] = 0;
            return fila + 1;
        }
    return 0;
}

void mostrarMensaje(Jugador j)
{
    printf("Nueva posicion: %d\n", j.pos);
    switch (j.estado) {
    case -1: printf("Estado: fortaleza\n"); break;
    case -2: printf("Estado: hambre\n"); break;
    case -3: printf("Estado: super-heroe\n"); break;
    }
}

float calcularRiqueza(int armas, int viveres, int tesoros)
{
    return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros;
}

int main()
{
    Jugador j[2] = {{1, 1, 0, 0, 0, 0}, {2, 1, 0, 0, 0, 0}};
    int visito[2][51] = {{0}};
    int t = 0, dado, libre, op;
    float r1, r2;
    Coleccion c = asignarPosicionElementos();

    printf("JUEGO ACUMULA-TESOROS\n");
    while (j[0].pos != 50 && j[1].pos != 50) {
        printf("\nTurno: Jugador %d\n", j[t].num);
        dado = LanzarDado();
        printf("Dado: %d\n", dado);
        libre = 0;
        if (j[t].pos + dado > 50) {
            printf("No avanza, debe llegar exacto\n");
        } else {
            j[t].pos += dado;
            j[t].estado = generarEstado();
            if (visito[1 - t][j[t].pos]) {
                op = 2;
                if (j[t].tesoros > 0) {
                    printf("Casilla visitada. 1) Pagar un tesoro  2) Retroceder : ");
                    scanf("%d", &op);
                }
                if (op == 1) {
                    j[t].tesoros--;
                    printf("Avanza pagando un tesoro\n");
                } else {
                    j[t].pos = j[t].pos > 10 ? j[t].pos - 10 : 1;
                    printf("Retrocede\n");
                }
            } else {
                printf("Avanza\n");
                libre = 1;
            }
            visito[t][j[t].pos] = 1;
        }
        mostrarMensaje(j[t]);
        if (libre) {
            mostrarElemento(j[t].pos, c);
            switch (recogerElemento(j[t].estado, j[t].pos, &c)) {
            case 1: j[t].armas++; printf("Recoge el arma\n"); break;
            case 2: j[t].viveres++; printf("Recoge los viveres\n"); break;
            case 3: j[t].tesoros++; printf("Recoge el tesoro\n"); break;
            }
        }
        t = 1 - t;
    }
    r1 = calcularRiqueza(j[0].armas, j[0].viveres, j[0].tesoros);
    r2 = calcularRiqueza(j[1].armas, j[1].viveres, j[1].tesoros);
    printf("\nRiqueza Jugador 1: %.2f\nRiqueza Jugador 2: %.2f\n", r1, r2);
    if (r1 == r2) printf("Empate\n");
    else printf("Ganador: Jugador %d\n", r1 > r2 ? 1 : 2);
    return 0;
}
