// Bola 9 "en vivo": un locutor va narrando el partido
#include <algorithm>
#include <chrono>
#include <deque>
#include <iostream>
#include <map>
#include <random>
#include <set>
#include <string>
#include <thread>
#include <vector>
#include <conio.h>
using namespace std;

using Punto = pair<int, int>;
Punto operator+(Punto a, Punto b) { return {a.first + b.first, a.second + b.second}; }

struct Bola { char cara; Punto p; };
struct Equipo { string apodo; vector<Bola> botin; int errados; };

int main() {
    mt19937 azar(random_device{}());
    map<int, Punto> rumbo = {{72, {-1, -1}}, {77, {1, -1}}, {80, {1, 1}}, {75, {-1, 1}}};
    set<Punto> troneras;
    for (int x : {1, 2, 34, 35, 67, 68})
        for (int y : {1, 18}) troneras.insert({x, y});

    vector<Punto> sitios;
    for (int x = 3; x < 67; x++)
        for (int y = 2; y < 18; y++) sitios.push_back({x, y});
    shuffle(sitios.begin(), sitios.end(), azar);
    deque<Bola> fila;
    for (int i = 0; i < 9; i++) fila.push_back({char('1' + i), sitios[i]});

    deque<Equipo> cola = {{"Locales", {}, 0}, {"Visitantes", {}, 0}};
    string relato = "Buenas noches, arranca el encuentro!";
    vector<string> lamentos = {"Uyyy, por poquito!", "Se quedo sin fuerza...", "El publico no lo puede creer."};

    auto transmitir = [&] {
        cout << "\033[H\033[2J(( RADIO BILLAR )) " << relato << "\n";
        for (int y = 0; y < 20; y++) {
            for (int x = 0; x < 70; x++) {
                Punto aqui{x, y};
                auto b = find_if(fila.begin(), fila.end(), [&](Bola &q) { return q.p == aqui; });
                if (x % 69 == 0 || y % 19 == 0) cout << "░";
                else if (troneras.count(aqui)) cout << "█";
                else cout << (b == fila.end() ? ' ' : b->cara);
            }
            cout << "\n";
        }
        if (!fila.empty()) cout << "Al ataque: " << cola[0].apodo << ", van por la " << fila[0].cara << " (flechas)";
        cout << endl;
    };

    auto correr = [&](Punto d) {
        Punto &p = fila[0].p;
        for (int quedan = 3; quedan > 0;) {
            Punto s = p + d;
            if (s.first % 69 == 0) d.first *= -1, quedan--;
            else if (s.second % 19 == 0) d.second *= -1, quedan--;
            else {
                p = s;
                if (troneras.count(p)) return true;
                transmitir();
                this_thread::sleep_for(25ms);
            }
        }
        return false;
    };

    while (!fila.empty()) {
        transmitir();
        if (getch() != 224) continue;
        auto r = rumbo.find(getch());
        if (r == rumbo.end()) continue;
        relato = "Ahi va, ahi va...";
        if (correr(r->second)) {
            relato = "ADENTROOO! Que jugada!";
            cola[0].botin.push_back(fila[0]);
            fila.pop_front();
        } else {
            relato = lamentos[azar() % 3];
            cola[0].errados++;
        }
        swap(cola[0], cola[1]);
    }

    relato = "Pitazo final!";
    transmitir();
    // ordeno la tabla y el primero se lleva la copa
    sort(cola.begin(), cola.end(), [](const Equipo &a, const Equipo &b) { return a.botin.size() < b.botin.size(); });
    for (auto &e : cola) cout << e.apodo << ": " << e.botin.size() << " entronadas y " << e.errados << " no entronadas\n";
    cout << "Campeones de la noche: " << cola[0].apodo << endl;
}
