#include <iostream>
#include <vector>
#include <set>
#include <algorithm>
#include <cstdlib>
#include <ctime>
using namespace std;
typedef vector<vector<int> > Coleccion;
struct Jugador { string nombre; int pos = 1, estado = 0, inv[4] = {0,0,0,0}; set<int> visitadas = {1}; };

Coleccion asignarPosicionElementos() {
    vector<int> v;
    for (int i = 2; i <= 50; i++) v.push_back(i);
    for (int i = 48; i > 0; i--) swap(v[i], v[rand() % (i + 1)]);
    Coleccion c(3);
    for (int i = 0; i < 24; i++) c[i / 8].push_back(v[i]);
    return c;
}
int LanzarDado() { return 1 + rand() % 6; }
int generarEstado() { return rand() % 3 - 3; }
int mostrarElemento(int p, Coleccion c) {
    string n[] = {"un arma", "viveres", "un tesoro"};
    for (int i = 0; i < 3; i++)
        if (count(c[i].begin(), c[i].end(), p)) { cout << "Ves " << n[i] << endl; return i + 1; }
    cout << "No ves nada" << endl;
    return 0;
}
int recogerElemento(int e, int p, Coleccion &c) {
    for (int &x : c[-e - 1])
        if (x == p) { x = 0; return -e; }
    return 0;
}
void mostrarMensaje(Jugador j) { cout << j.nombre << " queda en " << j.pos << " (estado " << j.estado << ")" << endl; }
double calcularRiqueza(int armas, int viveres, int tesoros) { return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros; }

int main() {
    srand((unsigned)time(0));
    Jugador J[2];
    for (int i = 0; i < 2; i++) { cout << "Nombre del jugador " << i + 1 << ": "; getline(cin, J[i].nombre); }
    Coleccion c = asignarPosicionElementos();
    for (int i = 0; i < 3; i++) { cout << "AVT"[i] << ":"; for (int x : c[i]) cout << " " << x; cout << endl; }
    for (int m = 0; m < 1000; m++) {
        Jugador &a = J[m % 2], &b = J[1 - m % 2];
        cout << "\nJuega " << a.nombre << " [ENTER]";
        cin.get();
        int d = LanzarDado(), p = a.pos + d;
        cout << "Dado " << d << endl;
        if (p > 50) { cout << "Te pasaste\n@recreo " << m % 2 + 1 << "," << d << "," << a.pos << ",,\n"; continue; }
        if (b.visitadas.count(p)) {
            char r = 'N';
            if (a.inv[3]) { cout << "Desea soltar un tesoro? S/N "; cin >> r; cin.ignore(80, '\n'); }
            if (toupper(r) == 'S') a.inv[3]--; else p = max(p - 10, 1);
        }
        cout << (p == a.pos + d ? "Avanza" : "Retrocede") << endl;
        a.pos = p;
        a.estado = generarEstado();
        mostrarMensaje(a);
        int e = mostrarElemento(p, c), r = 0;
        if (!a.visitadas.count(p) && !b.visitadas.count(p)) r = recogerElemento(a.estado, p, c);
        if (r) { a.inv[r]++; cout << "Recogido!" << endl; }
        a.visitadas.insert(p);
        cout << "@recreo " << m % 2 + 1 << "," << d << "," << p << "," << a.estado << "," << e << "," << r << ","
             << calcularRiqueza(a.inv[1], a.inv[2], a.inv[3]) << endl;
        if (p == 50) break;
    }
    double R[2];
    for (int i = 0; i < 2; i++) {
        R[i] = calcularRiqueza(J[i].inv[1], J[i].inv[2], J[i].inv[3]);
        cout << J[i].nombre << ": $" << R[i] << endl;
    }
    if (R[0] == R[1]) cout << "Empate\n@recreo draw\n";
    else cout << "Gana " << J[R[1] > R[0]].nombre << "\n@recreo winner " << (R[1] > R[0]) + 1 << endl;
}
