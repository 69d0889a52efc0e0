#include <iostream>
#include <array>
#include <vector>
#include <algorithm>
#include <random>
#include <conio.h>
#include <windows.h>
using namespace std;
using Col = array<vector<int>,3>;
mt19937 azar(random_device{}());
class Ficha { public: string color; int donde=1, estado=-1; int tiene[4]={}; };
Ficha *piso[51];

Col asignarPosicionElementos() {
    vector<int> v(49);
    for (int i = 0; i < 49; i++) v[i] = i + 2;
    shuffle(v.begin(), v.end(), azar);
    Col c;
    for (int i = 0; i < 3; i++) c[i].assign(v.begin() + 8*i, v.begin() + 8*i + 8);
    return c;
}
int LanzarDado() { return azar() % 6 + 1; }
int generarEstado() { return -int(azar() % 3) - 1; }
const char *NOM[] = {"Arma", "Viveres", "Tesoro"};
void mostrarElemento(int p, const Col &c) {
    for (int i = 0; i < 3; i++)
        if (count(c[i].begin(), c[i].end(), p)) { cout << "  Hay algo: " << NOM[i] << "\n"; return; }
    cout << "  Casilla pelada\n";
}
int recogerElemento(int e, int p, Col &c) {
    auto &v = c[-1 - e];
    auto it = find(v.begin(), v.end(), p);
    if (it == v.end()) return 0;
    v.erase(it);
    return -e;
}
void mostrarMensaje(const Ficha &f) {
    const char *E[] = {"fortaleza", "hambre", "super-heroe"};
    cout << "  " << f.color << " @ " << f.donde << " m, modo " << E[-1 - f.estado] << endl;
}
double calcularRiqueza(int a, int v, int t) { return 100 * (a * 0.5 + 1) + 0.5 * v + t; }

int main() {
    int sel = 0, k;
    do {
        system("cls");
        cout << "A C U M U L A   T E S O R O S\n(flechas y Enter)\n\n";
        cout << (sel ? "  " : "> ") << "Empezar\n" << (sel ? "> " : "  ") << "Salir" << endl;
        k = getch();
        if (k == 224 || k == 0) { int f = getch(); if (f == 72) sel = 0; if (f == 80) sel = 1; }
    } while (k != 13 && k != 10);
    if (sel) return 0;
    Ficha v, a;
    v.color = "VERDE"; a.color = "AMARILLO";
    Col c = asignarPosicionElementos();
    for (Ficha *f = &v; v.donde != 50 && a.donde != 50; f = f == &v ? &a : &v) {
        int d = LanzarDado();
        cout << "\n\033[" << (f == &v ? 32 : 33) << "mVa " << f->color << "\033[0m  dado [" << d << "]\n";
        f->estado = generarEstado();
        if (d > 50 - f->donde) cout << "  Le sobra, no camina\n";
        else {
            int n = f->donde += d;
            cout << "  Adelante --> " << n << "\n";
            if (piso[n] && piso[n] != f) {
                if (f->tiene[3] > 0) { f->tiene[3]--; cout << "  Pisada por el otro, tira un tesoro\n"; }
                else { f->donde = max(n - 10, 1); cout << "  Pisada por el otro, atras <-- " << f->donde << "\n"; }
            } else {
                piso[n] = f;
                mostrarElemento(n, c);
                if (int t = recogerElemento(f->estado, n, c)) { f->tiene[t]++; cout << "  Guarda " << NOM[t-1] << "\n"; }
            }
        }
        mostrarMensaje(*f);
        Sleep(150);
    }
    double rv = calcularRiqueza(v.tiene[1], v.tiene[2], v.tiene[3]);
    double ra = calcularRiqueza(a.tiene[1], a.tiene[2], a.tiene[3]);
    cout << "\nRIQUEZA FINAL\nVERDE " << rv << "\nAMARILLO " << ra << "\n";
    if (rv == ra) cout << "Tablas\n";
    else cout << "Campeon: " << (rv > ra ? v.color : a.color) << "\n";
}
