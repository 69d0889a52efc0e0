// Programacion I - Bola 9 con clases
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <string>
#include <thread>
#include <vector>
#include <conio.h>
using namespace std;

const int ANCHO = 70, ALTO = 20, REBOTES = 3, SEGUNDOS = 180;

struct Bola {
    int numero, x, y;
};

struct Jugador {
    string nombre;
    vector<Bola> entronadas;
    int fallos = 0;
};

class Mesa {
    vector<Bola> bolas;

    int bolaEn(int x, int y) const {
        for (const Bola &b : bolas)
            if (b.x == x && b.y == y) return b.numero;
        return 0;
    }
    static bool esTronera(int x, int y) {
        return (y == 0 || y == ALTO - 1) && (x < 3 || x > ANCHO - 4 || (x > 32 && x < 37));
    }

public:
    Mesa() {
        while (bolas.size() < 9) {
            int x = 2 + rand() % (ANCHO - 4), y = 2 + rand() % (ALTO - 4);
            if (!bolaEn(x, y)) bolas.push_back({(int)bolas.size() + 1, x, y});
        }
    }
    bool vacia() const { return bolas.empty(); }
    Bola sacar() {
        Bola b = bolas.front();
        bolas.erase(bolas.begin());
        return b;
    }
    void dibujar() const {
        string s = "\033[H";
        for (int y = 0; y < ALTO; y++) {
            for (int x = 0; x < ANCHO; x++) {
                if (int n = bolaEn(x, y)) s += to_string(n);
                else if (esTronera(x, y)) s += "█";
                else if (y == 0 || y == ALTO - 1) s += "═";
                else if (x == 0 || x == ANCHO - 1) s += "║";
                else s += " ";
            }
            s += "\n";
        }
        cout << s << flush;
    }
    // La bola llega hasta la banda misma. Devuelve true si cae.
    bool disparar(int dx, int dy) {
        Bola &b = bolas.front();
        // si quedo pegada a una banda sale hacia adentro
        if (b.x == 0) dx = 1;
        if (b.x == ANCHO - 1) dx = -1;
        if (b.y == 0) dy = 1;
        if (b.y == ALTO - 1) dy = -1;
        for (int rebotes = 0; rebotes < REBOTES;) {
            b.x += dx;
            b.y += dy;
            dibujar();
            this_thread::sleep_for(chrono::milliseconds(25));
            if (esTronera(b.x, b.y)) return true;
            if (b.x == 0 || b.x == ANCHO - 1) { dx = -dx; rebotes++; }
            if (b.y == 0 || b.y == ALTO - 1) { dy = -dy; rebotes++; }
        }
        return false;
    }
};

void leerDireccion(int &dx, int &dy) {
    while (true) {
        int c = getch();
        if (c != 0 && c != 224) continue;
        switch (getch()) {
            case 72: dx = 1;  dy = -1; return;
            case 80: dx = -1; dy = 1;  return;
            case 75: dx = -1; dy = -1; return;
            case 77: dx = 1;  dy = 1;  return;
        }
    }
}

void jugar(bool conReloj) {
    Jugador j[2];
    for (int i = 0; i < 2; i++) {
        cout << "Nombre del jugador " << i + 1 << ": ";
        getline(cin >> ws, j[i].nombre);
    }
    Mesa mesa;
    time_t inicio = time(nullptr);
    for (int t = 0; !mesa.vacia(); t = 1 - t) {
        cout << "\033[2J";
        mesa.dibujar();
        cout << j[0].nombre << " [" << j[0].entronadas.size() << "]   "
             << j[1].nombre << " [" << j[1].entronadas.size() << "]\n";
        cout << "Turno: " << j[t].nombre << endl;
        int dx, dy;
        leerDireccion(dx, dy);
        if (conReloj && time(nullptr) - inicio >= SEGUNDOS) break;
        if (mesa.disparar(dx, dy)) j[t].entronadas.push_back(mesa.sacar());
        else j[t].fallos++;
    }
    cout << "\033[2J\033[H" << left << setw(16) << "JUGADOR" << setw(13) << "ENTRONADAS"
         << setw(16) << "NO ENTRONADAS" << "TIROS FALLADOS\n";
    for (Jugador &p : j)
        cout << setw(16) << p.nombre << setw(13) << p.entronadas.size()
             << setw(16) << 9 - p.entronadas.size() << p.fallos << "\n";
    size_t a = j[0].entronadas.size(), b = j[1].entronadas.size();
    if (a == b) cout << "\nQuedaron empatados\n";
    else cout << "\nGanador: " << j[a > b ? 0 : 1].nombre << "\n";
}

int main() {
    srand(time(nullptr));
    string op;
    do {
        cout << "\n===== BOLA 9 =====\n1. Partida completa\n2. Partida contra reloj\n3. Salir\nOpcion: ";
        if (!(cin >> op)) break;
        if (op == "1" || op == "2") jugar(op == "2");
    } while (op != "3");
}
