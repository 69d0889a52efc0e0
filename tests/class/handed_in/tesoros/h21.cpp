#include <iostream>
#include <map>
#include <list>
#include <cstdlib>
#include <ctime>
using namespace std;

enum { ARMA = 1, VIVER, TESORO };
typedef map<int, list<int> > Coleccion;

struct Minero {
    string casco;
    int metro, estado;
    map<int, int> saco;
    Minero *rival;
};
map<int, Minero *> bandera;

int buscar(int p, Coleccion &c) {
    for (auto &par : c)
        for (int x : par.second)
            if (x == p) return par.first;
    return 0;
}
Coleccion asignarPosicionElementos() {
    Coleccion c;
    for (int t = ARMA; t <= TESORO; t++)
        while (c[t].size() < 8) {
            int p = 50 - rand() % 49;
            if (buscar(p, c) == 0) c[t].push_back(p);
        }
    return c;
}
int LanzarDado() { return 6 - rand() % 6; }
int generarEstado() { return rand() % 3 - 3; }
void mostrarElemento(int p, Coleccion &c) {
    const char *t[] = {"pura piedra", "un arma", "viveres", "un tesoro"};
    cout << "  alumbra y ve " << t[buscar(p, c)] << endl;
}
int recogerElemento(int estado, int p, Coleccion &c) {
    if (buscar(p, c) != -estado) return 0;
    c[-estado].remove(p);
    return -estado;
}
void mostrarMensaje(Minero *m) {
    const char *e[] = {"super-heroe", "hambre", "fortaleza"};
    cout << "  " << m->casco << " @ " << m->metro << " m, estado " << e[m->estado + 3] << endl;
}
double calcularRiqueza(int a, int v, int t) {
    double parte1 = (a / 2.0 + 1) * 100;
    double parte2 = 0.5 * v;
    return parte1 + parte2 + t;
}
string preguntar(string q) {
    string s;
    cout << q;
    getline(cin, s);
    return s;
}
int main() {
    srand((unsigned)time(0));
    string r;
    do {
        Minero x = {"Blanco", 1, -1}, y = {"Naranja", 1, -1};
        x.rival = &y; y.rival = &x;
        bandera.clear();
        Coleccion c = asignarPosicionElementos();
        cout << "LA MINA - casco Blanco vs casco Naranja\n";
        for (Minero *m = &x; m->rival->metro != 50; m = m->rival) {
            preguntar("Turno de " + m->casco + " >> ");
            int d = LanzarDado(), p = m->metro + d;
            cout << "  dado [" << d << "]" << endl;
            m->estado = generarEstado();
            if (p > 50) cout << "  no hay tanto tunel, espera" << endl;
            else if (bandera[p] == m->rival) {
                cout << "  bandera rival a los " << p << " m" << endl;
                r = m->saco[TESORO] ? preguntar("  soltar tesoro? s/n >> ") : "n";
                if (r == "s" || r == "S") { m->saco[TESORO]--; m->metro = p; cout << "  avanza con un tesoro menos" << endl; }
                else { m->metro = max(1, p - 10); cout << "  retrocede" << endl; }
            } else {
                bandera[m->metro = p] = m;
                cout << "  avanza" << endl;
                mostrarElemento(p, c);
                int t = recogerElemento(m->estado, p, c);
                if (t) { m->saco[t]++; cout << "  lo recoge" << endl; }
            }
            mostrarMensaje(m);
        }
        double a = calcularRiqueza(x.saco[ARMA], x.saco[VIVER], x.saco[TESORO]);
        double b = calcularRiqueza(y.saco[ARMA], y.saco[VIVER], y.saco[TESORO]);
        cout << "Riquezas: Blanco " << a << " - Naranja " << b << endl;
        cout << (a == b ? "Quedan empatados" : a > b ? "Gana Blanco" : "Gana Naranja") << endl;
        r = preguntar("Revancha? s/n >> ");
    } while (r == "s" || r == "S");
}
