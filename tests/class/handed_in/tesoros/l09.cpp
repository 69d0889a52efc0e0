#include <iostream>
#include <iomanip>
#include <set>
#include <array>
#include <random>
#include <string>
using namespace std;

typedef array<set<int>, 3> Coleccion;
mt19937 motor(random_device{}());

class Explorador {
public:
    int id, casilla = 1, estado = -1;
    int mochila[4] = {0, 0, 0, 0};
    set<int> recorrido;
};

int azar(int a, int b) { return uniform_int_distribution<int>(a, b)(motor); }

Coleccion asignarPosicionElementos() {
    Coleccion c;
    set<int> usadas;
    for (auto &lista : c)
        while (lista.size() < 8) {
            int p = azar(2, 50);
            if (usadas.insert(p).second) lista.insert(p);
        }
    return c;
}

int LanzarDado() { return azar(1, 6); }
int generarEstado() { return azar(-3, -1); }

void mostrarElemento(int posicion, const Coleccion &c) {
    string s = "vacia";
    if (c[0].count(posicion)) s = "armas (1)";
    if (c[1].count(posicion)) s = "viveres (2)";
    if (c[2].count(posicion)) s = "tesoros (3)";
    cout << "[Casilla]    " << s << "\n";
}

int recogerElemento(int estado, int posicion, Coleccion &c) {
    return c[-estado - 1].erase(posicion) ? -estado : 0;
}

void mostrarMensaje(const Explorador &j) {
    string n[] = {"", "fortaleza", "hambre", "super-heroe"};
    cout << "[Posicion]   " << j.casilla << "/50\n";
    cout << "[Estado]     " << n[-j.estado] << " (" << j.estado << ")\n";
}

double calcularRiqueza(int armas, int viveres, int tesoros) {
    return (armas * 0.5 + 1) * 100 + 0.5 * viveres + tesoros;
}

void partida() {
    Coleccion c = asignarPosicionElementos();
    Explorador e[2];
    e[0].id = 1;
    e[1].id = 2;
    for (int k = 0; e[0].casilla != 50 && e[1].casilla != 50; k++) {
        Explorador &j = e[k % 2], &otro = e[(k + 1) % 2];
        int d = LanzarDado();
        cout << "\n[Turno]      Jugador " << j.id << "\n[Dado]       " << d << "\n";
        if (j.casilla + d > 50) {
            cout << "[Movimiento] ninguno, excede la meta\n";
            mostrarMensaje(j);
            continue;
        }
        j.casilla += d;
        j.estado = generarEstado();
        bool ajena = otro.recorrido.count(j.casilla);
        int paga = 0;
        if (ajena && j.mochila[3] > 0) {
            cout << "Casilla del rival. Sacrificar un tesoro? (1 = si, 0 = no): ";
            cin >> paga;
        }
        if (!ajena) cout << "[Movimiento] avanza\n";
        else if (paga == 1) {
            j.mochila[3]--;
            cout << "[Movimiento] avanza (sacrifica un tesoro)\n";
        } else {
            j.casilla = max(1, j.casilla - 10);
            cout << "[Movimiento] retrocede\n";
        }
        j.recorrido.insert(j.casilla);
        mostrarMensaje(j);
        if (!ajena) {
            mostrarElemento(j.casilla, c);
            j.mochila[recogerElemento(j.estado, j.casilla, c)]++;
        }
        cout << "[Mochila]    A:" << j.mochila[1] << " V:" << j.mochila[2] << " T:" << j.mochila[3] << "\n";
    }
    double r[2];
    cout << "\n" << setw(10) << "JUGADOR" << setw(8) << "ARMAS" << setw(9) << "VIVERES" << setw(9) << "TESOROS" << setw(10) << "RIQUEZA" << "\n";
    for (int i = 0; i < 2; i++) {
        int *m = e[i].mochila;
        r[i] = calcularRiqueza(m[1], m[2], m[3]);
        cout << setw(10) << i + 1 << setw(8) << m[1] << setw(9) << m[2] << setw(9) << m[3] << setw(10) << fixed << setprecision(1) << r[i] << "\n";
    }
    if (r[0] == r[1]) cout << "Resultado: empate\n";
    else cout << "Resultado: gana el Jugador " << (r[0] > r[1] ? 1 : 2) << "\n";
}

int main() {
    int op = 0;
    while (op != 3) {
        cout << "\n=== ACUMULA-TESOROS ===\n1. Jugar\n2. Instrucciones\n3. Salir\nOpcion: ";
        if (!(cin >> op)) break;
        if (op == 1) partida();
        else if (op == 2) cout << "Lance el dado, recoja elementos y llegue exacto a la casilla 50. Gana el mas rico.\n";
        else if (op != 3) cout << "Opcion no valida\n";
    }
    return 0;
}
