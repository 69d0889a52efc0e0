// Acumula-tesoros: toda la partida sale como una tabla, una fila por turno
#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <random>
#include <set>
#include <string>
using namespace std;

using Coleccion = array<set<int>, 3>;
struct Ficha { string color; int casilla, estado; array<int, 4> tiene; };
random_device semilla;
mt19937 azar(semilla());

template <class T> void celda(T x, int ancho) { cout << " " << left << setw(ancho) << x << "|"; }

Coleccion asignarPosicionElementos() {
    array<int, 49> v;
    iota(v.begin(), v.end(), 2);
    shuffle(v.begin(), v.end(), azar);
    Coleccion c;
    for (int i = 0; i < 24; i++) c[i % 3].insert(v[i]);
    return c;
}
int LanzarDado() { return uniform_int_distribution<int>(1, 6)(azar); }
int generarEstado() { return uniform_int_distribution<int>(-3, -1)(azar); }
void mostrarElemento(int p, const Coleccion &c) {
    celda(c[0].count(p) ? "arma" : c[1].count(p) ? "viveres" : c[2].count(p) ? "tesoro" : "-", 8);
}
int recogerElemento(int estado, int p, Coleccion &c) { return c[-estado - 1].erase(p) ? -estado : 0; }
void mostrarMensaje(const Ficha &f) {
    celda(f.casilla, 8);
    celda(f.estado == -1 ? "fortaleza" : f.estado == -2 ? "hambre" : "superheroe", 11);
}
double calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + 0.5 * v + t; }

int main() {
    Ficha f[2] = {{"ROJO", 1, -1, {}}, {"AZUL", 1, -1, {}}};
    set<int> visto[2];
    Coleccion c = asignarPosicionElementos();
    celda("N", 4); celda("Ficha", 6); celda("Dado", 5); celda("Movimiento", 21);
    celda("Casilla", 8); celda("Estado", 11); celda("Hay", 8); celda("Toma", 5);
    cout << "\n" << string(84, '-') << "\n";
    for (int n = 0; f[0].casilla != 50 && f[1].casilla != 50; n++) {
        Ficha &yo = f[n % 2];
        int d = LanzarDado(), p = yo.casilla + d;
        string mov = "avanza";
        bool puede = false;
        if (p > 50) { p = yo.casilla; mov = "espera"; }
        else if (!visto[1 - n % 2].count(p)) { visto[n % 2].insert(p); puede = true; }
        else if (yo.tiene[3] > 0) { yo.tiene[3]--; mov = "avanza (paga tesoro)"; }
        else { p = max(1, p - 10); mov = "retrocede"; }
        yo.casilla = p;
        yo.estado = generarEstado();
        celda(n + 1, 4); celda(yo.color, 6); celda(d, 5); celda(mov, 21);
        mostrarMensaje(yo);
        mostrarElemento(p, c);
        int e = puede ? recogerElemento(yo.estado, p, c) : 0;
        if (e) yo.tiene[e]++;
        celda(e ? "si" : "no", 5);
        cout << "\n";
    }
    cout << "\n";
    celda("Ficha", 6); celda("Armas", 6); celda("Viveres", 8); celda("Tesoros", 8); celda("Riqueza", 8);
    cout << "\n";
    double r[2];
    for (int i = 0; i < 2; i++) {
        r[i] = calcularRiqueza(f[i].tiene[1], f[i].tiene[2], f[i].tiene[3]);
        celda(f[i].color, 6); celda(f[i].tiene[1], 6); celda(f[i].tiene[2], 8); celda(f[i].tiene[3], 8); celda(r[i], 8);
        cout << "\n";
    }
    cout << "\nPrimer lugar: " << (r[0] == r[1] ? "compartido (empate)" : f[r[1] > r[0]].color) << endl;
}
