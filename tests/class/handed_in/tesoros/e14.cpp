#include <iostream>
#include <array>
#include <cstdlib>
#include <ctime>
#include <conio.h>
using namespace std;
using Mapa = array<array<int, 8>, 3>;

class Corredor {
public:
    int num, x = 1, est = -1, obj[4] = {0, 0, 0, 0};
};
int primero[51];

bool repetido(Mapa &m, int p) {
    for (auto &f : m) for (int q : f) if (q == p) return true;
    return false;
}
Mapa asignarPosicionElementos() {
    Mapa m = {};
    for (auto &f : m)
        for (int &q : f) {
            int p;
            do p = rand() % 49 + 2; while (repetido(m, p));
            q = p;
        }
    return m;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return -(1 + rand() % 3); }
void mostrarElemento(int p, Mapa &m) {
    const char *n[] = {"Armas", "Viveres", "Tesoro"};
    for (int i = 0; i < 3; i++)
        for (int q : m[i]) if (q == p) { cout << " * " << n[i] << " a la vista\n"; return; }
    cout << " * Nada a la vista\n";
}
int recogerElemento(int e, int p, Mapa &m) {
    for (int &q : m[-e - 1]) if (q == p) { q = 0; return -e; }
    return 0;
}
void mostrarMensaje(Corredor c) {
    cout << " * Corredor " << c.num << " a los " << c.x << " metros, modo ";
    switch (c.est) {
        case -1: cout << "fortaleza\n"; break;
        case -2: cout << "hambre\n"; break;
        default: cout << "super-heroe\n";
    }
}
float calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + 0.5 * v + t; }

int menu() {
    int sel = 0;
    while (true) {
        system("cls");
        cout << "ACUMULA TESOROS (flechas y Enter)\n";
        cout << (sel == 0 ? " > " : "   ") << "Empezar\n" << (sel == 1 ? " > " : "   ") << "Salir\n";
        int k = getch();
        if (k == 13 || k == 10) return sel;
        if (k == 224 || k == 0) { k = getch(); if (k == 72) sel = 0; if (k == 80) sel = 1; }
    }
}
int main() {
    srand(time(0));
    if (menu() == 1) return 0;
    Mapa m = asignarPosicionElementos();
    Corredor c[2];
    c[0].num = 1; c[1].num = 2;
    for (int i = 0; c[0].x != 50 && c[1].x != 50; i++) {
        Corredor &a = c[i % 2];
        cout << "\n\033[33mTurno del corredor " << a.num << "\033[0m (cualquier tecla)\n";
        getch();
        int d = LanzarDado(), n = a.x + d;
        a.est = generarEstado();
        cout << " * Dado: " << d << "\n";
        if (n > 50) cout << " * No cabe el tiro\n";
        else if (primero[n] == 0 || primero[n] == a.num) {
            primero[n] = a.num;
            a.x = n;
            cout << " * Avanza\n";
            mostrarElemento(n, m);
            int r = recogerElemento(a.est, n, m);
            if (r) { a.obj[r]++; cout << " * Recogido\n"; }
        } else {
            int k = 'n';
            if (a.obj[3]) { cout << " * Ya visitada. Tirar un tesoro? S/N\n"; k = getch(); }
            if (k == 's' || k == 'S') { a.obj[3]--; a.x = n; cout << " * Avanza con un tesoro menos\n"; }
            else { a.x = n < 11 ? 1 : n - 10; cout << " * Retrocede\n"; }
        }
        mostrarMensaje(a);
    }
    float p = calcularRiqueza(c[0].obj[1], c[0].obj[2], c[0].obj[3]);
    float q = calcularRiqueza(c[1].obj[1], c[1].obj[2], c[1].obj[3]);
    cout << "\nCorredor 1: " << p << " de riqueza\nCorredor 2: " << q << " de riqueza\n";
    if (p == q) cout << "Empatados\n";
    else cout << "Gana el corredor " << (p > q ? 1 : 2) << "\n";
}
