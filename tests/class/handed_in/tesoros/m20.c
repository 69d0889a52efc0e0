/* Acumula-tesoros hecho como maquina de estados (visto en sistemas digitales).
   Sale una linea por turno, con colores. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum fase { TIRAR, REVISAR, CHOQUE, EXPLORAR, INFORMAR, FINAL };
struct col { int v[3][8]; };
struct jug { const char *color, *nombre; int pos, est, n[4]; unsigned long long huella; };

static const char *obj[] = { "nada", "arma", "viveres", "tesoro" };

struct col asignarPosicionElementos(void)
{
    struct col c;
    unsigned long long usadas = 0;
    for (int k = 0; k < 24;) {
        int p = 2 + rand() % 49;
        if (usadas >> p & 1) continue;
        usadas |= 1ULL << p;
        c.v[k % 3][k / 3] = p;
        k++;
    }
    return c;
}
int LanzarDado(void) { return 1 + rand() % 6; }
int generarEstado(void) { return ~(rand() % 3); } /* ~0=-1 ~1=-2 ~2=-3 */
void mostrarElemento(int posicion, struct col *c)
{
    int t = 0;
    for (int k = 0; k < 24; k++)
        if (c->v[k % 3][k / 3] == posicion) t = k % 3 + 1;
    printf(" :: ve %s", obj[t]);
}
int recogerElemento(int estado, int posicion, struct col *c)
{
    for (int k = 0; k < 8; k++)
        if (c->v[~estado][k] == posicion) { c->v[~estado][k] = 0; return -estado; }
    return 0;
}
void mostrarMensaje(struct jug *j)
{
    static const char *e[] = { "fortaleza", "hambre", "superheroe" };
    printf(" :: pos=%02d (%s)\033[0m\n", j->pos, e[~j->est]);
}
double calcularRiqueza(int armas, int viveres, int tesoros)
{
    return (armas / 2. + 1) * 100 + .5 * viveres + tesoros;
}

int main(void)
{
    struct jug verde = { "\033[32m", "VERDE", 1, -1, {0}, 0 }, lila = { "\033[35m", "LILA", 1, -1, {0}, 0 };
    struct jug *yo = &verde, *el = &lila, *aux;
    enum fase f = TIRAR;
    int d, r;

    srand(time(NULL) ^ getpid());
    struct col c = asignarPosicionElementos();
    puts("<< VERDE contra LILA, los dos salen de la casilla 1 >>");

    while (f != FINAL) switch (f) {
    case TIRAR:
        d = LanzarDado();
        printf("%s%-5s :: dado=%d", yo->color, yo->nombre, d);
        if (yo->pos + d > 50) { printf(" :: quieto"); f = INFORMAR; }
        else { yo->pos += d; printf(" :: avanza"); f = REVISAR; }
        break;
    case REVISAR:
        yo->est = generarEstado();
        f = (el->huella >> yo->pos & 1) ? CHOQUE : (yo->huella >> yo->pos & 1) ? INFORMAR : EXPLORAR;
        break;
    case CHOQUE:
        if (yo->n[3]) { yo->n[3]--; printf(" :: choque, cede un tesoro"); }
        else { yo->pos = yo->pos > 10 ? yo->pos - 10 : 1; printf(" :: choque, retrocede"); }
        f = INFORMAR;
        break;
    case EXPLORAR:
        yo->huella |= 1ULL << yo->pos;
        mostrarElemento(yo->pos, &c);
        if ((r = recogerElemento(yo->est, yo->pos, &c))) { yo->n[r]++; printf(" :: recoge %s", obj[r]); }
        f = INFORMAR;
        break;
    case INFORMAR:
        mostrarMensaje(yo);
        f = yo->pos == 50 ? FINAL : TIRAR;
        aux = yo; yo = el; el = aux;
        break;
    default:
        break;
    }

    double a = calcularRiqueza(verde.n[1], verde.n[2], verde.n[3]);
    double b = calcularRiqueza(lila.n[1], lila.n[2], lila.n[3]);
    printf("<< riqueza VERDE=%g LILA=%g >>\n", a, b);
    printf("<< %s >>\n", a > b ? "gana VERDE" : b > a ? "gana LILA" : "empate");
    return 0;
}
