#include <iostream>
#include <vector>
#include <algorithm>
#include <numeric>
#include <random>
using namespace std;
mt19937 rng(random_device{}());
struct Loot { vector<int> at[3]; };
struct Runner { int number, square, state, have[3]; };

Loot assignItemPositions() {
    vector<int> v(49);
    iota(v.begin(), v.end(), 2);
    shuffle(v.begin(), v.end(), rng);
    Loot l;
    for (int i = 0; i < 3; i++) l.at[i].assign(v.begin() + 8 * i, v.begin() + 8 * i + 8);
    return l;
}
int rollDie() { return rng() % 6 + 1; }
int generateState() { return -1 - (int)(rng() % 3); }
void showItem(int sq, Loot &l) {
    string names[] = {"weapon", "supplies", "treasure"};
    for (int i = 0; i < 3; i++)
        if (count(l.at[i].begin(), l.at[i].end(), sq)) cout << "Item here : " << names[i] << "\n";
}
int pickUpItem(int state, int sq, Loot &l) {
    auto &v = l.at[-state - 1];
    auto it = find(v.begin(), v.end(), sq);
    if (it == v.end()) return 0;
    v.erase(it);
    return -state;
}
void showMessage(Runner &r) {
    string names[] = {"strength", "hunger", "superhero"};
    cout << "State     : " << names[-r.state - 1] << "\nSquare    : " << r.square << "\n";
}
double calculateWealth(int w, int s, int t) { return (w / 2.0 + 1) * 100 + 0.5 * s + t; }

int main() {
    Loot loot = assignItemPositions();
    Runner r[2] = {{1, 1, -1, {}}, {2, 1, -1, {}}};
    vector<int> first(51, -1);
    string line;
    cout << "TREASURE HOARDER\nStep by step? (yes/no): ";
    getline(cin, line);
    bool slow = line == "yes" || line == "y";
    for (int t = 0; r[1 - t].square != 50; t = 1 - t) {
        Runner &p = r[t];
        if (slow) { cout << "(enter)"; getline(cin, line); }
        int die = rollDie(), next = p.square + die;
        p.state = generateState();
        cout << "\nPlayer    : " << p.number << "\nDie       : " << die << "\nMove      : ";
        if (next > 50) cout << "none, needs an exact roll\n";
        else if (first[next] != 1 - t) {
            cout << "forward\n";
            first[p.square = next] = t;
            showItem(next, loot);
            int k = pickUpItem(p.state, next, loot);
            if (k) { p.have[k - 1]++; cout << "Taken!\n"; }
        } else if (p.have[2]) {
            p.have[2]--; p.square = next;
            cout << "forward (gave up a treasure)\n";
        } else {
            p.square = max(1, next - 10);
            cout << "backward\n";
        }
        showMessage(p);
    }
    double w[2];
    for (int i = 0; i < 2; i++) {
        w[i] = calculateWealth(r[i].have[0], r[i].have[1], r[i].have[2]);
        cout << "Player " << i + 1 << " wealth = " << w[i] << "\n";
    }
    cout << (w[0] > w[1] ? "Winner: player 1" : w[1] > w[0] ? "Winner: player 2" : "Draw") << endl;
}
