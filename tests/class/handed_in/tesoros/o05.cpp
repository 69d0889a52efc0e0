// Treasure corridor - programming fundamentals
#include <iostream>
#include <vector>
#include <set>
#include <string>
#include <algorithm>
#include <random>
using namespace std;

typedef vector<vector<int>> Items;
struct Player {
    string name;
    int pos = 1, state = -1;
    int bag[4] = {0, 0, 0, 0};
    set<int> seen;
};
const string ITEM[] = {"nothing", "weapon", "food", "treasure"};
const string STATE[] = {"", "strength", "hunger", "superhero"};
mt19937 gen(random_device{}());

Items asignarPosicionElementos() {
    vector<int> cells;
    for (int i = 2; i <= 50; i++) cells.push_back(i);
    shuffle(cells.begin(), cells.end(), gen);
    Items items(3);
    for (int i = 0; i < 24; i++) items[i / 8].push_back(cells[i]);
    return items;
}

int LanzarDado() { return uniform_int_distribution<int>(1, 6)(gen); }

int generarEstado() { return uniform_int_distribution<int>(-3, -1)(gen); }

void mostrarElemento(int pos, const Items &items) {
    int kind = 0;
    for (int k = 0; k < 3; k++)
        if (count(items[k].begin(), items[k].end(), pos)) kind = k + 1;
    cout << "On the floor: " << ITEM[kind] << "\n";
}

int recogerElemento(int state, int pos, Items &items) {
    vector<int> &v = items[-state - 1];
    auto it = find(v.begin(), v.end(), pos);
    if (it == v.end()) return 0;
    v.erase(it);
    return -state;
}

void mostrarMensaje(const Player &p) {
    cout << p.name << " is now on square " << p.pos << " (" << STATE[-p.state] << ")\n";
}

double calcularRiqueza(int weapons, int food, int treasures) {
    return (weapons / 2.0 + 1) * 100 + 0.5 * food + treasures;
}

void playTurn(Player &me, Player &other, Items &items) {
    int die = LanzarDado();
    cout << "\n" << me.name << "'s turn, rolled " << die << "\n";
    if (me.pos + die > 50) {
        cout << "Too high, stays put\n";
        return;
    }
    me.pos += die;
    me.state = generarEstado();
    cout << "Moves forward to " << me.pos << "\n";
    if (other.seen.count(me.pos)) {
        cout << other.name << " has been here before!\n";
        string answer = "n";
        if (me.bag[3] > 0) {
            cout << "Drop a treasure to stay? (y/n) ";
            cin >> answer;
        }
        if (answer[0] == 'y' || answer[0] == 'Y') {
            me.bag[3]--;
            cout << "Treasure dropped\n";
        } else {
            me.pos = max(1, me.pos - 10);
            cout << "Moves back to " << me.pos << "\n";
        }
        return;
    }
    me.seen.insert(me.pos);
    mostrarElemento(me.pos, items);
    int got = recogerElemento(me.state, me.pos, items);
    if (got != 0) {
        me.bag[got]++;
        cout << "Picked up " << ITEM[got] << "\n";
    }
}

int main() {
    Player p[2];
    for (int i = 0; i < 2; i++) {
        cout << "Player " << i + 1 << ", enter your name: ";
        getline(cin, p[i].name);
    }
    Items items = asignarPosicionElementos();
    for (int t = 0; p[0].pos != 50 && p[1].pos != 50; t = 1 - t) {
        playTurn(p[t], p[1 - t], items);
        mostrarMensaje(p[t]);
    }
    cout << "\nGAME OVER\n";
    double w[2];
    for (int i = 0; i < 2; i++) {
        w[i] = calcularRiqueza(p[i].bag[1], p[i].bag[2], p[i].bag[3]);
        cout << p[i].name << " wealth: " << w[i] << "\n";
    }
    if (w[0] == w[1]) cout << "It's a tie\n";
    else cout << p[w[1] > w[0]].name << " wins!\n";
}
