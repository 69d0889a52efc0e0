// Treasure corridor (acumula-tesoros)
// Rolling past the end bounces you back. A treasure is always spent if you have one.
#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>
#include <random>
#include <set>
#include <string>
#include <vector>

using Items = std::array<std::vector<int>, 3>;
const int LENGTH = 50;
const char *ITEM[] = {"nothing", "weapon", "food", "treasure"};
const char *MOOD[] = {"", "strength", "hunger", "superhero"};
std::mt19937 rng{std::random_device{}()};

struct Player {
    std::string name;
    int square = 1;
    int state = -1;
    int bag[4] = {0, 0, 0, 0};
    std::set<int> seen;
};

Items asignarPosicionElementos() {
    std::vector<int> all(LENGTH - 1);
    std::iota(all.begin(), all.end(), 2);
    std::shuffle(all.begin(), all.end(), rng);
    Items items;
    for (int i = 0; i < 24; ++i) items[i % 3].push_back(all[i]);
    return items;
}

int LanzarDado() { return std::uniform_int_distribution<int>(1, 6)(rng); }
int generarEstado() { return std::uniform_int_distribution<int>(-3, -1)(rng); }

void mostrarElemento(int square, const Items &items) {
    int kind = 0;
    for (int k = 0; k < 3; ++k)
        if (std::count(items[k].begin(), items[k].end(), square)) kind = k + 1;
    std::cout << "    on the floor: " << ITEM[kind] << '\n';
}

int recogerElemento(int state, int square, Items &items) {
    auto &list = items[-state - 1];
    auto it = std::find(list.begin(), list.end(), square);
    if (it == list.end()) return 0;
    list.erase(it);
    return -state;
}

void mostrarMensaje(const Player &p) {
    std::cout << "    " << p.name << " is now on square " << p.square << " (state: " << MOOD[-p.state] << ")\n";
}

double calcularRiqueza(int weapons, int food, int treasures) {
    return (weapons / 2.0 + 1) * 100 + 0.5 * food + treasures;
}

void takeTurn(Player &me, const Player &rival, Items &items) {
    int roll = LanzarDado();
    std::cout << me.name << " rolls a " << roll << '\n';
    me.square += roll;
    if (me.square > LENGTH) {
        me.square = 2 * LENGTH - me.square;
        std::cout << "    overshoots and bounces to " << me.square << '\n';
    } else {
        std::cout << "    moves forward to " << me.square << '\n';
    }
    me.state = generarEstado();

    if (!rival.seen.count(me.square)) {
        me.seen.insert(me.square);
        mostrarElemento(me.square, items);
        if (int got = recogerElemento(me.state, me.square, items)) {
            ++me.bag[got];
            std::cout << "    picks up the " << ITEM[got] << '\n';
        }
    } else if (me.bag[3] > 0) {
        --me.bag[3];
        me.seen.insert(me.square);
        std::cout << "    already visited by the rival: gives up a treasure to stay\n";
    } else {
        me.square = std::max(1, me.square - 10);
        std::cout << "    already visited by the rival: goes back to " << me.square << '\n';
    }
    mostrarMensaje(me);
}

int main() {
    Player p[2];
    p[0].name = "Red";
    p[1].name = "Blue";
    Items items = asignarPosicionElementos();

    for (int t = 0; p[0].square != LENGTH && p[1].square != LENGTH; t = 1 - t)
        takeTurn(p[t], p[1 - t], items);

    std::cout << "\nGame over.\n";
    double w[2];
    for (int i = 0; i < 2; ++i) {
        w[i] = calcularRiqueza(p[i].bag[1], p[i].bag[2], p[i].bag[3]);
        std::cout << p[i].name << "'s wealth: " << w[i] << " (weapons " << p[i].bag[1] << ", food "
                  << p[i].bag[2] << ", treasures " << p[i].bag[3] << ")\n";
    }
    if (w[0] == w[1]) std::cout << "It's a draw.\n";
    else std::cout << p[w[1] > w[0]].name << " wins!\n";
}
