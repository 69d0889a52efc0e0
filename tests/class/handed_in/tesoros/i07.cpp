#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

class Jugador {
public:
    string nombre;
    int casilla, estado, armas, viveres, tesoros;
    vector<bool> recorrido;
    Jugador(string n) : nombre(n), casilla(1), estado(-1), armas(0), viveres(0), tesoros(0), recorrido(51, false) {}
};

int buscar(int p, vector< vector<int> > &col) {
    for (unsigned i = 0; i < col.size(); i++)
        for (unsigned k = 0; k < col[i].size(); k++)
            if (col[i][k] == p) return i + 1;
    return 0;
}

vector< vector<int> > asignarPosicionElementos() {
    vector< vector<int> > col(3);
    for (int i = 0; i < 3; i++) {
        while (col[i].size() < 8) {
            int p = 2 + rand() % 49;
            if (buscar(p, col) == 0) col[i].push_back(p);
        }
    }
    return col;
}

int LanzarDado() {
    return (rand() % 6) + 1;
}

int generarEstado() {
    int posibles[] = {-1, -2, -3};
    return posibles[rand() % 3];
}

void mostrarElemento(int posicion, vector< vector<int> > &col) {
    string n[] = {"nada", "armas", "viveres", "tesoros"};
    cout << "En el metro " << posicion << " hay " << n[buscar(posicion, col)] << endl;
}

int recogerElemento(int estado, int posicion, vector< vector<int> > &col) {
    int t = buscar(posicion, col);
    if (t != -estado) return 0;
    for (int k = 0; k < 8; k++)
        if (col[t - 1][k] == posicion) col[t - 1][k] = 0;
    return t;
}

void mostrarMensaje(Jugador &j) {
    string n[] = {"fortaleza", "hambre", "super-heroe"};
    cout << j.nombre << " queda en el metro " << j.casilla << " y su estado es " << n[-j.estado - 1] << endl;
}

float calcularRiqueza(float armas, float viveres, float tesoros) {
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros;
}

bool jugar(Jugador &j, Jugador &o, vector< vector<int> > &col) {
    cout << endl << ">>> Es el turno de " << j.nombre << endl;
    int dado = LanzarDado();
    cout << "El dado cayo en " << dado << endl;
    j.estado = generarEstado();
    if (j.casilla + dado <= 50) {
        j.casilla += dado;
        if (o.recorrido[j.casilla]) {
            string r = "n";
            if (j.tesoros > 0) {
                cout << "Tu rival ya paso por aqui. Pagar un tesoro (s/n)? ";
                getline(cin, r);
            }
            if (r == "s" || r == "S") {
                j.tesoros--;
                j.recorrido[j.casilla] = true;
                cout << "Pagaste un tesoro, avanzas" << endl;
            } else {
                j.casilla = (j.casilla <= 10) ? 1 : j.casilla - 10;
                cout << "Retrocedes!" << endl;
            }
        } else {
            cout << "Avanzas " << dado << endl;
            j.recorrido[j.casilla] = true;
            mostrarElemento(j.casilla, col);
            int e = recogerElemento(j.estado, j.casilla, col);
            if (e == 1) { j.armas++; cout << "Recogiste armas" << endl; }
            if (e == 2) { j.viveres++; cout << "Recogiste viveres" << endl; }
            if (e == 3) { j.tesoros++; cout << "Recogiste tesoros" << endl; }
        }
    } else cout << "Te pasaste, no te mueves" << endl;
    mostrarMensaje(j);
    return j.casilla == 50;
}

int main() {
    srand(time(0));
    string n1, n2, ganador;
    cout << "Primer jugador: "; getline(cin, n1);
    cout << "Segundo jugador: "; getline(cin, n2);
    Jugador a(n1), b(n2);
    vector< vector<int> > col = asignarPosicionElementos();
    while (true) {
        if (jugar(a, b, col)) { ganador = a.nombre; break; }
        if (jugar(b, a, col)) { ganador = b.nombre; break; }
    }
    cout << endl << "########## RESULTADOS ##########" << endl;
    cout << "Riqueza de " << a.nombre << ": " << calcularRiqueza(a.armas, a.viveres, a.tesoros) << endl;
    cout << "Riqueza de " << b.nombre << ": " << calcularRiqueza(b.armas, b.viveres, b.tesoros) << endl;
    cout << "EL GANADOR ES " << ganador << endl;
    return 0;
}
