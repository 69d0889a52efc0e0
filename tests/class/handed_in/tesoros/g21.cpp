#include <iostream>
#include <map>
#include <list>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
using namespace std;
typedef map<int, list<int> > Mapa;
struct Nave { string nombre; int sector; int modo; map<int,int> carga; };
map<int,string> bandera;
string CARGA[] = {"vacio", "armas", "viveres", "tesoro"};

int tipoEn(int s, Mapa &m) {
    for (auto &par : m) for (int x : par.second) if (x == s) return par.first;
    return 0;
}
Mapa asignarPosicionElementos() {
    Mapa m;
    for (int k = 1; k <= 3; k++)
        while (m[k].size() < 8) {
            int s = 2 + rand() % 49;
            if (tipoEn(s, m) == 0) m[k].push_back(s);
        }
    return m;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return rand() % 3 - 3; }
void mostrarElemento(int s, Mapa &m) { cout << "   Radar: " << CARGA[tipoEn(s, m)] << "\n"; }
int recogerElemento(int modo, int s, Mapa &m) {
    if (tipoEn(s, m) != -modo) return 0;
    m[-modo].remove(s);
    return -modo;
}
void mostrarMensaje(Nave &n) {
    string t[] = {"super-heroe", "hambre", "fortaleza"};
    cout << "   " << n.nombre << " @ casilla " << n.sector << " <" << t[n.modo + 3] << ">\n";
}
double calcularRiqueza(int a, int v, int t) { return 100 * (1 + a / 2.0) + 0.5 * v + t; }

int portada() {
    int sel = 0;
    while (1) {
        system("cls");
        cout << "* . ACUMULA-TESOROS ESPACIAL . *\n" << (sel == 0 ? "> " : "  ") << "Jugar\n"
             << (sel == 1 ? "> " : "  ") << "Salir\n(flechas y Enter)\n";
        int k = getch();
        if (k == 13 || k == 10) return sel;
        if (k == 224 || k == 0) { k = getch(); if (k == 72) sel = 0; if (k == 80) sel = 1; }
    }
}
int main() {
    if (portada() == 1) return 0;
    srand(time(NULL));
    Mapa m = asignarPosicionElementos();
    Nave f[2] = {{"Alfa", 1, -1}, {"Beta", 1, -1}};
    int i = 1;
    do {
        i = (i + 1) % 2;
        Nave &n = f[i];
        cout << "\nTurno de " << n.nombre << " [tecla]\n";
        getch();
        int d = LanzarDado(), s = n.sector + d;
        n.modo = generarEstado();
        cout << "   Dado: " << d << "\n";
        if (s > 50) cout << "   Fuera de rango, no avanza\n";
        else if (bandera[s] == f[1 - i].nombre) {
            cout << "   La casilla " << s << " tiene bandera de " << bandera[s] << "\n";
            if (n.carga[3] > 0) { n.carga[3]--; n.sector = s; cout << "   Expulsa un tesoro y avanza\n"; }
            else { n.sector = max(1, n.sector - 10); cout << "   Retrocede\n"; }
        } else {
            n.sector = s;
            bandera[s] = n.nombre;
            cout << "   Avanza\n";
            mostrarElemento(s, m);
            int k = recogerElemento(n.modo, s, m);
            if (k) { n.carga[k]++; cout << "   Sube a bordo: " << CARGA[k] << "\n"; }
        }
        mostrarMensaje(n);
    } while (f[i].sector != 50);
    double r[2];
    cout << "\nNAVE\tARMAS\tVIVERES\tTESOROS\tRIQUEZA\n";
    for (i = 0; i < 2; i++) {
        r[i] = calcularRiqueza(f[i].carga[1], f[i].carga[2], f[i].carga[3]);
        cout << f[i].nombre << "\t" << f[i].carga[1] << "\t" << f[i].carga[2] << "\t" << f[i].carga[3] << "\t" << r[i] << "\n";
    }
    if (r[0] == r[1]) cout << "Mision empatada\n";
    else cout << "Victoria de " << f[r[0] > r[1] ? 0 : 1].nombre << "\n";
}
