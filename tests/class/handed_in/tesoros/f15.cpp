#include <bits/stdc++.h>
using namespace std;

mt19937 gen(time(0));
struct P { int id, at, state; map<int,int> loot; vector<int> seen; };
const string ITEM[] = {"nothing", "weapons", "supplies", "treasure"};

vector<set<int>> asignarPosicionElementos() {
    vector<int> cells(24);
    iota(cells.begin(), cells.end(), 2);
    shuffle(cells.begin(), cells.end(), gen);
    vector<set<int>> out(3);
    for (int i = 0; i < 24; i++) out[i / 8].insert(cells[i]);
    return out;
}
int LanzarDado() { return gen() % 6 + 1; }
int generarEstado() { return -(int)(gen() % 3) - 1; }
void mostrarElemento(int pos, vector<set<int>> &c) {
    int k = 0;
    for (int i = 0; i < 3; i++) if (c[i].count(pos)) k = i + 1;
    cout << ">> This square has " << ITEM[k] << "\n";
}
int recogerElemento(int st, int pos, vector<set<int>> &c) {
    return c[-st - 1].erase(pos) ? -st : 0;
}
void mostrarMensaje(P &p) {
    cout << ">> Player " << p.id << " position " << p.at << ", state ";
    cout << (p.state == -1 ? "strength" : p.state == -2 ? "hunger" : "superhero") << "\n";
}
double calcularRiqueza(int w, int s, int t) { return (w / 2.0 + 1) * 100 + 0.5 * s + t; }

int main() {
    auto c = asignarPosicionElementos();
    cout << "TREASURE RUN v2\n";
    for (int i = 0; i < 3; i++) {
        cout << ITEM[i + 1] << " at:";
        for (int x : c[i]) cout << " " << x;
        cout << "\n";
    }
    P one{1, 1, -1}, two{2, 1, -1};
    P *now = &two, *next = &one;
    while (now->at != 50) {
        swap(now, next);
        cout << "\nPlayer " << now->id << ", hit enter";
        cin.get();
        int d = LanzarDado(), to = now->at + d;
        cout << ">> You rolled " << d << "\n";
        now->state = generarEstado();
        bool taken = count(next->seen.begin(), next->seen.end(), to);
        if (to > 50) cout << ">> Need exact number, no move\n";
        else if (taken && !now->loot[3]) {
            now->at = max(1, to - 10);
            cout << ">> Already visited, moving backward\n";
        } else {
            if (taken) { now->loot[3]--; cout << ">> Already visited, you lose a treasure\n"; }
            now->at = to;
            now->seen.push_back(to);
            cout << ">> Moving forward\n";
            mostrarElemento(to, c);
            if (int k = recogerElemento(now->state, to, c)) {
                now->loot[k]++;
                cout << ">> Picked up " << ITEM[k] << "\n";
            }
        }
        mostrarMensaje(*now);
    }
    double w1 = calcularRiqueza(now->loot[1], now->loot[2], now->loot[3]);
    double w2 = calcularRiqueza(next->loot[1], next->loot[2], next->loot[3]);
    cout << "\nGAME OVER\nPlayer " << now->id << " wealth: " << w1 << "\nPlayer " << next->id << " wealth: " << w2 << "\n";
    if (w1 > w2) cout << "Winner is Player 1\n";
    else if (w2 > w1) cout << "Winner is Player 2\n";
    else cout << "Tie\n";
}
