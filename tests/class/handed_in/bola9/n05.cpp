#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
#include <thread>
#include <chrono>
#include <conio.h>
using namespace std;

struct Bola { int id, fila, col; };
struct Jugador { string nombre; vector<Bola> bolsa; int tiros; };

class Mesa {
    vector<Bola> bolas;

    bool hueco(int f, int c) {
        return (f == 1 || f == 20) && (c <= 3 || c >= 68 || (c >= 34 && c <= 36));
    }
    int bolaEn(int f, int c) {
        for (Bola b : bolas)
            if (b.fila == f && b.col == c) return b.id;
        return 0;
    }

public:
    Mesa() {
        while (bolas.size() < 9) {
            int f = rand() % 18 + 2, c = rand() % 68 + 2;
            if (!bolaEn(f, c)) bolas.push_back({(int)bolas.size() + 1, f, c});
        }
    }
    bool vacia() { return bolas.empty(); }

    void imprimir(string pie) {
        string s = "\033[2J\033[H";
        for (int f = 0; f <= 21; f++) {
            for (int c = 0; c <= 71; c++) {
                if (f == 0 || f == 21 || c == 0 || c == 71) s += "#";
                else if (hueco(f, c)) s += "█";
                else if (bolaEn(f, c)) s += to_string(bolaEn(f, c));
                else s += " ";
            }
            s += "\n";
        }
        cout << s << pie << endl;
    }

    bool lanzar(int df, int dc, Jugador &j) {
        Bola &b = bolas.front();
        int rebotes = 0;
        j.tiros++;
        while (rebotes < 3) {
            if (b.fila + df < 1 || b.fila + df > 20) { df = -df; rebotes++; continue; }
            if (b.col + dc < 1 || b.col + dc > 70) { dc = -dc; rebotes++; continue; }
            b.fila += df;
            b.col += dc;
            if (hueco(b.fila, b.col)) {
                j.bolsa.push_back(b);
                bolas.erase(bolas.begin());
                return true;
            }
            imprimir("La bola va rodando...");
            this_thread::sleep_for(chrono::milliseconds(30));
        }
        return false;
    }
};

void jugar() {
    Jugador j[2] = {{"Rojo", {}, 0}, {"Azul", {}, 0}};
    Mesa mesa;
    int t = 0;
    while (!mesa.vacia()) {
        mesa.imprimir("Turno: " + j[t].nombre + "    [Rojo " + to_string(j[0].bolsa.size()) +
                      " - Azul " + to_string(j[1].bolsa.size()) + "]    dispara con las flechas");
        if (getch() != 224) continue;
        int k = getch();
        bool entro;
        if (k == 72) entro = mesa.lanzar(-1, 1, j[t]);
        else if (k == 77) entro = mesa.lanzar(1, 1, j[t]);
        else if (k == 80) entro = mesa.lanzar(1, -1, j[t]);
        else if (k == 75) entro = mesa.lanzar(-1, -1, j[t]);
        else continue;

        if (entro) {
            mesa.imprimir("Buen tiro!");
            this_thread::sleep_for(chrono::milliseconds(700));
        } else {
            t = (t + 1) % 2;
        }
    }
    mesa.imprimir("Partida terminada");
    for (Jugador p : j)
        cout << p.nombre << " -> entronadas " << p.bolsa.size() << ", no entronadas " << p.tiros - p.bolsa.size() << endl;
    cout << "Gana " << j[j[1].bolsa.size() > j[0].bolsa.size()].nombre << "!\n\n";
}

int main() {
    srand(time(nullptr));
    int op;
    do {
        cout << "---- BOLA 9 ----\n1. Jugar\n2. Ayuda\n3. Salir\nOpcion: ";
        if (!(cin >> op)) break;
        if (op == 1) jugar();
        if (op == 2) cout << "\nMete las bolas de menor a mayor. Cada flecha es una diagonal.\n\n";
    } while (op != 3);
}
