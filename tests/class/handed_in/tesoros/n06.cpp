// Treasure collector game - programming fundamentals
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

typedef vector<vector<int>> Items;
mt19937 rng(random_device{}());
const string ITEM[] = {"nothing", "weapon", "food", "treasure"};
const string STATE[] = {"none", "strength", "hunger", "superhero"};

struct Player {
    string name;
    int pos = 1, state = 0;
    int bag[4] = {0, 0, 0, 0};
};

Items asignarPosicionElementos() {
    vector<int> cells;
    for (int i = 1; i <= 50; i++) cells.push_back(i);
    shuffle(cells.begin(), cells.end(), rng);
    Items items(3);
    for (int i = 0; i < 24; i++) items[i / 8].push_back(cells[i]);
    for (auto &l : items) sort(l.begin(), l.end());
    return items;
}

int LanzarDado() { return rng() % 6 + 1; }

int generarEstado() { return -(int)(rng() % 3) - 1; }

void mostrarElemento(int pos, const Items &items) {
    int kind = 0;
    for (int k = 0; k < 3; k++)
        if (count(items[k].begin(), items[k].end(), pos)) kind = k + 1;
    cout << "  On the floor: " << ITEM[kind] << "\n";
}

int recogerElemento(int state, int pos, Items &items) {
    vector<int> &l = items[-state - 1];
    auto it = find(l.begin(), l.end(), pos);
    if (it == l.end()) return 0;
    l.erase(it);
    return -state;
}

void mostrarMensaje(const Player &p) {
    cout << "  " << p.name << " is on square " << p.pos << " (" << STATE[-p.state] << ")\n";
}

double calcularRiqueza(int weapons, int food, int treasures) {
    return weapons / 2.0 + 1 * 100 + 0.5 * food + treasures;
}

int main() {
    Player p[2];
    int owner[51] = {0};
    string line;
    for (int i = 0; i < 2; i++) {
        cout << "Player " << i + 1 << ", what's your name? ";
        getline(cin, p[i].name);
    }
    Items items = asignarPosicionElementos();
    for (int k = 0; k < 3; k++) {
        cout << ITEM[k + 1] << " squares:";
        for (int c : items[k]) cout << " " << c;
        cout << "\n";
    }
    for (int t = 0; p[0].pos != 50 && p[1].pos != 50; t = 1 - t) {
        Player &me = p[t];
        int roll = LanzarDado();
        cout << me.name << "'s turn, rolled a " << roll << "\n";
        if (me.pos + roll > 50) {
            cout << "  Too far, no move\n";
            mostrarMensaje(me);
            continue;
        }
        me.pos += roll;
        me.state = generarEstado();
        if (owner[me.pos] == 2 - t) {
            line = "n";
            if (me.bag[3] > 0) {
                cout << "  Already visited! Drop a treasure to stay? [y/n] ";
                getline(cin, line);
            }
            if (line == "y" || line == "Y") {
                me.bag[3]--;
                cout << "  Drops a treasure and moves forward\n";
            } else {
                me.pos = max(1, me.pos - 10);
                cout << "  Visited square, moves back\n";
            }
            mostrarMensaje(me);
        } else {
            owner[me.pos] = t + 1;
            cout << "  Moves forward\n";
            mostrarMensaje(me);
            mostrarElemento(me.pos, items);
            int got = recogerElemento(me.state, me.pos, items);
            if (got) {
                me.bag[got]++;
                cout << "  Picked up: " << ITEM[got] << "\n";
            }
        }
    }
    double w[2];
    cout << "\nGAME OVER\n";
    for (int i = 0; i < 2; i++) {
        w[i] = calcularRiqueza(p[i].bag[1], p[i].bag[2], p[i].bag[3]);
        cout << p[i].name << " - weapons " << p[i].bag[1] << ", food " << p[i].bag[2]
             << ", treasures " << p[i].bag[3] << ", wealth " << w[i] << "\n";
    }
    if (w[0] == w[1]) cout << "It's a tie\n";
    else cout << p[w[1] > w[0]].name << " wins!\n";
}
