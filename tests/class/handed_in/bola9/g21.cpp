#include <bits/stdc++.h>
#include <conio.h>
#include <windows.h>
using namespace std;

struct bola { int k, x, y; };
deque<bola> q;
vector<bola> g[2];
int mal[2];

bool tr(int x, int y) {
    return min(y, 19 - y) <= 1 && (min(x, 69 - x) <= 2 || x == 34 || x == 35);
}

void out(string pie) {
    vector<string> s(20, string(70, ' '));
    for (int y = 0; y < 20; y++)
        for (int x = 0; x < 70; x++)
            if (tr(x, y)) s[y][x] = (char)219;
    for (int i = q.size() - 1; i >= 0; i--) s[q[i].y][q[i].x] = '0' + q[i].k;
    system("cls");
    cout << string(72, '~') << '\n';
    for (auto &l : s) cout << '!' << l << "!\n";
    cout << string(72, '~') << '\n' << pie << endl;
}

int main() {
    mt19937 azar(time(0));
    set<pair<int, int>> visto;
    while (q.size() < 9) {
        int x = azar() % 66 + 2, y = azar() % 16 + 2;
        if (visto.insert({x, y}).second) q.push_back({(int)q.size() + 1, x, y});
    }
    int mins = 0;
    while (mins < 1 || mins > 10) {
        cout << "minutos de juego (1-10)? ";
        string s;
        if (!(cin >> s)) return 0;
        mins = atoi(s.c_str());
    }
    map<int, pair<int, int>> dir = {{72, {1, -1}}, {77, {1, 1}}, {80, {-1, 1}}, {75, {-1, -1}}};
    time_t T = time(0) + mins * 60;
    for (int t = 0; q.size(); t = 1 - t) {
        string cab = "j" + to_string(t + 1) + " b" + to_string(q[0].k) + " [" + to_string(g[0].size()) + "|" + to_string(g[1].size()) + "] ";
        out(cab + to_string(T - time(0)) + "s  flecha?");
        int c = 0;
        while (!dir.count(c) && time(0) < T) {
            if (kbhit()) c = getch();
            else Sleep(30);
        }
        if (time(0) >= T) { cout << "tiempo\n"; break; }
        int a = dir[c].first, b = dir[c].second, r = 0;
        bola &p = q[0];
        while (r < 3 && !tr(p.x, p.y)) {
            if (p.x + a < 0 || p.x + a > 69) a = -a, r++;
            else if (p.y + b < 0 || p.y + b > 19) b = -b, r++;
            else {
                p.x += a, p.y += b;
                out(cab + "r=" + to_string(r));
                Sleep(15);
            }
        }
        if (tr(p.x, p.y)) g[t].push_back(p), q.pop_front();
        else mal[t]++;
    }
    cout << "fin\n";
    for (int t : {0, 1}) cout << "j" << t + 1 << " entronadas=" << g[t].size() << " no_entronadas=" << mal[t] << '\n';
    if (g[0].size() == g[1].size()) cout << "empate\n";
    else cout << "gana j" << (g[0].size() > g[1].size() ? 1 : 2) << '\n';
}
