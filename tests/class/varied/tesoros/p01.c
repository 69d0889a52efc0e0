/* Acumula-Tesoros
   Andres Felipe Cardona - grupo 02 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define N 50
#define K 8

typedef struct { int casillas[3][K]; } Listas;
typedef struct { int id, pos, estado, bolsa[4], visito[N + 1]; } Jugador;

const char *OBJETO[] = {"nada", "un arma", "viveres", "un tesoro"};

Listas asignarPosicionElementos(void) {
    Listas l;
    int usada[N + 1] = {0};
    for (int t = 0; t < 3; t++)
        for (int i = 0; i < K; i++) {
            int c;
            do c = 2 + rand() % (N - 1); while (usada[c]);
            usada[c] = 1;
            l.casillas[t][i] = c;
        }
    return l;
}

int LanzarDado(void) { return rand() % 6 + 1; }
int generarEstado(void) { return -(rand() % 3 + 1); }

int queHay(int c, Listas *l) {
    for (int t = 0; t < 3; t++)
        for (int i = 0; i < K; i++)
            if (l->casillas[t][i] == c) return t + 1;
    return 0;
}

void mostrarElemento(int c, Listas *l) { printf("En la casilla %d hay: %s\n", c, OBJETO[queHay(c, l)]); }

int recogerElemento(int estado, int c, Listas *l) {
    int t = -estado;
    for (int i = 0; i < K; i++)
        if (l->casillas[t - 1][i] == c) {
            l->casillas[t - 1][i] = 0;
            return t;
        }
    return 0;
}

void mostrarMensaje(Jugador *j) {
    const char *e[] = {"", "fortaleza", "hambre", "super-heroe"};
    printf("Jugador %d: estado %s, casilla %d\n", j->id, e[-j->estado], j->pos);
}

double calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + 0.5 * v + t; }

int main(void) {
    srand(time(NULL));
    Listas l = asignarPosicionElementos();
    Jugador js[2] = {{1, 1, -1, {0}, {0, 1}}, {2, 1, -1, {0}, {0, 1}}};
    double r[2] = {100, 100};
    for (int n = 0; n < 1000; n++) {
        Jugador *yo = &js[n % 2], *otro = &js[1 - n % 2];
        for (int c = 1; c <= N; c++) putchar(".AVT"[queHay(c, &l)]);
        int d = LanzarDado(), dest = yo->pos + d, hay = 0, rec = 0;
        printf("\nJugador %d lanza %d\n", yo->id, d);
        if (dest > N) {
            printf("Se pasa, pierde la jugada\n");
        } else {
            if (!otro->visito[dest]) printf("Avanza\n");
            else if (yo->bolsa[3] > 0) {
                yo->bolsa[3]--;
                printf("Avanza pagando un tesoro\n");
            } else {
                dest = dest > 10 ? dest - 10 : 1;
                printf("Retrocede\n");
            }
            yo->pos = dest;
            yo->estado = generarEstado();
            mostrarMensaje(yo);
            mostrarElemento(dest, &l);
            hay = queHay(dest, &l);
            if (!yo->visito[dest] && !otro->visito[dest]) rec = recogerElemento(yo->estado, dest, &l);
            yo->bolsa[rec]++;
            yo->visito[dest] = 1;
            printf("Recoge: %s\n", OBJETO[rec]);
        }
        r[n % 2] = calcularRiqueza(yo->bolsa[1], yo->bolsa[2], yo->bolsa[3]);
        printf("@recreo %d %d %d %d %d %d %.1f\n", yo->id, d, yo->pos, yo->estado, hay, rec, r[n % 2]);
        if (yo->pos == N) break;
    }
    printf("Riqueza J1 = %.1f, riqueza J2 = %.1f\n", r[0], r[1]);
    if (r[0] == r[1]) printf("Empate\n@recreo empate\n");
    else {
        int g = r[0] > r[1] ? 1 : 2;
        printf("Gana el jugador %d\n@recreo ganador %d\n", g, g);
    }
    return 0;
}
