// BOLA 9 - con panel lateral y repeticion de la jugada (tecla R)
#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
#include <termios.h>
#include <unistd.h>
using namespace std;

struct Punto { int x, y; };
struct Bola { int id; Punto p; };

class Juego {
    vector<Bola> enMesa, premio[2];
    vector<Punto> grabacion;
    int fallas[2] = {0, 0};
    int turno = 0;

    void cursor(int x, int y) { cout << "\033[" << y + 1 << ";" << x + 1 << "H"; }
    bool hueco(Punto p) { return (p.y == 1 || p.y == 20) && (p.x - 1) % 34 < 2; }
    void fondo(Punto p) {
        cursor(p.x, p.y);
        for (auto &b : enMesa)
            if (b.p.x == p.x && b.p.y == p.y && !hueco(p)) {
                cout << "\033[1;" << 31 + b.id % 6 << "m" << b.id << "\033[0m";
                return;
            }
        cout << (hueco(p) ? "█" : " ");
    }
    void panel() {
        for (int j = 0; j < 2; j++) {
            cursor(73, 2 + j * 5); cout << (turno == j ? "> " : "  ") << "J" << j + 1;
            cursor(73, 3 + j * 5); cout << premio[j].size() << " pts";
        }
        cursor(0, 22);
        cout << "Turno de J" << turno + 1 << ". Flechas = tirar, R = ver la repeticion" << flush;
    }
    void repetir() {
        for (Punto p : grabacion) {
            cursor(p.x, p.y); cout << "*" << flush;
            usleep(60000);
            fondo(p);
        }
    }
    void tirar(int dx, int dy) {
        Punto &p = enMesa[0].p;
        grabacion.clear();
        for (int rebotes = 0; !hueco(p);) {
            int ax = dx, ay = dy;
            if (p.x + dx == 0 || p.x + dx == 71) dx = -dx;
            if (p.y + dy == 0 || p.y + dy == 21) dy = -dy;
            if (ax != dx || ay != dy) rebotes++;
            if (rebotes == 3) break;
            Punto viejo = p;
            p.x += dx; p.y += dy;
            fondo(viejo); fondo(p);
            cout << flush;
            grabacion.push_back(p);
            usleep(25000);
        }
        if (hueco(p)) { premio[turno].push_back(enMesa[0]); enMesa.erase(enMesa.begin()); }
        else fallas[turno]++;
        turno = (turno + 1) % 2;
    }
public:
    Juego() {
        while (enMesa.size() < 9) {
            Punto p = {2 + rand() % 68, 2 + rand() % 18};
            int cerca = 0;
            for (auto &b : enMesa) cerca += abs(b.p.x - p.x) < 2 && abs(b.p.y - p.y) < 2;
            if (!cerca) enMesa.push_back({(int)enMesa.size() + 1, p});
        }
    }
    void jugar() {
        cout << "\033[2J";
        for (int y = 0; y < 22; y++)
            for (int x = 0; x < 72; x++)
                if (y % 21 == 0) { cursor(x, y); cout << "-"; }
                else if (x % 71 == 0) { cursor(x, y); cout << "|"; }
                else fondo({x, y});
        time_t t = time(0);
        while (!enMesa.empty() && time(0) - t < 180) {
            panel();
            int c = cin.get();
            if (c == EOF) break;
            if (c == 'r' || c == 'R') repetir();
            if (c != 27 || cin.get() != '[') continue;
            c = cin.get();
            if (c == 'A') tirar(-1, -1);
            else if (c == 'B') tirar(1, 1);
            else if (c == 'C') tirar(1, -1);
            else if (c == 'D') tirar(-1, 1);
        }
        cout << "\033[2J\033[H== Resumen ==\n";
        for (int j = 0; j < 2; j++)
            cout << "J" << j + 1 << "  entronadas: " << premio[j].size() << "  no entronadas: " << fallas[j] << "\n";
        int dif = (int)premio[0].size() - (int)premio[1].size();
        cout << (dif > 0 ? "Ganador: J1" : dif < 0 ? "Ganador: J2" : "Empate") << endl;
    }
};

int main() {
    srand(time(0));
    termios normal, crudo;
    tcgetattr(STDIN_FILENO, &normal);
    crudo = normal;
    crudo.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &crudo);
    Juego().jugar();
    tcsetattr(STDIN_FILENO, TCSANOW, &normal);
}
