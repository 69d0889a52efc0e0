#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define LARGO 50

struct jugador {
    char nombre[30];
    int pos, estado;
    int armas, viveres, tesoros;
    int visitadas[LARGO + 1];
};

void asignarPosicionElementos(int col[3][8]) {
    int ya[LARGO + 1] = {0};
    for (int f = 0; f < 3; f++) {
        for (int c = 0; c < 8; c++) {
            int p = rand() % (LARGO - 1) + 2;
            if (ya[p]) c--;
            else { ya[p] = 1; col[f][c] = p; }
        }
    }
}

int LanzarDado() {
    return rand() % 6;
}

int generarEstado() {
    return rand() % 3 - 3;
}

void mostrarElemento(int pos, int col[3][8]) {
    char *n[] = {"un arma", "viveres", "un tesoro"};
    for (int f = 0; f < 3; f++)
        for (int c = 0; c < 8; c++)
            if (col[f][c] == pos) printf("Se topa con %s.\n", n[f]);
}

int recogerElemento(int estado, int pos, int col[3][8]) {
    int f = abs(estado) - 1;
    for (int c = 0; c < 8; c++)
        if (col[f][c] == pos) { col[f][c] = -1; return f + 1; }
    return 0;
}

void mostrarMensaje(struct jugador *j) {
    char *n[] = {"fortaleza", "hambre", "super-heroe"};
    printf("Posicion actual: %d. Estado actual: %s.\n", j->pos, n[abs(j->estado) - 1]);
}

double calcularRiqueza(int armas, int viveres, int tesoros) {
    return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros;
}

void mover(struct jugador *j, struct jugador *otro, int col[3][8]) {
    int dado = LanzarDado();
    printf("\nEs el turno de %s. El dado marca %d.\n", j->nombre, dado);
    j->estado = generarEstado();
    if (j->pos + dado > LARGO) {
        printf("Se excede y no se mueve.\n");
    } else {
        j->pos += dado;
        if (otro->visitadas[j->pos]) {
            if (j->tesoros > 0) {
                printf("Casilla visitada. Entrega un tesoro y avanza.\n");
            } else {
                j->pos -= 10;
                if (j->pos < 1) j->pos = 1;
                printf("Casilla visitada. Retrocede.\n");
            }
        } else {
            printf("Avanza.\n");
            j->visitadas[j->pos] = 1;
            mostrarElemento(j->pos, col);
            int e = recogerElemento(j->estado, j->pos, col);
            if (e == 1) j->armas++;
            else if (e == 2) j->viveres++;
            else if (e == 3) j->tesoros++;
        }
    }
    mostrarMensaje(j);
    printf("Inventario: %d armas, %d viveres, %d tesoros.\n", j->armas, j->viveres, j->tesoros);
}

int main() {
    struct jugador a = {"", 1}, b = {"", 1};
    int col[3][8];
    srand(time(NULL));
    printf("Apodo del primer jugador: ");
    scanf("%29s", a.nombre);
    printf("Apodo del segundo jugador: ");
    scanf("%29s", b.nombre);
    asignarPosicionElementos(col);
    while (a.pos != LARGO && b.pos != LARGO) {
        mover(&a, &b, col);
        if (a.pos != LARGO) mover(&b, &a, col);
    }
    double ra = calcularRiqueza(a.armas, a.viveres, a.tesoros);
    double rb = calcularRiqueza(b.armas, b.viveres, b.tesoros);
    printf("\nRESULTADOS\n%s: %.1f de riqueza\n%s: %.1f de riqueza\n", a.nombre, ra, b.nombre, rb);
    if (ra == rb) printf("Terminan empatados.\n");
    else printf("Ha ganado %s.\n", ra > rb ? a.nombre : b.nombre);
    return 0;
}
