/*
 * Primera evaluacion, tema 3
 * Si el dado se pasa de la casilla 50 el jugador pierde el tiro.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define LARGO 50
#define CANT 8

typedef struct { int lista[3][CANT]; } Coleccion;

typedef struct {
    char nombre[40];
    int posicion, estado;
    int armas, viveres, tesoros;
    char huella[LARGO + 1];
} Jugador;

Coleccion asignarPosicionElementos(void);
int LanzarDado(void);
int generarEstado(void);
void mostrarElemento(int posicion, const Coleccion *c);
int recogerElemento(int estado, int posicion, Coleccion *c);
void mostrarMensaje(Jugador j);
double calcularRiqueza(int armas, int viveres, int tesoros);
void turno(Jugador *j, const Jugador *otro, Coleccion *c);

const char *TIPOS[3] = {"ARMAS", "VIVERES", "TESOROS"};

int main(void) {
    Jugador js[2] = {{"Uno", 1, -1}, {"Dos", 1, -1}};
    Coleccion c;
    double riq[2];
    int i, k, n = 0;

    srand(time(NULL));
    for (i = 0; i < 2; i++) {
        printf("Ingrese el nombre del jugador #%d: ", i + 1);
        scanf("%39s", js[i].nombre);
    }
    c = asignarPosicionElementos();
    puts("\nUbicacion de los premios");
    for (i = 0; i < 3; i++) {
        printf("%-8s:", TIPOS[i]);
        for (k = 0; k < CANT; k++) printf(" %2d", c.lista[i][k]);
        putchar('\n');
    }
    do {
        printf("\n[Turno %d] Juega %s\n", n + 1, js[n % 2].nombre);
        turno(&js[n % 2], &js[(n + 1) % 2], &c);
        n++;
    } while (js[0].posicion != LARGO && js[1].posicion != LARGO);

    printf("\n%-12s %6s %8s %8s %9s\n", "JUGADOR", "ARMAS", "VIVERES", "TESOROS", "RIQUEZA");
    for (i = 0; i < 2; i++) {
        riq[i] = calcularRiqueza(js[i].armas, js[i].viveres, js[i].tesoros);
        printf("%-12s %6d %8d %8d %9.1f\n", js[i].nombre, js[i].armas, js[i].viveres, js[i].tesoros, riq[i]);
    }
    if (riq[0] == riq[1]) puts("\nNo hay ganador: empate.");
    else printf("\nFelicidades %s, eres el ganador.\n", js[riq[0] > riq[1] ? 0 : 1].nombre);
    return 0;
}

void turno(Jugador *j, const Jugador *otro, Coleccion *c) {
    int dado = LanzarDado(), destino = j->posicion + dado;
    char r = 'N';

    printf("Resultado del dado: %d\n", dado);
    if (destino > LARGO) {
        printf("Tiro perdido, sigue en la posicion %d.\n", j->posicion);
        return;
    }
    j->estado = generarEstado();
    if (otro->huella[destino]) {
        printf("%s ya estuvo en la casilla %d.\n", otro->nombre, destino);
        if (j->tesoros > 0) {
            printf("Tiene %d tesoro(s). Desea deshacerse de uno? [S/N] ", j->tesoros);
            scanf(" %c%*[^\n]", &r);
        }
        if (r != 'S' && r != 's') {
            j->posicion = destino > 10 ? destino - 10 : 1;
            puts("RETROCEDE");
            mostrarMensaje(*j);
            return;
        }
        j->tesoros--;
        puts("Se deshace de un tesoro.");
    }
    puts("AVANZA");
    j->posicion = destino;
    mostrarMensaje(*j);
    if (!otro->huella[destino] && !j->huella[destino]) {
        mostrarElemento(destino, c);
        switch (recogerElemento(j->estado, destino, c)) {
            case 1: j->armas++;   puts("+1 arma");   break;
            case 2: j->viveres++; puts("+1 vivere"); break;
            case 3: j->tesoros++; puts("+1 tesoro"); break;
        }
    }
    j->huella[destino] = 1;
}

Coleccion asignarPosicionElementos(void) {
    Coleccion c;
    int libres[LARGO], n = 0, i;
    for (i = 2; i <= LARGO; i++) libres[n++] = i;
    for (i = 0; i < 3 * CANT; i++) {
        int k = rand() % n;
        c.lista[i / CANT][i % CANT] = libres[k];
        libres[k] = libres[--n];
    }
    return c;
}

int LanzarDado(void) { return 1 + rand() % 6; }

int generarEstado(void) { return rand() % 3 - 3; }

void mostrarElemento(int posicion, const Coleccion *c) {
    int i;
    for (i = 0; i < 3 * CANT; i++)
        if (c->lista[i / CANT][i % CANT] == posicion) {
            printf("Elemento en la casilla: %s\n", TIPOS[i / CANT]);
            return;
        }
    puts("Elemento en la casilla: ninguno");
}

int recogerElemento(int estado, int posicion, Coleccion *c) {
    int k, *l = c->lista[-estado - 1];
    for (k = 0; k < CANT; k++)
        if (l[k] == posicion) { l[k] = -1; return -estado; }
    return 0;
}

void mostrarMensaje(Jugador j) {
    const char *e = j.estado == -1 ? "FORTALEZA" : j.estado == -2 ? "HAMBRE" : "SUPER-HEROE";
    printf("%s -> posicion %d, estado %s\n", j.nombre, j.posicion, e);
}

double calcularRiqueza(int armas, int viveres, int tesoros) {
    return (armas * 0.5 + 1) * 100 + viveres * 0.5 + tesoros;
}
