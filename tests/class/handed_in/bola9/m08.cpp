#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
#include <thread>
#include <chrono>
#include <conio.h>
using namespace std;

const int ANCHO = 70, ALTO = 20, MAX_REBOTES = 3;

class Bola {
public:
    int numero, x, y, dx, dy, rebotes;
    Bola(int n, int px, int py) : numero(n), x(px), y(py), dx(0), dy(0), rebotes(0) {}
    void lanzar(int a, int b) { dx = a; dy = b; rebotes = 0; }
    void revisarBandas() {
        if (x + dx < 1 || x + dx > ANCHO - 2)
            dx = -dx;
        if (y + dy < 1 || y + dy > ALTO - 2) {
            dy = -dy;
            rebotes++;
        }
    }
    void avanzar() { x += dx; y += dy; }
};

class Mesa {
public:
    vector<Bola> bolas;
    Mesa() {
        while (bolas.size() < 9) {
            int x = 3 + rand() % 64, y = 2 + rand() % 16;
            if (bolaEn(x, y) == 0) bolas.push_back(Bola(bolas.size() + 1, x, y));
        }
    }
    int bolaEn(int x, int y) {
        for (Bola &b : bolas) if (b.x == x && b.y == y) return b.numero;
        return 0;
    }
    bool esTronera(int x, int y) {
        return (y == 1 || y == ALTO - 2) && (x <= 2 || x >= ANCHO - 3 || x == 34 || x == 35);
    }
    void dibujar(int turno) {
        string s = "\033[H";
        for (int y = 0; y < ALTO; y++) {
            for (int x = 0; x < ANCHO; x++) {
                if (y == 0 || y == ALTO - 1) s += "-";
                else if (x == 0 || x == ANCHO - 1) s += "|";
                else if (bolaEn(x, y)) s += to_string(bolaEn(x, y));
                else s += esTronera(x, y) ? "█" : " ";
            }
            s += "\n";
        }
        cout << s << "Juega: Jugador " << turno + 1 << endl;
    }
};

void jugar() {
    Mesa mesa;
    vector<Bola> ganadas[2];
    int turno = 0;
    cout << "\033[2J";
    while (!mesa.bolas.empty()) {
        mesa.dibujar(turno);
        cout << "Entronadas: " << ganadas[0].size() << " / " << ganadas[1].size() << endl;
        if (getch() != 224) continue;
        Bola &b = mesa.bolas[0];
        switch (getch()) {
            case 72: b.lanzar(1, -1); break;
            case 77: b.lanzar(1, 1); break;
            case 80: b.lanzar(-1, 1); break;
            case 75: b.lanzar(-1, -1); break;
            default: continue;
        }
        for (b.revisarBandas(); b.rebotes < MAX_REBOTES; b.revisarBandas()) {
            b.avanzar();
            mesa.dibujar(turno);
            this_thread::sleep_for(chrono::milliseconds(30));
            if (mesa.esTronera(b.x, b.y)) {
                ganadas[turno].push_back(b);
                mesa.bolas.erase(mesa.bolas.begin());
                break;
            }
        }
        turno = (turno + 1) % 2;
    }
    cout << "\033[2J\033[H";
    for (int i = 0; i < 2; i++)
        cout << "Jugador " << i + 1 << ": " << ganadas[i].size() << " entronadas, " << 9 - ganadas[i].size() << " sin entronar\n";
    cout << "GANADOR: Jugador " << (ganadas[0].size() > ganadas[1].size() ? 1 : 2) << endl;
}

int main() {
    srand(time(nullptr));
    int op;
    do {
        cout << "\n== BOLA 9 ==\n1. Jugar\n2. Instrucciones\n3. Salir\nOpcion: " << flush;
        op = getch();
        if (op == '1') jugar();
        if (op == '2') cout << "\nCada flecha es una diagonal. Tienes hasta 3 rebotes por tiro.\n";
    } while (op != '3');
    return 0;
}
