#include <iostream>
#include <set>
#include <vector>
#include <random>
#include <ctime>
using namespace std;

mt19937 gen(time(0));
struct Player { int id, pos = 1, state = -1, weapons = 0, food = 0, gold = 0; set<int> seen; };

vector<set<int>> asignarPosicionElementos() {
    vector<set<int>> v(3);
    set<int> taken;
    for (auto &s : v)
        while (s.size() < 8) {
            int p = gen() % 49 + 2;
            if (taken.insert(p).second) s.insert(p);
        }
    return v;
}
int LanzarDado() { return gen() % 6 + 1; }
int generarEstado() { return -(int)(gen() % 3) - 1; }
void mostrarElemento(int p, vector<set<int>> &v) {
    cout << "Item here: ";
    if (v[0].count(p)) cout << "weapon\n";
    else if (v[1].count(p)) cout << "food\n";
    else if (v[2].count(p)) cout << "treasure\n";
    else cout << "none\n";
}
int recogerElemento(int s, int p, vector<set<int>> &v) {
    return v[-s - 1].erase(p) ? -s : 0;
}
void mostrarMensaje(const Player &p) {
    const char *n[] = {"strength", "hunger", "superhero"};
    cout << "Player " << p.id << " | position " << p.pos << " | state " << n[-p.state - 1] << "\n\n";
}
double calcularRiqueza(int w, int f, int t) { return (w / 2.0 + 1) * 100 + 0.5 * f + t; }

int main() {
    Player one, two;
    one.id = 1;
    two.id = 2;
    Player *me = &one, *other = &two;
    auto items = asignarPosicionElementos();
    cout << "TREASURE CORRIDOR\n\n";
    while (true) {
        int die = LanzarDado();
        me->state = generarEstado();
        cout << "Player " << me->id << " rolls " << die << "\n";
        int next = me->pos + die;
        if (next > 50) {
            cout << "Needs an exact roll\n";
        } else if (other->seen.count(next)) {
            if (me->gold > 0) {
                me->gold--;
                me->pos = next;
                cout << "Gives up a treasure and moves forward\n";
            } else {
                me->pos = max(1, next - 10);
                cout << "Already visited, moves back\n";
            }
        } else {
            me->pos = next;
            me->seen.insert(next);
            cout << "Moves forward\n";
            mostrarElemento(next, items);
            int k = recogerElemento(me->state, next, items);
            if (k == 1) me->weapons++;
            if (k == 2) me->food++;
            if (k == 3) me->gold++;
            if (k) cout << "Collected!\n";
        }
        mostrarMensaje(*me);
        if (me->pos == 50) break;
        swap(me, other);
    }
    cout << "Wealth of player 1: " << calcularRiqueza(one.weapons, one.food, one.gold) << "\n";
    cout << "Wealth of player 2: " << calcularRiqueza(two.weapons, two.food, two.gold) << "\n";
    cout << "The winner is player " << me->id << "\n";
}
