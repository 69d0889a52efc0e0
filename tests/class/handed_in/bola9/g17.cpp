#include <iostream>
#include <iomanip>
#include <vector>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

class Bola {
    int dx, dy;
public:
    int etiqueta, x, y, rebotes;
    void impulsar(int a, int b) { dx = a; dy = b; rebotes = 0; }
    void avanzar() {
        if (x + dx < 1 || x + dx > 68)
            dx = -dx;
        else if (y + dy < 1 || y + dy > 18) {
            dy = -dy;
            rebotes++;
        } else {
            x += dx;
            y += dy;
        }
    }
};

class Mesa {
public:
    Bola bolas[9];
    int primera = 0;
    Mesa() {
        for (int i = 0; i < 9; i++) {
            bolas[i].etiqueta = i + 1;
            bolas[i].x = bolas[i].y = -1;
        }
        for (Bola &b : bolas) {
            int x, y;
            do { x = 3 + rand() % 64; y = 2 + rand() % 16; } while (hay(x, y));
            b.x = x; b.y = y;
        }
    }
    int hay(int x, int y) {
        for (int i = primera; i < 9; i++) if (bolas[i].x == x && bolas[i].y == y) return i + 1;
        return 0;
    }
    bool tronera(int x, int y) { return (y == 1 || y == 18) && (x <= 3 || x >= 66 || (x >= 34 && x <= 36)); }
    void dibujar() {
        cout << "\x1b[1;1H+" << string(68, '-') << "+\n";
        for (int y = 1; y <= 18; y++) {
            string s;
            for (int x = 1; x <= 68; x++) s += hay(x, y) ? char('0' + hay(x, y)) : tronera(x, y) ? char(219) : ' ';
            cout << '|' << s << "|\n";
        }
        cout << '+' << string(68, '-') << '+' << endl;
    }
};

int main() {
    srand(time(nullptr));
    cout << "SIMULADOR DE BILLAR\nReglas: flechas para tirar, 3 rebotes como tope, 180 segundos.\n1. Comenzar\n2. Cerrar\n> ";
    int op = 0;
    cin >> op;
    if (op != 1) return 0;
    Mesa m;
    vector<Bola> propias[2];
    int intentos[2] = {0, 0}, j = 0;
    system("cls");
    time_t h = time(nullptr);
    while (m.primera < 9) {
        Bola &b = m.bolas[m.primera];
        m.dibujar();
        cout << "Dispara: jugador " << j + 1 << "  Objetivo: " << b.etiqueta << "  Puntaje " << propias[0].size() << "-" << propias[1].size()
             << "  Restan " << setw(3) << 180 - (time(nullptr) - h) << " s" << endl;
        int k = getch();
        if (k == 224 || k == 0) k = getch();
        if (time(nullptr) - h >= 180) break;
        if (k == 72) b.impulsar(1, -1);
        else if (k == 77) b.impulsar(1, 1);
        else if (k == 80) b.impulsar(-1, 1);
        else if (k == 75) b.impulsar(-1, -1);
        else continue;
        intentos[j]++;
        while (b.rebotes < 3 && !m.tronera(b.x, b.y)) { b.avanzar(); m.dibujar(); Sleep(25); }
        if (m.tronera(b.x, b.y)) { propias[j].push_back(b); m.primera++; }
        j = (j + 1) % 2;
    }
    cout << "\nINFORME FINAL\n" << setw(10) << "Jugador" << setw(14) << "Entronadas" << setw(16) << "No entronadas" << "\n";
    for (j = 0; j < 2; j++) cout << setw(10) << j + 1 << setw(14) << propias[j].size() << setw(16) << intentos[j] - propias[j].size() << "\n";
    if (propias[0].size() == propias[1].size()) cout << "Sin ganador: empate\n";
    else cout << "Ganador -> jugador " << 1 + (propias[1].size() > propias[0].size()) << "\n";
}
