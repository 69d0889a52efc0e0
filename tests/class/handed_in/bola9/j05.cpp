// Bola 9 con clases
#include <iostream>
#include <vector>
#include <string>
#include <ctime>
#include <cstdlib>
#include <conio.h>
#include <windows.h>
using namespace std;

const int ANCHO = 70, ALTO = 20, MAX_REBOTES = 3, TIEMPO = 180;

void cursor(int x, int y) {
    COORD c = {(SHORT)x, (SHORT)y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

class Bola {
public:
    int numero, x, y;
    Bola(int n, int px, int py) : numero(n), x(px), y(py) {}
    void dibujar() const { cursor(x, y); cout << numero; }
    void borrar() const { cursor(x, y); cout << ' '; }
};

class Jugador {
public:
    string nombre;
    vector<Bola> entronadas;
    int fallos;
    Jugador(string n) : nombre(n), fallos(0) {}
    void reporte() const {
        cout << nombre << " -> entronadas: " << entronadas.size()
             << " | no entronadas: " << fallos << "\n";
    }
};

class Mesa {
    vector<Bola> bolas;
public:
    Mesa() {
        while (bolas.size() < 9) {
            int x = 1 + rand() % ANCHO, y = 1 + rand() % ALTO;
            bool sirve = !esTronera(x, y);
            for (const Bola &b : bolas)
                if (b.x == x && b.y == y) sirve = false;
            if (sirve) bolas.push_back(Bola(bolas.size() + 1, x, y));
        }
    }
    bool vacia() const { return bolas.empty(); }
    int siguiente() const { return bolas[0].numero; }
    bool esTronera(int x, int y) const {
        return (y == 1 || y == ALTO) && (x <= 2 || x >= ANCHO - 1 || (x >= 34 && x <= 37));
    }
    void dibujarBolas() const {
        for (int i = (int)bolas.size() - 1; i >= 0; i--) bolas[i].dibujar();
    }
    void dibujar() const {
        for (int y = 0; y <= ALTO + 1; y++) {
            string fila;
            for (int x = 0; x <= ANCHO + 1; x++) {
                bool h = y == 0 || y == ALTO + 1, v = x == 0 || x == ANCHO + 1;
                fila += h && v ? '+' : h ? '-' : v ? '|' : esTronera(x, y) ? (char)219 : ' ';
            }
            cursor(0, y);
            cout << fila;
        }
        dibujarBolas();
    }
    // la bola hace sus tres rebotes y se queda en la banda siguiente
    void disparar(int dx, int dy, Jugador &j) {
        Bola &b = bolas[0];
        int rebotes = 0;
        for (;;) {
            bool lado = b.x + dx < 1 || b.x + dx > ANCHO;
            bool fondo = b.y + dy < 1 || b.y + dy > ALTO;
            if (lado || fondo) {
                if (rebotes == MAX_REBOTES) { j.fallos++; return; }
                rebotes++;
                if (lado) dx = -dx;
                if (fondo) dy = -dy;
            }
            b.borrar();
            b.x += dx;
            b.y += dy;
            if (esTronera(b.x, b.y)) {
                j.entronadas.push_back(b);
                bolas.erase(bolas.begin());
                return;
            }
            dibujarBolas();
            Sleep(15);
        }
    }
};

int main() {
    srand((unsigned)time(nullptr));
    Mesa mesa;
    Jugador jugadores[2] = {Jugador("Jugador A"), Jugador("Jugador B")};
    cout << "BOLA 9\n1) Hasta entronar todas las bolas\n2) Por tiempo (3 minutos)\nModo: ";
    int modo;
    cin >> modo;
    system("cls");
    time_t inicio = time(nullptr);
    int turno = 0;
    while (!mesa.vacia()) {
        mesa.dibujar();
        cursor(0, ALTO + 2);
        cout << "Turno de " << jugadores[turno].nombre << " - bola " << mesa.siguiente() << " - use las flechas";
        int tecla = _getch();
        if (modo == 2 && time(nullptr) - inicio >= TIEMPO) break;
        if (tecla != 0 && tecla != 224) continue;
        tecla = _getch();
        if (tecla != 72 && tecla != 75 && tecla != 77 && tecla != 80) continue;
        mesa.disparar(tecla == 72 || tecla == 77 ? 1 : -1, tecla == 77 || tecla == 80 ? 1 : -1, jugadores[turno]);
        turno = (turno + 1) % 2;
    }
    system("cls");
    cout << "Fin de la partida\n\n";
    jugadores[0].reporte();
    jugadores[1].reporte();
    int d = (int)jugadores[0].entronadas.size() - (int)jugadores[1].entronadas.size();
    if (d == 0) cout << "\nEmpate\n";
    else cout << "\nEl ganador es " << jugadores[d > 0 ? 0 : 1].nombre << "\n";
    return 0;
}
