/* Acumula tesoros. Decidi que un objeto que sigue en el suelo se puede
   recoger aunque alguien ya haya pasado, y que los 10 metros se cuentan
   desde donde estaba parado el jugador. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>

struct jugador { int id, pos, estado, obj[3], paso[51]; };

void asignarPosicionElementos(int c[3][8])
{
    int usado[51] = {0}, n = 0;
    while (n < 24) {
        int p = rand() % 49 + 2;
        if (!usado[p]) { usado[p] = 1; c[n % 3][n / 3] = p; n++; }
    }
}
int LanzarDado(void) { return (int)(6.0 * rand() / (RAND_MAX + 1.0)) + 1; }
int generarEstado(void) { int e[3] = {-1, -2, -3}; return e[rand() % 3]; }
int mostrarElemento(int p, int c[3][8])
{
    int t = 0, i;
    for (i = 0; i < 24; i++) if (c[i / 8][i % 8] == p) t = i / 8 + 1;
    switch (t) {
        case 1: puts("Hay armas"); break;
        case 2: puts("Hay viveres"); break;
        case 3: puts("Hay tesoros"); break;
        default: puts("No hay nada");
    }
    return t;
}
int recogerElemento(int e, int p, int c[3][8])
{
    int i;
    for (i = 0; i < 8; i++) if (c[abs(e) - 1][i] == p) { c[abs(e) - 1][i] = -1; return abs(e); }
    return 0;
}
void mostrarMensaje(struct jugador j) { printf("Estado %d, posicion %d\n", j.estado, j.pos); }
double calcularRiqueza(int a, int v, int t) { return 50.0 * a + 100 + 0.5 * v + t; }

int main()
{
    struct jugador uno = {1, 1}, dos = {2, 1}, *j = &uno, *o = &dos, *aux;
    int c[3][8], d, p, t, r;
    double a, b;
    srand(time(0));
    asignarPosicionElementos(c);
    do {
        printf("\nJugador %d: presione una tecla para tirar\n", j->id);
        getch();
        d = LanzarDado();
        p = j->pos + d;
        printf("Dado: %d\n", d);
        if (p > 50) printf("Necesita el numero exacto\n@recreo %d,%d,%d,,\n", j->id, d, j->pos);
        else {
            if (o->paso[p]) {
                r = 'n';
                if (j->obj[2] > 0) { printf("Usar un tesoro (s/n)? "); r = getche(); puts(""); }
                if (r == 's' || r == 'S') j->obj[2]--;
                else p = j->pos > 10 ? j->pos - 10 : 1;
            }
            puts(p > j->pos ? "Avanza" : "Retrocede");
            j->pos = p; j->paso[p] = 1; j->estado = generarEstado();
            mostrarMensaje(*j);
            t = mostrarElemento(p, c);
            if ((r = recogerElemento(j->estado, p, c))) j->obj[r - 1]++;
            printf("@recreo %d,%d,%d,%d,%d,%d\n", j->id, d, p, j->estado, t, r);
        }
        aux = j; j = o; o = aux;
    } while (o->pos != 50);
    a = calcularRiqueza(uno.obj[0], uno.obj[1], uno.obj[2]);
    b = calcularRiqueza(dos.obj[0], dos.obj[1], dos.obj[2]);
    printf("Riqueza J1 %.1f\nRiqueza J2 %.1f\n", a, b);
    if (a == b) puts("Empate\n@recreo draw");
    else printf("Gana J%d\n@recreo winner %d\n", a > b ? 1 : 2, a > b ? 1 : 2);
    getch();
    return 0;
}
