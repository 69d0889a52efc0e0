#include <chrono>
#include <conio.h>
#include <deque>
#include <iostream>
#include <random>
#include <thread>
#include <vector>
using namespace std;
using Clock = chrono::steady_clock;

struct Ball { char label; int r, c; };
deque<Ball> table;
vector<Ball> potted[2];
int misses[2];

bool pocket(int r, int c) {
    return (r == 0 || r == 19) && (c < 2 || c > 67 || c == 34 || c == 35);
}
void render(int who, int cushions) {
    string out;
    for (int r = 0; r < 20; r++) {
        string row = (r == 0 || r == 19) ? string(70, '-') : ":" + string(68, ' ') + ":";
        for (int c = 0; c < 70; c++) if (pocket(r, c)) row[c] = '\xDB';
        for (int i = table.size() - 1; i >= 0; i--) if (table[i].r == r) row[table[i].c] = table[i].label;
        out += "  " + row + "\n";
    }
    cout << "\033[2J\033[H" << out << "  Player " << who + 1 << "'s turn   ball: " << table[0].label << "   cushions: " << cushions << "/3\n";
    for (int p = 0; p < 2; p++) {
        cout << "  P" << p + 1 << " rack:";
        for (Ball b : potted[p]) cout << " (" << b.label << ")";
        cout << endl;
    }
}
int main() {
    mt19937 rng(random_device{}());
    while (table.size() < 9) {
        Ball b{char('1' + table.size()), int(rng() % 16 + 2), int(rng() % 66 + 2)};
        bool taken = false;
        for (Ball o : table) taken |= o.r == b.r && o.c == b.c;
        if (!taken) table.push_back(b);
    }
    cout << "9-BALL\nArrow keys shoot diagonally. You have three minutes.\nReady? (y/n) ";
    char ok; cin >> ok;
    if (ok == 'n' || ok == 'N') return 0;
    auto stop = Clock::now() + chrono::minutes(3);
    int who = 0;
    while (!table.empty() && Clock::now() < stop) {
        render(who, 0);
        int k = _getch();
        if (k != 0 && k != 224) continue;
        size_t d = string("HMPK").find(_getch());
        if (d > 3 || Clock::now() >= stop) continue;
        int dr = d < 2 ? -1 : 1, dc = (d == 1 || d == 2) ? 1 : -1, cushions = 0;
        Ball &b = table.front();
        while (cushions < 3 && !pocket(b.r + dr, b.c + dc)) {
            if (b.c + dc == 0 || b.c + dc == 69) dc = -dc, cushions++;
            else if (b.r + dr == 0 || b.r + dr == 19) dr = -dr, cushions++;
            else b.r += dr, b.c += dc;
            render(who, cushions);
            this_thread::sleep_for(chrono::milliseconds(30));
        }
        if (cushions < 3) { potted[who].push_back(b); table.pop_front(); }
        else misses[who]++;
        who = 1 - who;
    }
    cout << "\nGAME OVER\n";
    for (int p = 0; p < 2; p++)
        cout << "Player " << p + 1 << ": " << potted[p].size() << " potted, " << 9 - potted[p].size() << " not potted, " << misses[p] << " missed shots\n";
    if (potted[0].size() == potted[1].size()) cout << "Tie game\n";
    else cout << "The winner is Player " << (potted[0].size() > potted[1].size() ? 1 : 2) << "\n";
}
