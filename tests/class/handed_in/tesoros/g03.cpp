#include <iostream>
#include <iomanip>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
typedef vector<vector<int> > Listas;
struct Jug { string id; int p, e, c[4]; bool v[51]; };
Jug A, B;

Listas asignarPosicionElementos() {
    Listas l(3);
    vector<int> quedan;
    for (int i = 2; i <= 50; i++) quedan.push_back(i);
    for (int i = 0; i < 24; i++) {
        int k = rand() % quedan.size();
        l[i % 3].push_back(quedan[k]);
        quedan.erase(quedan.begin() + k);
    }
    return l;
}
int LanzarDado() { return 6 - rand() % 6; }
int generarEstado() { return -1 - rand() % 3; }
void mostrarElemento(int posicion, Listas &l) {
    string s = "-";
    for (int x : l[0]) if (x == posicion) s = "armas";
    for (int x : l[1]) if (x == posicion) s = "viveres";
    for (int x : l[2]) if (x == posicion) s = "tesoro";
    cout << setw(9) << s;
}
int recogerElemento(int estado, int posicion, Listas &l) {
    for (int &x : l[abs(estado) - 1])
        if (x == posicion) { x = -1; return abs(estado); }
    return 0;
}
void mostrarMensaje(Jug &j) {
    cout << setw(5) << j.p << setw(13) << (j.e == -1 ? "fortaleza" : j.e == -2 ? "hambre" : "super-heroe");
}
double calcularRiqueza(int a, int v, int t) { return (a / 2 + 1) * 100 + 0.5 * v + t; }

void fila(int n, Jug &j, Jug &o, Listas &l) {
    int d = LanzarDado();
    string mov = "avanza";
    if (j.p + d > 50) mov = "se pasa";
    else {
        j.p += d;
        if (!o.v[j.p]) j.v[j.p] = true;
        else if (j.c[3] > 0) { j.c[3]--; mov = "avanza(paga)"; }
        else { mov = "retrocede"; j.p -= 10; if (j.p < 1) j.p = 1; }
    }
    j.e = generarEstado();
    cout << setw(4) << n << setw(8) << j.id << setw(5) << d << setw(14) << mov;
    mostrarMensaje(j);
    mostrarElemento(j.p, l);
    int r = mov == "avanza" ? recogerElemento(j.e, j.p, l) : 0;
    if (r > 0) j.c[r]++;
    cout << setw(7) << (r ? "si" : "no") << "   " << j.c[1] << "/" << j.c[2] << "/" << j.c[3] << endl;
}

int main() {
    srand(time(0));
    A.id = "Norte"; B.id = "Sur"; A.p = B.p = 1;
    Listas l = asignarPosicionElementos();
    cout << "Prueba de escritorio del acumula-tesoros\n";
    for (int n = 1; A.p < 50 && B.p < 50; n++) {
        if (n % 20 == 1) cout << "\n   N Jugador Dado    Movimiento  Pos       Estado Elemento Recoge   A/V/T\n";
        if (n % 2) fila(n, A, B, l); else fila(n, B, A, l);
    }
    double ra = calcularRiqueza(A.c[1], A.c[2], A.c[3]), rb = calcularRiqueza(B.c[1], B.c[2], B.c[3]);
    cout << "\nRiqueza de Norte = " << ra << "\nRiqueza de Sur = " << rb << endl;
    if (ra > rb) cout << "Gana Norte\n";
    else if (rb > ra) cout << "Gana Sur\n";
    else cout << "Quedan empatados\n";
}
