// TurtLudo con clases. Autor: Joaquin Benavides
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

struct Jugador {
    int numero;
    string nombre, color, ansi;
    int desfase, paso, comidas;
    int anillo() const { return (paso >= 1 && paso <= 56) ? (paso - 1 + desfase) % 56 : -1; }
};

string leer(const string &msg) {
    string s;
    cout << msg;
    if (!getline(cin, s)) exit(0);
    return s;
}

class Partida {
    vector<Jugador> js;
    mt19937 gen{random_device{}()};

    void mostrar() {
        cout << "Anillo: ";
        for (int c = 0; c < 56; c++) {
            string s = "·";
            for (auto &j : js)
                if (j.anillo() == c) s = j.ansi + "●\033[0m";
            cout << s;
        }
        cout << "\n";
        for (auto &j : js) cout << "  " << j.ansi << j.nombre << "\033[0m paso " << j.paso;
        cout << "\n";
    }

    int tirar(Jugador &j) {
        string s;
        do s = leer(j.nombre + ", lanza el dado (L): ");
        while (s != "l" && s != "L");
        int d = uniform_int_distribution<int>(1, 6)(gen);
        j.paso = 62 - abs(62 - j.paso - d);
        cout << "\n" << j.nombre << " obtuvo un " << d << ".\n";
        for (auto &o : js)
            if (o.numero != j.numero && j.anillo() != -1 && o.anillo() == j.anillo()) {
                o.paso = 0;
                j.comidas++;
                cout << "Uy, " << o.nombre << " pierde todo lo avanzado.\n";
            }
        cout << "@recreo " << j.numero << " " << d << " " << j.paso << endl;
        mostrar();
        return d;
    }

public:
    void preparar() {
        string s;
        do s = leer("Cuantas personas van a jugar? ");
        while (s != "2" && s != "3" && s != "4");
        js = {{1, "", "rojo", "\033[31m", 0, 0, 0}, {2, "", "azul", "\033[34m", 28, 0, 0},
              {3, "", "amarillo", "\033[33m", 14, 0, 0}, {4, "", "verde", "\033[32m", 42, 0, 0}};
        js.resize(stoi(s));
        for (auto &j : js) {
            j.nombre = leer("Nombre para la ficha de color " + j.color + ": ");
            if (j.nombre.empty()) j.nombre = j.color;
        }
    }
    void jugar() {
        mostrar();
        size_t t = 0;
        while (true) {
            int d = tirar(js[t]);
            if (js[t].paso == 62) break;
            if (d < 6) t = (t + 1) % js.size();
        }
        cout << "\n" << js[t].nombre << " (jugador " << js[t].numero << ", " << js[t].color << ") se lleva la victoria!\n";
    }
    void podio() {
        sort(js.begin(), js.end(), [](const Jugador &a, const Jugador &b) { return a.paso > b.paso; });
        cout << "\n--- Clasificacion ---\n";
        for (size_t i = 0; i < js.size(); i++)
            cout << i + 1 << ". " << js[i].nombre << " - " << js[i].color << " - " << js[i].paso << " pasos, "
                 << js[i].comidas << " capturas\n";
    }
};

int main() {
    Partida p;
    p.preparar();
    p.jugar();
    p.podio();
}
