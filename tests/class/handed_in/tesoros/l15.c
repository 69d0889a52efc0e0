/* Como 50 casillas caben en 64 bits, cada lista de posiciones es un solo numero:
   el bit n prendido significa "casilla n". La partida sale como una tabla. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define BIT(n) (1ULL << (n))
typedef unsigned long long lista;
typedef struct { lista de[3]; } coleccion_t;
typedef struct { int pos, estado, tiene[3]; lista visitas; } jugador_t;

static const char *ELEM[] = {"-", "arma", "viveres", "tesoro"};
static const char *EST[] = {"-", "fortaleza", "hambre", "super-heroe"};

coleccion_t asignarPosicionElementos(void) {
    coleccion_t c = {{0, 0, 0}};
    for (int n = 0; n < 24;) {
        lista b = BIT(2 + rand() % 49);
        if (!((c.de[0] | c.de[1] | c.de[2]) & b)) c.de[n++ % 3] |= b;
    }
    return c;
}

int LanzarDado(void) { return rand() % 6 + 1; }
int generarEstado(void) { return ~(rand() % 3); }

void mostrarElemento(int posicion, const coleccion_t *c) {
    int k = 3;
    while (k && !(c->de[k - 1] & BIT(posicion))) k--;
    printf(" %-8s |", ELEM[k]);
}

int recogerElemento(int estado, int posicion, coleccion_t *c) {
    if (!(c->de[~estado] & BIT(posicion))) return 0;
    c->de[~estado] ^= BIT(posicion);
    return -estado;
}

void mostrarMensaje(const jugador_t *j) { printf(" %8d | %-11s |", j->pos, EST[-j->estado]); }

double calcularRiqueza(int armas, int viveres, int tesoros) {
    return (armas / 2.0 + 1) * 100 + viveres / 2.0 + tesoros;
}

int main(void) {
    srand(time(NULL) + getpid());
    coleccion_t c = asignarPosicionElementos();
    jugador_t js[2] = {{.pos = 1}, {.pos = 1}};
    puts("Jugador | Dado | Movimiento   | Posicion | Estado      | Elemento | Recoge");
    puts("--------+------+--------------+----------+-------------+----------+-------");
    for (int t = 0; js[!t].pos != 50; t = !t) {
        jugador_t *j = &js[t];
        int d = LanzarDado(), p = j->pos + d, puede = 0, k = 0;
        const char *mov;
        if (p > 50) { mov = "no se mueve"; p = j->pos; }
        else {
            j->estado = generarEstado();
            if (!(js[!t].visitas & BIT(p))) { mov = "avanza"; puede = 1; }
            else if (j->tiene[2]) { mov = "paga tesoro"; j->tiene[2]--; }
            else { mov = "retrocede"; p = p > 10 ? p - 10 : 1; }
        }
        j->pos = p;
        j->visitas |= BIT(p);
        printf("%7d | %4d | %-12s |", t + 1, d, mov);
        mostrarMensaje(j);
        mostrarElemento(p, &c);
        if (puede && (k = recogerElemento(j->estado, p, &c))) j->tiene[k - 1]++;
        printf(" %s\n", ELEM[k]);
    }
    double r[2];
    putchar('\n');
    for (int t = 0; t < 2; t++) {
        r[t] = calcularRiqueza(js[t].tiene[0], js[t].tiene[1], js[t].tiene[2]);
        printf("Jugador %d termina con riqueza %g\n", t + 1, r[t]);
    }
    if (r[0] != r[1]) printf("Gana el jugador %d\n", 1 + (r[1] > r[0]));
    else puts("Empate");
    return 0;
}
