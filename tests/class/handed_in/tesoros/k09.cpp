#include <iostream>
#include <vector>
#include <string>
#include <algorithm>
#include <random>
using namespace std;

typedef vector<vector<int>> Coleccion;
mt19937 motor(random_device{}());

class Jugador {
public:
    string nombre;
    int posicion = 1;
    int estado = 0;
    int armas = 0, viveres = 0, tesoros = 0;
    vector<int> recorrido;
};

bool esta(const vector<int>& v, int x) { return find(v.begin(), v.end(), x) != v.end(); }

Coleccion asignarPosicionElementos() {
    vector<int> c;
    for (int i = 2; i <= 50; i++) c.push_back(i);
    shuffle(c.begin(), c.end(), motor);
    Coleccion col(3);
    for (int i = 0; i < 24; i++) col[i % 3].push_back(c[i]);
    return col;
}

int LanzarDado() { return motor() % 6 + 1; }

int generarEstado() { return -(int)(motor() % 3 + 1); }

void mostrarElemento(int posicion, const Coleccion& col) {
    if (esta(col[0], posicion)) cout << "   la casilla contiene armas\n";
    else if (esta(col[1], posicion)) cout << "   la casilla contiene viveres\n";
    else if (esta(col[2], posicion)) cout << "   la casilla contiene tesoros\n";
    else cout << "   la casilla esta vacia\n";
}

int recogerElemento(int estado, int posicion, Coleccion& col) {
    for (int k = 1; k <= 3; k++) {
        if (estado == -k && esta(col[k - 1], posicion)) {
            replace(col[k - 1].begin(), col[k - 1].end(), posicion, 0);
            return k;
        }
    }
    return 0;
}

void mostrarMensaje(const Jugador& j) {
    string e = j.estado == -1 ? "fortaleza" : j.estado == -2 ? "hambre" : "super-heroe";
    cout << "   posicion = " << j.posicion << ", estado = " << e << "\n";
}

double calcularRiqueza(int armas, int viveres, int tesoros) {
    return (armas * 0.5 + 1) * 100 + 0.5 * viveres + tesoros;
}

void jugarTurno(Jugador& j, Jugador& rival, Coleccion& col) {
    int dado = LanzarDado();
    int estado = j.estado;
    cout << "Turno: " << j.nombre << "\n   dado = " << dado << "\n";
    if (j.posicion + dado > 50) {
        cout << "   no se mueve, se pasaria del final\n";
        mostrarMensaje(j);
        return;
    }
    j.posicion += dado;
    j.estado = generarEstado();
    if (esta(rival.recorrido, j.posicion)) {
        if (j.tesoros > 0) {
            j.tesoros--;
            cout << "   avanza a una casilla visitada y sacrifica un tesoro\n";
        } else {
            j.posicion = max(j.posicion - 10, 1);
            cout << "   retrocede por caer en una casilla visitada\n";
        }
        mostrarMensaje(j);
        return;
    }
    cout << "   avanza\n";
    j.recorrido.push_back(j.posicion);
    mostrarMensaje(j);
    mostrarElemento(j.posicion, col);
    int r = recogerElemento(estado, j.posicion, col);
    if (r == 1) { j.armas++; cout << "   recoge armas\n"; }
    else if (r == 2) { j.viveres++; cout << "   recoge viveres\n"; }
    else if (r == 3) { j.tesoros++; cout << "   recoge tesoros\n"; }
}

int main() {
    Coleccion col = asignarPosicionElementos();
    Jugador a, b;
    a.nombre = "J1";
    b.nombre = "J2";
    a.estado = generarEstado();
    b.estado = generarEstado();
    while (a.posicion != 50 && b.posicion != 50) {
        jugarTurno(a, b, col);
        if (a.posicion != 50) jugarTurno(b, a, col);
    }
    double ra = calcularRiqueza(a.armas, a.viveres, a.tesoros);
    double rb = calcularRiqueza(b.armas, b.viveres, b.tesoros);
    cout << "\nRiqueza J1: " << ra << "\nRiqueza J2: " << rb << "\n";
    if (ra == rb) cout << "Resultado: empate\n";
    else cout << "Ganador: " << (ra > rb ? a.nombre : b.nombre) << "\n";
}
