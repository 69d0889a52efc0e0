// Acumula-Tesoros
// Si el dado da de mas, el jugador rebota desde la meta.
#include <algorithm>
#include <iostream>
#include <random>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int META = 50;
typedef vector<vector<int>> Coleccion;

struct Jugador {
    string nombre;
    int posicion = 1;
    int estado = 0;
    int bolsa[4] = {0, 0, 0, 0};
    set<int> visitadas;
};

const string ESTADOS[] = {"", "fortaleza", "hambre", "súper-héroe"};
const string ELEMENTOS[] = {"", "armas", "víveres", "tesoros"};
mt19937 motor(random_device{}());

Coleccion asignarPosicionElementos() {
    vector<int> casillas;
    for (int i = 2; i <= META; i++) casillas.push_back(i);
    shuffle(casillas.begin(), casillas.end(), motor);
    Coleccion c(3);
    for (int i = 0; i < 24; i++) c[i / 8].push_back(casillas[i]);
    return c;
}

int LanzarDado() { return uniform_int_distribution<int>(1, 6)(motor); }

int generarEstado() { return uniform_int_distribution<int>(-3, -1)(motor); }

void mostrarElemento(int posicion, const Coleccion &c) {
    for (int t = 0; t < 3; t++)
        if (count(c[t].begin(), c[t].end(), posicion)) {
            cout << "  La casilla contiene " << ELEMENTOS[t + 1] << ".\n";
            return;
        }
    cout << "  La casilla está vacía.\n";
}

int recogerElemento(int estado, int posicion, Coleccion &c) {
    vector<int> &lista = c[-estado - 1];
    auto it = find(lista.begin(), lista.end(), posicion);
    if (it == lista.end()) return 0;
    lista.erase(it);
    return -estado;
}

void mostrarMensaje(const Jugador &j) {
    cout << "  " << j.nombre << " queda en la casilla " << j.posicion << " (" << ESTADOS[-j.estado] << ").\n";
}

double calcularRiqueza(int armas, int viveres, int tesoros) {
    return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros;
}

void jugarTurno(Jugador &j, const Jugador &rival, Coleccion &c) {
    int dado = LanzarDado();
    cout << "\nJuega " << j.nombre << " y saca un " << dado << ".\n";
    j.posicion += dado;
    if (j.posicion > META) {
        j.posicion = 2 * META - j.posicion;
        cout << "  Se pasa de la meta y rebota hasta la " << j.posicion << ".\n";
    } else {
        cout << "  Avanza hasta la " << j.posicion << ".\n";
    }
    j.estado = generarEstado();

    if (rival.visitadas.count(j.posicion)) {
        char r = 'n';
        if (j.bolsa[3] > 0) {
            cout << "  Ya la visitó el rival. ¿Entregar un tesoro para quedarse? [s/n] ";
            cin >> r;
        }
        if (r == 's' || r == 'S') {
            j.bolsa[3]--;
            cout << "  Entrega un tesoro.\n";
        } else {
            j.posicion = max(1, j.posicion - 10);
            cout << "  Casilla del rival: retrocede.\n";
        }
    } else {
        j.visitadas.insert(j.posicion);
        mostrarElemento(j.posicion, c);
        int tipo = recogerElemento(j.estado, j.posicion, c);
        if (tipo) {
            j.bolsa[tipo]++;
            cout << "  Recoge " << ELEMENTOS[tipo] << ".\n";
        }
    }
    mostrarMensaje(j);
}

int main() {
    Jugador j[2];
    j[0].nombre = "Rojo";
    j[1].nombre = "Azul";
    Coleccion c = asignarPosicionElementos();
    for (int t = 0; j[0].posicion != META && j[1].posicion != META; t = 1 - t)
        jugarTurno(j[t], j[1 - t], c);

    double riqueza[2];
    cout << "\nResultados\n";
    for (int i = 0; i < 2; i++) {
        riqueza[i] = calcularRiqueza(j[i].bolsa[1], j[i].bolsa[2], j[i].bolsa[3]);
        cout << j[i].nombre << ": " << riqueza[i] << " de riqueza\n";
    }
    if (riqueza[0] == riqueza[1]) cout << "Hay empate.\n";
    else cout << "Vence " << j[riqueza[1] > riqueza[0]].nombre << ".\n";
}
