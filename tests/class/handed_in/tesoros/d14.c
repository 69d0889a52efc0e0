#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>
#define END 50
struct stuff { int at[24]; };
int pos[3] = {0, 1, 1}, state[3], own[3][4], been[END + 1];

/* 0-7 weapons, 8-15 food, 16-23 treasures */
struct stuff asignarPosicionElementos() {
    struct stuff s;
    int i, j;
    for (i = 0; i < 24; i++) {
        s.at[i] = 2 + rand() % (END - 1);
        for (j = 0; j < i; j++)
            if (s.at[j] == s.at[i]) { i--; break; }
    }
    return s;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return -(rand() % 3) - 1; }
void mostrarElemento(int p, struct stuff s) {
    int i;
    for (i = 0; i < 24; i++)
        if (s.at[i] == p) printf("There is %s here.\n", i < 8 ? "a weapon" : i < 16 ? "food" : "a treasure");
}
int recogerElemento(int st, int p, struct stuff s) {
    int i;
    for (i = 0; i < 24; i++)
        if (s.at[i] == p && i / 8 + 1 + st == 0) return i / 8 + 1;
    return 0;
}
void mostrarMensaje(int p) {
    printf("P%d position=%d state=%s\n", p, pos[p], state[p] == -1 ? "strength" : state[p] == -2 ? "hunger" : "superhero");
}
double calcularRiqueza(int w, int f, int t) { return (w / 2.0 + 1) * 100 + 0.5 * f + t; }

int main() {
    int p = 2, d, got;
    char line[40];
    double w1, w2;
    struct stuff s;
    srand(time(NULL));
    s = asignarPosicionElementos();
    printf("TREASURE HALL\nHit Enter to begin");
    fgets(line, 40, stdin);
    while (pos[p] != END) {
        p = p == 1 ? 2 : 1;
        d = LanzarDado();
        state[p] = generarEstado();
        printf("\nP%d's turn, die shows %d\n", p, d);
        if (pos[p] + d > END) puts("Overshoot, stays put.");
        else {
            pos[p] += d;
            puts("Forward.");
            if (!been[pos[p]]) {
                been[pos[p]] = p;
                mostrarElemento(pos[p], s);
                got = recogerElemento(state[p], pos[p], s);
                if (got) { own[p][got]++; puts("Got it!"); }
            } else if (been[pos[p]] != p) {
                line[0] = 'n';
                if (own[p][3]) { printf("Give up a treasure to stay [y/n]? "); fgets(line, 40, stdin); }
                if (line[0] == 'y') own[p][3]--;
                else { puts("Already visited, back 10."); pos[p] = pos[p] > 10 ? pos[p] - 10 : 1; }
            }
        }
        mostrarMensaje(p);
        Sleep(100);
    }
    w1 = calcularRiqueza(own[1][1], own[1][2], own[1][3]);
    w2 = calcularRiqueza(own[2][1], own[2][2], own[2][3]);
    printf("\nP%d reached the end.\nP1 wealth %.1f\nP2 wealth %.1f\n", p, w1, w2);
    puts(w1 > w2 ? "Winner: P1" : w2 > w1 ? "Winner: P2" : "Draw");
    return 0;
}
