/*
 * Acumula-tesoros
 * El corredor se dibuja al inicio: A = arma, V = viveres, T = tesoro
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define FIN 50
#define CANT 8

typedef struct { int lista[3][CANT]; } Coleccion;
typedef struct { int num, casilla, estado, cant[3]; } Jugador;

static int buscar(int posicion, const Coleccion *c)
{
    for (int t = 0; t < 3; t++)
        for (int i = 0; i < CANT; i++)
            if (c->lista[t][i] == posicion)
                return t + 1;
    return 0;
}

Coleccion asignarPosicionElementos(void)
{
    Coleccion c = {{{0}}};
    int puestos = 0;
    while (puestos < 3 * CANT) {
        int p = 2 + rand() % (FIN - 1);
        if (!buscar(p, &c)) {
            c.lista[puestos % 3][puestos / 3] = p;
            puestos++;
        }
    }
    return c;
}

int lanzarDado(void) { return 1 + rand() % 6; }

int generarEstado(void) { return -(1 + rand() % 3); }

void mostrarElemento(int posicion, const Coleccion *c)
{
    const char *n[] = {"nada", "arma", "viveres", "tesoro"};
    printf(" hay=%s", n[buscar(posicion, c)]);
}

int recogerElemento(int estado, int posicion, Coleccion *c)
{
    int t = buscar(posicion, c);
    if (t != -estado)
        return 0;
    for (int i = 0; i < CANT; i++)
        if (c->lista[t - 1][i] == posicion)
            c->lista[t - 1][i] = 0;
    return t;
}

void mostrarMensaje(Jugador j)
{
    const char *n[] = {"fortaleza", "hambre", "super-heroe"};
    printf(" pos=%d estado=%s", j.casilla, n[-j.estado - 1]);
}

double calcularRiqueza(int armas, int viveres, int tesoros)
{
    return (armas * 0.5 + 1) * 100 + viveres * 0.5 + tesoros;
}

int main(void)
{
    Jugador js[2] = {{1, 1, -1, {0, 0, 0}}, {2, 1, -1, {0, 0, 0}}};
    int visita[FIN + 1] = {0};
    double r[2];
    Jugador *j;
    int n = 0;

    srand((unsigned) time(NULL));
    Coleccion c = asignarPosicionElementos();
    printf("Corredor: |");
    for (int p = 1; p <= FIN; p++)
        putchar(".AVT"[buscar(p, &c)]);
    printf("|\n\n");

    do {
        int libre = 0, dado = lanzarDado();
        j = &js[n++ % 2];
        int dest = j->casilla + dado;
        printf("[J%d] dado=%d ", j->num, dado);
        if (dest > FIN) {
            printf("SE QUEDA");
        } else if (visita[dest] == 0 || visita[dest] == j->num) {
            printf("AVANZA");
            visita[dest] = j->num;
            j->casilla = dest;
            libre = 1;
        } else if (j->cant[2] > 0) {
            printf("AVANZA (deja un tesoro)");
            j->cant[2]--;
            j->casilla = dest;
        } else {
            printf("RETROCEDE");
            j->casilla = dest > 10 ? dest - 10 : 1;
        }
        j->estado = generarEstado();
        mostrarMensaje(*j);
        if (libre) {
            mostrarElemento(j->casilla, &c);
            int t = recogerElemento(j->estado, j->casilla, &c);
            if (t) {
                j->cant[t - 1]++;
                printf(" *recogido*");
            }
        }
        putchar('\n');
    } while (j->casilla != FIN);

    printf("\n%-8s %6s %8s %8s %8s\n", "Jugador", "Armas", "Viveres", "Tesoros", "Riqueza");
    for (int i = 0; i < 2; i++) {
        r[i] = calcularRiqueza(js[i].cant[0], js[i].cant[1], js[i].cant[2]);
        printf("J%-7d %6d %8d %8d %8.1f\n", i + 1, js[i].cant[0], js[i].cant[1], js[i].cant[2], r[i]);
    }
    if (r[0] == r[1])
        puts("Sin ganador: empate");
    else
        printf("Ganador: J%d\n", r[0] > r[1] ? 1 : 2);
    return 0;
}
