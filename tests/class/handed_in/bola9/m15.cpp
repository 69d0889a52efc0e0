#include <algorithm>
#include <array>
#include <deque>
#include <iomanip>
#include <iostream>
#include <map>
#include <random>
#include <string>
#include <vector>
#include <conio.h>
#include <unistd.h>
using namespace std;

struct Ficha { char cara; int col, fil; };
struct Participante { string alias; vector<Ficha> guardadas; };

int main() {
    // la mesa es un dibujo de texto y las reglas salen de leer el dibujo
    const string tabla(70, '%');
    const string conHuecos = "%OOO" + string(29, ' ') + "OOOO" + string(29, ' ') + "OOO%";
    vector<string> plano(20, "%" + string(68, ' ') + "%");
    plano[0] = plano[19] = tabla;
    plano[1] = plano[18] = conHuecos;

    vector<pair<int, int>> sitios;
    for (int f = 2; f < 18; f++) for (int c = 2; c < 68; c++) sitios.push_back({c, f});
    shuffle(sitios.begin(), sitios.end(), mt19937(random_device{}()));
    deque<Ficha> cola;
    for (int i = 0; i < 9; i++) cola.push_back({char('1' + i), sitios[i].first, sitios[i].second});

    array<Participante, 2> gente = {{{"Local", {}}, {"Visita", {}}}};
    map<int, pair<int, int>> empuje = {{72, {1, -1}}, {77, {1, 1}}, {80, {-1, 1}}, {75, {-1, -1}}};
    int mano = 0;

    auto proyectar = [&] {
        auto copia = plano;
        for (auto it = cola.rbegin(); it != cola.rend(); ++it) copia[it->fil][it->col] = it->cara;
        cout << "\033[H\033[J<< mano: " << gente[mano].alias << " >>   tanteo "
             << gente[0].guardadas.size() << ":" << gente[1].guardadas.size() << "\n\033[32m";
        for (auto &l : copia) cout << l << '\n';
        cout << "\033[0m" << flush;
    };
    auto rueda = [&](Ficha &b, int dc, int df) {
        for (int toques = 0;;) {
            bool lado = plano[b.fil][b.col + dc] == '%', techo = plano[b.fil + df][b.col] == '%';
            if (lado) dc = -dc;
            if (techo) df = -df;
            if ((lado || techo) && ++toques == 3) return false;
            b.col += dc; b.fil += df;
            proyectar();
            usleep(28000);
            if (plano[b.fil][b.col] == 'O') return true;
        }
    };

    while (!cola.empty()) {
        proyectar();
        if (getch() != 224) continue;
        auto e = empuje.find(getch());
        if (e == empuje.end()) continue;
        if (rueda(cola.front(), e->second.first, e->second.second)) {
            gente[mano].guardadas.push_back(cola.front());
            cola.pop_front();
        }
        mano = 1 - mano;
    }

    // tabla de posiciones
    sort(gente.begin(), gente.end(), [](const Participante &a, const Participante &b) {
        return a.guardadas.size() < b.guardadas.size();
    });
    cout << "\033[H\033[J" << left << setw(10) << "ACTA" << setw(12) << "entronadas" << "no entronadas\n";
    for (auto &p : gente) cout << setw(10) << p.alias << setw(12) << p.guardadas.size() << 9 - p.guardadas.size() << '\n';
    cout << "\nCampeon: " << gente[0].alias << endl;
}
