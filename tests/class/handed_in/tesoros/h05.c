/* Treasure corridor */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>

typedef struct { int at[3][8]; } Loot;
typedef struct { char tag; int cell, mood, bag[3]; } Hero;
const char *ITEM[] = {"weapon", "food", "treasure"};
const char *MOOD[] = {"strength", "hunger", "superhero"};

int kindAt(int cell, Loot *l) {
    for (int k = 0; k < 24; k++)
        if (l->at[k / 8][k % 8] == cell) return k / 8 + 1;
    return 0;
}
Loot asignarPosicionElementos(void) {
    Loot l = {{{0}}};
    int placed = 0;
    while (placed < 24) {
        int c = 2 + rand() % 48;
        if (!kindAt(c, &l)) { l.at[placed / 8][placed % 8] = c; placed++; }
    }
    return l;
}
int LanzarDado(void) { return rand() % 6 + 1; }
int generarEstado(void) { return -(rand() % 3 + 1); }
void mostrarElemento(int cell, Loot *l) {
    int k = kindAt(cell, l);
    printf("On the floor: %s\n", k ? ITEM[k - 1] : "nothing");
}
int recogerElemento(int mood, int cell, Loot *l) {
    int k = kindAt(cell, l);
    if (k + mood != 0) return 0;
    for (int i = 0; i < 8; i++)
        if (l->at[k - 1][i] == cell) l->at[k - 1][i] = -1;
    return k;
}
void mostrarMensaje(Hero h) { printf("%c is now on cell %d, state: %s\n", h.tag, h.cell, MOOD[-h.mood - 1]); }
double calcularRiqueza(int w, int f, int t) { return 50.0 * w + 100 + f / 2.0 + t; }

int main(void) {
    Hero h[2] = {{'X', 1, -1, {0}}, {'O', 1, -1, {0}}};
    char trail[51] = {0};
    int t = 1;
    srand(time(0));
    Loot loot = asignarPosicionElementos();
    puts("=== TREASURE CORRIDOR ===\nw weapon, f food, t treasure");
    do {
        t = !t;
        Hero *p = &h[t];
        putchar('\n');
        for (int c = 1; c <= 50; c++) putchar(".wft"[kindAt(c, &loot)]);
        printf("\n%*c\n%*c\n", h[0].cell, 'X', h[1].cell, 'O');
        printf("Player %c, hit any key\n", p->tag);
        getch();
        int roll = LanzarDado(), to = p->cell + roll, ok = 0;
        printf("Rolled a %d\n", roll);
        if (to > 50) { to = 100 - to; printf("Too far, bounces off the wall to %d\n", to); }
        else printf("Forward to %d\n", to);
        if (trail[to] && trail[to] != p->tag) {
            int key = 'n';
            printf("%c was here before!\n", trail[to]);
            if (p->bag[2]) { puts("Drop a treasure to stay? [y/n]"); key = getch(); }
            if (key == 'y' || key == 'Y') { p->bag[2]--; puts("Treasure dropped"); }
            else { to -= 10; if (to < 1) to = 1; printf("Goes back to %d\n", to); }
        } else { trail[to] = p->tag; ok = 1; }
        p->cell = to;
        p->mood = generarEstado();
        mostrarMensaje(*p);
        mostrarElemento(to, &loot);
        int got = ok ? recogerElemento(p->mood, to, &loot) : 0;
        if (got) { p->bag[got - 1]++; printf("Picked up: %s\n", ITEM[got - 1]); }
    } while (h[t].cell != 50);
    double w[2];
    puts("\nGAME OVER");
    for (t = 0; t < 2; t++) {
        w[t] = calcularRiqueza(h[t].bag[0], h[t].bag[1], h[t].bag[2]);
        printf("%c: weapons %d, food %d, treasures %d, wealth %.1f\n", h[t].tag, h[t].bag[0], h[t].bag[1], h[t].bag[2], w[t]);
    }
    if (w[0] == w[1]) puts("It's a draw");
    else printf("Player %c wins\n", w[0] > w[1] ? 'X' : 'O');
    return 0;
}
