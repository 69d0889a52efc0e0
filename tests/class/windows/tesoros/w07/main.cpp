#include <iostream>
#include <fstream>
#include <set>
#include <array>
#include <time.h>
#include <conio.h>
#include <Windows.h>
using namespace std;
typedef array<set<int>, 3> Mapa;

struct Explorador {
    int id, lugar = 1, estado = -1, tiene[3] = {0, 0, 0};
    set<int> recorrido;
};
string objetos[3] = {"arma", "vivere", "tesoro"};

Mapa asignarPosicionElementos() {
    Mapa m;
    for (auto &s : m)
        while (s.size() < 8) {
            int x = rand() % 49 + 2;
            if (m[0].count(x) + m[1].count(x) + m[2].count(x) == 0) s.insert(x);
        }
    return m;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return (rand() % 3 + 1) * -1; }
void mostrarElemento(int x, Mapa &m) {
    for (int i = 0; i < 3; i++)
        if (m[i].count(x)) cout << "Ves un " << objetos[i] << "\n";
}
int recogerElemento(int e, int x, Mapa &m) { return m[-e - 1].erase(x) ? -e : 0; }
void mostrarMensaje(Explorador &e) {
    string n[3] = {"FORTALEZA", "HAMBRE", "SUPER-HEROE"};
    cout << "Jugador " << e.id << " en casilla " << e.lugar << " [" << n[-e.estado - 1] << "]\n\n";
}
double calcularRiqueza(int a, int v, int t) { return (a * 0.5 + 1) * 100 + v * 0.5 + t; }

bool turno(Explorador &e, Explorador &rival, Mapa &m) {
    cout << "Juega el jugador " << e.id << " (una tecla)\n";
    _getch();
    int d = LanzarDado();
    e.estado = generarEstado();
    cout << "Sacaste " << d << "\n";
    if (e.lugar + d <= 50) {
        e.lugar += d;
        cout << "Avanzas\n";
        if (!rival.recorrido.count(e.lugar)) {
            mostrarElemento(e.lugar, m);
            int o = recogerElemento(e.estado, e.lugar, m);
            if (o) { e.tiene[o - 1]++; Beep(880, 80); cout << "Recogiste un " << objetos[o - 1] << "\n"; }
        } else if (e.tiene[2] > 0) {
            e.tiene[2]--;
            cout << "Sacrificas un tesoro y te quedas\n";
        } else {
            e.lugar = max(1, e.lugar - 10);
            cout << "Retrocedes 10 metros\n";
        }
        e.recorrido.insert(e.lugar);
    } else cout << "Debes caer justo en 50\n";
    mostrarMensaje(e);
    return e.lugar == 50;
}

int main() {
    ifstream f("recursos\\portada.txt");
    if (!f) { cout << "Falta la portada\n"; return 1; }
    cout << f.rdbuf();
    srand(time(0));
    Mapa m = asignarPosicionElementos();
    Explorador a, b;
    a.id = 1; b.id = 2;
    while (!turno(a, b, m) && !turno(b, a, m));
    double x = calcularRiqueza(a.tiene[0], a.tiene[1], a.tiene[2]), y = calcularRiqueza(b.tiene[0], b.tiene[1], b.tiene[2]);
    cout << "Jugador 1 riqueza " << x << "\nJugador 2 riqueza " << y << "\n";
    cout << (x > y ? "Gana el jugador 1" : y > x ? "Gana el jugador 2" : "Empataron") << endl;
    system("pause>NUL");
}
