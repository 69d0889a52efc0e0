#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Player {
    string name;
    int position, state;
    int bag[4];   // 1 weapons, 2 food, 3 treasures
};
typedef vector< vector<int> > Items;

const string ITEM[] = {"nothing", "weapon", "food", "treasure"};
const string STATE[] = {"", "strong", "hungry", "superhero"};

int whatIsAt(int position, const Items &items) {
    for (int k = 0; k < 3; k++)
        for (size_t i = 0; i < items[k].size(); i++)
            if (items[k][i] == position) return k + 1;
    return 0;
}

Items asignarPosicionElementos() {
    Items items(3);
    for (int k = 0; k < 3; k++) {
        while (items[k].size() < 8) {
            int p = rand() % 49 + 2;
            if (whatIsAt(p, items) == 0) items[k].push_back(p);
        }
    }
    return items;
}

int LanzarDado() { return rand() % 6 + 1; }

int generarEstado() { return -(rand() % 3 + 1); }

void mostrarElemento(int position, const Items &items) {
    cout << "This square has: " << ITEM[whatIsAt(position, items)] << endl;
}

int recogerElemento(int state, int position, const Items &items) {
    if (whatIsAt(position, items) == -state) return -state;
    return 0;
}

void mostrarMensaje(const Player &p) {
    cout << p.name << " is now on square " << p.position << " (" << STATE[-p.state] << ")" << endl;
}

double calcularRiqueza(int weapons, int food, int treasures) {
    return weapons / 2.0 + 1 * 100 + 0.5 * food + treasures;
}

void play() {
    Player p[2] = {{"Player 1", 1, -1, {0}}, {"Player 2", 1, -1, {0}}};
    Items items = asignarPosicionElementos();
    vector<int> visitor(51, -1);
    for (int t = 0; p[0].position != 50 && p[1].position != 50; t = 1 - t) {
        Player &me = p[t];
        int die = LanzarDado();
        cout << "\n" << me.name << " rolls a " << die << endl;
        if (me.position + die > 50) {
            cout << "Too far! You need an exact roll." << endl;
        } else {
            me.position += die;
            me.state = generarEstado();
            cout << "Moves forward to " << me.position << endl;
            if (visitor[me.position] == -1) {
                visitor[me.position] = t;
                mostrarElemento(me.position, items);
                int got = recogerElemento(me.state, me.position, items);
                if (got != 0) {
                    me.bag[got]++;
                    cout << "Picked up: " << ITEM[got] << endl;
                }
            } else if (visitor[me.position] != t) {
                char answer = 'n';
                cout << "Your opponent was here first." << endl;
                if (me.bag[3] > 0) {
                    cout << "Drop a treasure to stay? (y/n): ";
                    cin >> answer;
                }
                if (answer == 'y' || answer == 'Y') {
                    me.bag[3]--;
                    cout << "Treasure dropped." << endl;
                } else {
                    me.position = max(1, me.position - 10);
                    cout << "Moves back to " << me.position << endl;
                }
            }
        }
        mostrarMensaje(me);
    }
    cout << "\nGAME OVER" << endl;
    double w[2];
    for (int i = 0; i < 2; i++) {
        w[i] = calcularRiqueza(p[i].bag[1], p[i].bag[2], p[i].bag[3]);
        cout << p[i].name << " - weapons: " << p[i].bag[1] << ", food: " << p[i].bag[2]
             << ", treasures: " << p[i].bag[3] << ", wealth: " << w[i] << endl;
    }
    if (w[0] == w[1]) cout << "It's a tie!" << endl;
    else cout << p[w[0] > w[1] ? 0 : 1].name << " wins!" << endl;
}

int main() {
    srand(time(0));
    char again;
    cout << "=== TREASURE COLLECTOR ===" << endl;
    do {
        play();
        again = 'n';
        cout << "Play again? (y/n): ";
        cin >> again;
    } while (again == 'y' || again == 'Y');
    return 0;
}
