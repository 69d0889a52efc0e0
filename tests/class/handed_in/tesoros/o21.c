/* Sin ciclos: todo con recursion. Cada lista de casillas es un numero de 64 bits. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

#define BIT(n) (1ULL << (n))
typedef unsigned long long Lista;
typedef struct { Lista de[3]; } Coleccion;
typedef struct { const char *mote; int pos, estado, tiene[4]; Lista pisadas; } Ficha;

const char *OBJ[] = {"nada", "arma", "viveres", "tesoro"};

Lista sortear(int faltan, Lista prohibidas) {
    if (faltan == 0) return 0;
    Lista b = BIT(2 + rand() % 49);
    if (b & prohibidas) return sortear(faltan, prohibidas);
    return b | sortear(faltan - 1, prohibidas | b);
}

Coleccion asignarPosicionElementos(void) {
    Coleccion c;
    c.de[0] = sortear(8, 0);
    c.de[1] = sortear(8, c.de[0]);
    c.de[2] = sortear(8, c.de[0] | c.de[1]);
    return c;
}

int LanzarDado(void) { return rand() % 6 + 1; }
int generarEstado(void) { return ~(rand() % 3); }

void mostrarElemento(int p, Coleccion *c) {
    printf(" ve:%s", OBJ[c->de[0] & BIT(p) ? 1 : c->de[1] & BIT(p) ? 2 : c->de[2] & BIT(p) ? 3 : 0]);
}

int recogerElemento(int e, int p, Coleccion *c) {
    if (!(c->de[~e] & BIT(p))) return 0;
    c->de[~e] ^= BIT(p);
    return -e;
}

void mostrarMensaje(Ficha *f) {
    const char *e[] = {"fortaleza", "hambre", "superheroe"};
    printf(" => #%02d <%s>\n", f->pos, e[~f->estado]);
}

double calcularRiqueza(int a, int v, int t) { return (a / 2. + 1) * 100 + .5 * v + t; }

void jugar(Ficha *f, Ficha *rival, Coleccion *c) {
    int d = LanzarDado(), p = f->pos + d;
    printf("%-4s [%d]", f->mote, d);
    f->estado = generarEstado();
    if (p > 50) { p = 100 - p; printf(" rebota"); }
    else printf(" avanza");
    if (!(rival->pisadas & BIT(p))) {
        f->pisadas |= BIT(p);
        mostrarElemento(p, c);
        int r = recogerElemento(f->estado, p, c);
        if (r) { f->tiene[r]++; printf(" +%s", OBJ[r]); }
    } else if (f->tiene[3] > 0) {
        f->tiene[3]--;
        printf(" pisada! -tesoro");
    } else {
        p = p <= 10 ? 1 : p - 10;
        printf(" pisada! retrocede");
    }
    f->pos = p;
    mostrarMensaje(f);
    if (p != 50) jugar(rival, f, c);
}

int main(void) {
    struct timeval t;
    gettimeofday(&t, NULL);
    srand(t.tv_sec + t.tv_usec);
    Ficha rayo = {"Rayo", 1}, nube = {"Nube", 1};
    Coleccion c = asignarPosicionElementos();
    puts("quien [dado] que paso => #casilla <estado>");
    jugar(&rayo, &nube, &c);
    double a = calcularRiqueza(rayo.tiene[1], rayo.tiene[2], rayo.tiene[3]);
    double b = calcularRiqueza(nube.tiene[1], nube.tiene[2], nube.tiene[3]);
    printf("\nriquezas: Rayo %.1f %c %.1f Nube\n", a, a > b ? '>' : a < b ? '<' : '=', b);
    puts(a > b ? "gana Rayo" : a < b ? "gana Nube" : "tablas");
    return 0;
}
