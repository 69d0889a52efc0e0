#include <stdio.h>
#include <stdlib.h>
#include <time.h>
struct items { int at[3][8]; };
struct player { char name[32]; int cell, state, own[4], seen[51]; } pl[2];
const char *thing[] = {"nothing", "weapons", "supplies", "treasure"};

struct items asignarPosicionElementos(void) {
    struct items it;
    long long taken = 0;
    for (int n = 0; n < 24;) {
        int c = rand() % 48 + 2;
        if (taken >> c & 1) continue;
        taken |= 1LL << c;
        it.at[n % 3][n / 3] = c;
        n++;
    }
    return it;
}
int LanzarDado(void) { return rand() % 6 + 1; }
int generarEstado(void) { return -(rand() % 3) - 1; }
void mostrarElemento(int cell, struct items *it) {
    int k = 0;
    for (int n = 0; n < 24; n++)
        if (it->at[n % 3][n / 3] == cell) k = n % 3 + 1;
    printf("  cell has %s\n", thing[k]);
}
int recogerElemento(int state, int cell, struct items *it) {
    int *row = it->at[-state - 1];
    for (int n = 0; n < 8; n++)
        if (row[n] == cell) { row[n] = 0; return -state; }
    return 0;
}
void mostrarMensaje(struct player *p) {
    const char *s[] = {"", "strong", "hungry", "superhero"};
    printf("  %s: position %d, state %s\n", p->name, p->cell, s[-p->state]);
}
double calcularRiqueza(int w, int s, int t) { return (w / 2.0 + 1) * 100 + s * 0.5 + t; }

void step(struct player *me, struct player *foe, struct items *it) {
    int die = LanzarDado(), got;
    char ans[16] = "n";
    printf("%s's turn - die shows %d\n", me->name, die);
    me->state = generarEstado();
    if (me->cell + die > 50) { puts("  overshoots, stays"); return; }
    me->cell += die;
    printf("  forward to %d\n", me->cell);
    if (foe->seen[me->cell]) {
        if (me->own[3]) { printf("  visited! give up a treasure (y/n)? "); scanf("%15s", ans); }
        if (ans[0] == 'y' || ans[0] == 'Y') { me->own[3]--; puts("  treasure lost, no retreat"); }
        else {
            me->cell = me->cell > 10 ? me->cell - 10 : 1;
            printf("  back to %d\n", me->cell);
        }
        return;
    }
    me->seen[me->cell] = 1;
    mostrarElemento(me->cell, it);
    got = recogerElemento(me->state, me->cell, it);
    if (got) { me->own[got]++; printf("  takes the %s\n", thing[got]); }
}
int main(void) {
    double w[2];
    int i;
    srand(time(NULL));
    struct items it = asignarPosicionElementos();
    for (i = 0; i < 2; i++) { printf("Nickname #%d: ", i + 1); scanf("%31s", pl[i].name); pl[i].cell = 1; }
    for (i = 0; pl[0].cell != 50 && pl[1].cell != 50; i ^= 1) {
        step(&pl[i], &pl[i ^ 1], &it);
        mostrarMensaje(&pl[i]);
    }
    puts("GAME OVER");
    for (i = 0; i < 2; i++) {
        w[i] = calcularRiqueza(pl[i].own[1], pl[i].own[2], pl[i].own[3]);
        printf("%s is worth %.1f\n", pl[i].name, w[i]);
    }
    if (w[0] == w[1]) puts("Tie game");
    else printf("Winner: %s\n", pl[w[1] > w[0]].name);
    return 0;
}
