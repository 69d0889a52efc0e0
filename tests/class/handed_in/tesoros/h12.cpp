#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>
#include <algorithm>
#include <conio.h>
using namespace std;
#define META 50

struct Equipo { const char *nom; int m, e, a, v, t; bool vis[META + 1]; };
Equipo sol = {"SOL", 1}, luna = {"LUNA", 1};
vector<vector<int>> mapa;

vector<vector<int>> asignarPosicionElementos() {
    vector<int> libres;
    vector<vector<int>> r(3);
    for (int i = 2; i <= META; i++) libres.push_back(i);
    for (auto &l : r)
        for (int k = 0; k < 8; k++) {
            int i = rand() % libres.size();
            l.push_back(libres[i]);
            libres.erase(libres.begin() + i);
        }
    return r;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { int e[] = {-1, -2, -3}; return e[rand() % 3]; }
void mostrarElemento(int p, vector<vector<int>> &c) {
    const char *n[] = {"armas", "viveres", "tesoro"}, *s = "vacio";
    for (int i = 0; i < 3; i++) if (count(c[i].begin(), c[i].end(), p)) s = n[i];
    printf("| Contenido : %s\n", s);
}
int recogerElemento(int e, int p, vector<vector<int>> &c) {
    auto it = find(c[-e - 1].begin(), c[-e - 1].end(), p);
    if (it == c[-e - 1].end()) return 0;
    c[-e - 1].erase(it);
    return -e;
}
void mostrarMensaje(Equipo &q) {
    printf("| Posicion  : %d\n| Estado    : %s\n", q.m, q.e == -1 ? "fortaleza" : q.e == -2 ? "hambre" : "super-heroe");
}
double calcularRiqueza(int a, int v, int t) { return (a * 0.5 + 1) * 100 + v * 0.5 + t; }

int menu() {
    int sel = 0, k;
    do {
        system("cls");
        printf("SOL y LUNA en el corredor\n\n%s Jugar\n%s Salir\n\n(flechas y ENTER)\n", sel ? "  " : "->", sel ? "->" : "  ");
        k = getch();
        if (k == 224 || k == 0) { k = getch(); if (k == 72) sel = 0; if (k == 80) sel = 1; }
    } while (k != 13 && k != 10);
    return sel;
}
bool tirar(Equipo &q, Equipo &o) {
    printf("\nEquipo %s: una tecla para tirar\n", q.nom);
    getch();
    int d = LanzarDado(), n = q.m + d;
    bool limpio = false;
    printf("+---------------------------\n| Turno     : %s\n| Dado      : %d\n", q.nom, d);
    if (n > META) { n = q.m; printf("| Accion    : ninguna (sobra)\n"); }
    else if (!o.vis[n]) { q.vis[n] = limpio = true; printf("| Accion    : avanza\n"); }
    else if (q.t) { q.t--; printf("| Accion    : avanza, pierde 1 tesoro por pisar huella\n"); }
    else { printf("| Accion    : retrocede (huella en %d)\n", n); n = max(1, q.m - 10); }
    q.m = n;
    q.e = generarEstado();
    mostrarMensaje(q);
    mostrarElemento(n, mapa);
    if (limpio) {
        int r = recogerElemento(q.e, n, mapa);
        q.a += r == 1; q.v += r == 2; q.t += r == 3;
        if (r) printf("| RECOGIDO\n");
    }
    printf("| Bolsa     : %dA %dV %dT\n+---------------------------\n", q.a, q.v, q.t);
    return n == META;
}
int main() {
    srand(time(0));
    if (menu() == 1) return 0;
    mapa = asignarPosicionElementos();
    while (!tirar(sol, luna) && !tirar(luna, sol));
    double s = calcularRiqueza(sol.a, sol.v, sol.t), l = calcularRiqueza(luna.a, luna.v, luna.t);
    printf("\nRiqueza SOL  $%.2f\nRiqueza LUNA $%.2f\n", s, l);
    if (s == l) printf("Eclipse! es empate\n");
    else printf("Triunfa %s\n", s > l ? "SOL" : "LUNA");
    getch();
}
