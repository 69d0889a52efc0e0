// CS101 - Treasure game - Tom Lindqvist
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <set>
#include <string>
#include <tuple>
using namespace std;
typedef set<int> Spots;

struct Player { int no, at, state, weapons, food, gold; bool been[51]; };

tuple<Spots, Spots, Spots> asignarPosicionElementos() {
    Spots all, s[3];
    while (all.size() < 24) {
        int n = all.size(), c = rand() % 49 + 2;
        if (all.insert(c).second) s[n % 3].insert(c);
    }
    return make_tuple(s[0], s[1], s[2]);
}

int LanzarDado() { return rand() % 6 + 1; }

int generarEstado() {
    switch (rand() % 4) {
    case 1: return -1;
    case 2: return -2;
    default: return -3;
    }
}

int mostrarElemento(int c, Spots &w, Spots &f, Spots &g) {
    int k = w.count(c) ? 1 : f.count(c) ? 2 : g.count(c) ? 3 : 0;
    const char *txt[] = {"Empty square.", "There is a weapon.", "There is food.", "There is treasure."};
    cout << txt[k] << endl;
    return k;
}

int recogerElemento(int state, int c, Spots &w, Spots &f, Spots &g) {
    Spots &s = state == -1 ? w : state == -2 ? f : g;
    return s.erase(c) ? -state : 0;
}

void mostrarMensaje(const Player &p) { cout << "P" << p.no << " now on " << p.at << ", state " << p.state << endl; }

double calcularRiqueza(int w, int f, int g) { return (w / 2.0 + 1) * 100 + f / 2.0 + g; }

int main() {
    srand(time(NULL));
    Spots w, f, g;
    tie(w, f, g) = asignarPosicionElementos();
    for (int c = 1; c <= 50; c++) cout << (w.count(c) ? 'W' : f.count(c) ? 'F' : g.count(c) ? '$' : '.');
    cout << endl;
    Player one = {1, 1, -1, 0, 0, 0, {false, true}}, two = one;
    two.no = 2;
    Player *p = &one, *q = &two;
    for (int moves = 0; moves < 1000 && q->at != 50; moves++) {
        int roll = LanzarDado(), to = p->at + roll, item = 0, took = 0;
        cout << "\nP" << p->no << " rolls " << roll << endl;
        if (to > 50) cout << "Overshoots, no move." << endl;
        else {
            if (q->been[to] && p->gold) { p->gold--; cout << "Pays the toll." << endl; }
            else if (q->been[to]) { to = max(to - 10, 1); cout << "Knocked back!" << endl; }
            else cout << "Moves ahead." << endl;
            p->at = to;
            p->state = generarEstado();
            mostrarMensaje(*p);
            item = mostrarElemento(to, w, f, g);
            if (!one.been[to] && !two.been[to]) took = recogerElemento(p->state, to, w, f, g);
            p->been[to] = true;
            p->weapons += took == 1;
            p->food += took == 2;
            p->gold += took == 3;
            if (took) cout << "Takes it." << endl;
        }
        cout << "@recreo " << p->no << " " << roll << " " << p->at << " " << p->state << " " << item << " " << took << endl;
        swap(p, q);
    }
    double a = calcularRiqueza(one.weapons, one.food, one.gold), b = calcularRiqueza(two.weapons, two.food, two.gold);
    cout << "Final wealth: P1 " << a << ", P2 " << b << endl;
    if (a == b) cout << "Tie game\n@recreo empate" << endl;
    else cout << "Winner: P" << (a > b ? 1 : 2) << "\n@recreo ganador " << (a > b ? 1 : 2) << endl;
}
