// Programming I - board game homework
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
#include <vector>

using Items = std::vector<std::vector<int>>;
enum State { HERO = -3, HUNGRY = -2, STRONG = -1 };

struct Player {
    int number = 0;
    int cell = 1;
    State state = STRONG;
    int weapons = 0, supplies = 0, treasures = 0;
    bool been[51] = {};
};

std::default_random_engine rng{std::random_device{}()};

Items asignarPosicionElementos() {
    std::uniform_int_distribution<int> pick(2, 50);
    std::vector<int> all;
    while (all.size() < 24) {
        int c = pick(rng);
        if (std::count(all.begin(), all.end(), c) == 0) all.push_back(c);
    }
    Items items;
    for (int i = 0; i < 24; i += 8) items.emplace_back(all.begin() + i, all.begin() + i + 8);
    return items;
}

int LanzarDado() {
    return std::uniform_int_distribution<int>(1, 6)(rng);
}

State generarEstado() {
    return static_cast<State>(std::uniform_int_distribution<int>(-3, -1)(rng));
}

void mostrarElemento(int cell, const Items& items) {
    const char* label[] = {"a weapon", "supplies", "a treasure"};
    for (int k = 0; k < 3; ++k)
        if (std::count(items[k].begin(), items[k].end(), cell))
            std::cout << "This cell holds " << label[k] << ".\n";
}

int recogerElemento(State state, int cell, Items& items) {
    auto& list = items[-state - 1];
    auto it = std::find(list.begin(), list.end(), cell);
    if (it == list.end()) return 0;
    list.erase(it);
    return -state;
}

void mostrarMensaje(const Player& p) {
    std::cout << "[P" << p.number << "] Position: " << p.cell << "/50  State: "
              << (p.state == STRONG ? "Strength" : p.state == HUNGRY ? "Hunger" : "Superhero") << "\n";
}

double calcularRiqueza(int weapons, int supplies, int treasures) {
    return 100.0 * (weapons / 2.0 + 1.0) + 0.5 * supplies + treasures;
}

bool yes(const std::string& question) {
    std::cout << question << " [y/n] ";
    std::string line;
    std::getline(std::cin, line);
    return !line.empty() && (line[0] == 'y' || line[0] == 'Y');
}

class Game {
    Player first, second;
    Items items = asignarPosicionElementos();

    void collect(Player& p) {
        p.been[p.cell] = true;
        mostrarElemento(p.cell, items);
        int kind = recogerElemento(p.state, p.cell, items);
        if (kind == 1) ++p.weapons;
        if (kind == 2) ++p.supplies;
        if (kind == 3) ++p.treasures;
        if (kind) std::cout << "You take it.\n";
    }

    void step(Player& p, const Player& other) {
        std::cout << "\nPlayer " << p.number << "'s turn - hit Enter ";
        std::string skip;
        std::getline(std::cin, skip);
        int die = LanzarDado();
        std::cout << "Die: " << die << "\n";
        if (die > 50 - p.cell) {
            std::cout << "You need an exact roll, so you don't move.\n";
            return;
        }
        p.cell += die;
        p.state = generarEstado();
        std::cout << "You advance to " << p.cell << ".\n";
        if (!other.been[p.cell]) {
            collect(p);
            return;
        }
        std::cout << "Your opponent got here before you!\n";
        if (p.treasures > 0 && yes("Give up a treasure to stay?")) {
            --p.treasures;
            std::cout << "Treasures left: " << p.treasures << "\n";
        } else {
            p.cell = std::max(1, p.cell - 10);
            p.state = generarEstado();
            std::cout << "You go back to " << p.cell << ".\n";
        }
    }

public:
    void play() {
        first.number = 1;
        second.number = 2;
        Player *now = &first, *next = &second;
        while (next->cell != 50) {
            step(*now, *next);
            mostrarMensaje(*now);
            std::swap(now, next);
        }
        double w1 = calcularRiqueza(first.weapons, first.supplies, first.treasures);
        double w2 = calcularRiqueza(second.weapons, second.supplies, second.treasures);
        std::cout << std::fixed << std::setprecision(2) << "\n*** Final score ***\n"
                  << "Player 1 wealth: " << w1 << "\nPlayer 2 wealth: " << w2 << "\n";
        if (w1 == w2) std::cout << "Draw!\n";
        else std::cout << "Winner: Player " << (w1 > w2 ? 1 : 2) << "\n";
    }
};

int main() {
    std::cout << "TREASURE HOARDER\n----------------\n";
    do {
        Game g;
        g.play();
    } while (yes("Play again?"));
    std::cout << "Bye!\n";
}
