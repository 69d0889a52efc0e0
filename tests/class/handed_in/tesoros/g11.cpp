#include <iostream>
#include <vector>
#include <set>
#include <random>
#include <string>
using namespace std;

mt19937 gen(random_device{}());
int between(int a, int b) { return a + gen() % (b - a + 1); }

class Player {
public:
    int number, place = 1, state = 0;
    int bag[4] = {0, 0, 0, 0};
    set<int> seen;
    Player(int n) { number = n; }
};
const string thing[] = {"nothing", "a weapon", "supplies", "a treasure"};

vector<set<int>> asignarPosicionElementos() {
    vector<set<int>> all(3);
    set<int> taken;
    for (auto &s : all)
        while (s.size() < 8) {
            int c = between(2, 50);
            if (taken.insert(c).second) s.insert(c);
        }
    return all;
}
int LanzarDado() { return between(1, 6); }
int generarEstado() { return between(-3, -1); }
void mostrarElemento(int place, vector<set<int>> &all) {
    int k = all[0].count(place) + 2 * all[1].count(place) + 3 * all[2].count(place);
    cout << "[cell] contains " << thing[k] << endl;
}
int recogerElemento(int state, int place, vector<set<int>> &all) {
    for (int k = 1; k <= 3; k++)
        if (all[k - 1].count(place) && state + k <= 0) {
            all[k - 1].erase(place);
            return k;
        }
    return 0;
}
void mostrarMensaje(Player &p) {
    cout << "[info] player " << p.number << " position " << p.place << " state "
         << (p.state == -1 ? "strength" : p.state == -2 ? "hunger" : "superhero") << endl;
}
double calcularRiqueza(double w, double s, double t) { return (w / 2 + 1) * 100 + 0.5 * s + t; }

int main() {
    string cmd;
    cout << "TREASURE HOARD\nType start to begin: ";
    cin >> cmd;
    vector<Player> ps = {Player(1), Player(2)};
    auto all = asignarPosicionElementos();
    for (int i = 0; ps[0].place != 50 && ps[1].place != 50; i ^= 1) {
        Player &p = ps[i];
        int die = LanzarDado();
        cout << "\n[turn] player " << p.number << "\n[die ] " << die << endl;
        p.state = generarEstado();
        if (p.place + die > 50) { cout << "[move] none, exact roll needed\n"; mostrarMensaje(p); continue; }
        p.place += die;
        cout << "[move] forward to " << p.place << endl;
        if (ps[i ^ 1].seen.count(p.place)) {
            if (p.bag[3]) { p.bag[3]--; cout << "[rule] visited by the rival, gives up a treasure\n"; }
            else { p.place = max(p.place - 10, 1); cout << "[rule] visited by the rival, back to " << p.place << endl; }
            mostrarMensaje(p);
            continue;
        }
        p.seen.insert(p.place);
        mostrarMensaje(p);
        mostrarElemento(p.place, all);
        if (int k = recogerElemento(p.state, p.place, all)) { p.bag[k]++; cout << "[loot] takes " << thing[k] << endl; }
    }
    double w[2];
    for (int i = 0; i < 2; i++) {
        w[i] = calcularRiqueza(ps[i].bag[1], ps[i].bag[2], ps[i].bag[3]);
        cout << "[end ] player " << i + 1 << " weapons " << ps[i].bag[1] << " supplies " << ps[i].bag[2]
             << " treasures " << ps[i].bag[3] << " wealth " << w[i] << endl;
    }
    if (w[0] == w[1]) cout << "[end ] draw\n";
    else cout << "[end ] the winner is player " << (w[0] > w[1] ? 1 : 2) << endl;
}
