#include <iostream>
#include <iomanip>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;
typedef vector<vector<int> > Col;
struct Ficha { string color; int casilla, estado, bolsa[4]; };
string cosa[] = {"-", "arma", "viveres", "tesoro"};
string animo[] = {"", "fortaleza", "hambre", "super-heroe"};

Col asignarPosicionElementos() {
    Col c(3);
    int v[49];
    for (int i = 0; i < 49; i++) v[i] = i + 2;
    for (int i = 48; i > 0; i--) swap(v[i], v[rand() % (i + 1)]);
    for (int i = 0; i < 24; i++) c[i / 8].push_back(v[i]);
    return c;
}
int LanzarDado() { return 1 + rand() % 6; }
int generarEstado() { return -1 - rand() % 3; }
void mostrarElemento(int posicion, Col &c) {
    int t = 0;
    for (int i = 0; i < 3; i++)
        for (int p : c[i]) if (p == posicion) t = i + 1;
    cout << setw(9) << cosa[t];
}
int recogerElemento(int estado, int posicion, Col &c) {
    vector<int> &l = c[-estado - 1];
    for (size_t i = 0; i < l.size(); i++)
        if (l[i] == posicion) { l.erase(l.begin() + i); return -estado; }
    return 0;
}
void mostrarMensaje(Ficha f) { cout << setw(8) << f.casilla << setw(13) << animo[-f.estado]; }
double calcularRiqueza(int armas, int viveres, int tesoros) {
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros;
}

int main() {
    srand(time(0));
    Col c = asignarPosicionElementos();
    Ficha f[2] = {{"Rojo", 1, -1, {0}}, {"Verde", 1, -1, {0}}};
    vector<int> dueno(51, -1);
    cout << "SIMULACION ACUMULA-TESOROS (los dos salen de la 1)\n\n";
    cout << "  N  Ficha Dado        Movimiento Casilla       Estado      Hay   Recoge\n";
    for (int n = 0; f[0].casilla != 50 && f[1].casilla != 50; n++) {
        Ficha &j = f[n % 2];
        int d = LanzarDado(), dest = j.casilla + d;
        string mov = "avanza";
        if (dest > 50) { mov = "espera"; dest = j.casilla; }
        else if (dueno[dest] == 1 - n % 2) {
            if (j.bolsa[3] > 0) { j.bolsa[3]--; mov = "avanza(-1 tesoro)"; }
            else { mov = "retrocede"; dest = dest > 10 ? dest - 10 : 1; }
        } else dueno[dest] = n % 2;
        j.casilla = dest;
        j.estado = generarEstado();
        cout << setw(3) << n + 1 << setw(7) << j.color << setw(5) << d << setw(18) << mov;
        mostrarMensaje(j);
        mostrarElemento(dest, c);
        int r = mov == "avanza" ? recogerElemento(j.estado, dest, c) : 0;
        j.bolsa[r]++;
        cout << setw(9) << cosa[r] << endl;
    }
    double r[2];
    cout << "\n  Ficha  Armas Viveres Tesoros  Riqueza\n";
    for (int i = 0; i < 2; i++) {
        r[i] = calcularRiqueza(f[i].bolsa[1], f[i].bolsa[2], f[i].bolsa[3]);
        cout << setw(7) << f[i].color << setw(7) << f[i].bolsa[1] << setw(8) << f[i].bolsa[2]
             << setw(8) << f[i].bolsa[3] << setw(9) << r[i] << endl;
    }
    if (r[0] == r[1]) cout << "Nadie gana, quedaron iguales\n";
    else cout << "Ganador: " << f[r[1] > r[0]].color << endl;
}
