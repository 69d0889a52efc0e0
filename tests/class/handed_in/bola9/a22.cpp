#include <bits/stdc++.h>
#include <conio.h>
#include <windows.h>
using namespace std;

struct B { int n, r, c; };
vector<B> v, saco[2];
vector<string> base;

void armar() {
    base.assign(20, "|" + string(68, ' ') + "|");
    for (int r : {0, 19}) {
        base[r] = string(70, '-');
        for (int c : {0, 33, 66})
            for (int k = 0; k < 4; k++) base[r][c + k] = '\xDB';
    }
    set<pair<int, int>> ya;
    while (v.size() < 9) {
        int r = rand() % 18 + 1, c = rand() % 68 + 1;
        if (ya.insert({r, c}).second) v.push_back({(int)v.size() + 1, r, c});
    }
    reverse(v.begin(), v.end()); // la que sigue queda al final
}

void ver(string msg) {
    auto m = base;
    for (B b : v) m[b.r][b.c] = b.n + '0';
    system("cls");
    for (auto &s : m) cout << s << '\n';
    cout << msg << endl;
}

// recursiva: un paso por llamada
bool rueda(B &b, int dr, int dc, int reb) {
    if (reb == 3) return false;
    char q = base[b.r + dr][b.c + dc];
    if (q == '\xDB') return true;
    if (q == '-') return rueda(b, -dr, dc, reb + 1);
    if (q == '|') return rueda(b, dr, -dc, reb + 1);
    b.r += dr;
    b.c += dc;
    ver("rebotes " + to_string(reb));
    Sleep(20);
    return rueda(b, dr, dc, reb);
}

int main() {
    srand(time(0));
    armar();
    map<int, pair<int, int>> dir = {{72, {-1, -1}}, {77, {-1, 1}}, {80, {1, 1}}, {75, {1, -1}}};
    time_t t = time(0);
    auto queda = [&] { return 300 - (int)(time(0) - t); };

    for (int j = 0; v.size() && queda() > 0; j ^= 1) {
        ver("J" + to_string(j + 1) + " tira la " + to_string(v.back().n) + " [flechas] " + to_string(queda()) + "s");
        int k = 0;
        while (!dir.count(k) && queda() > 0) {
            if (kbhit()) k = getch();
            else Sleep(50);
        }
        if (!dir.count(k)) break;
        if (rueda(v.back(), dir[k].first, dir[k].second, 0)) {
            saco[j].push_back(v.back());
            v.pop_back();
            ver("+1 para J" + to_string(j + 1));
            Sleep(500);
        }
    }

    int a = saco[0].size(), b = saco[1].size();
    cout << "\nJ1 entronadas: " << a << " no entronadas: " << 9 - a;
    cout << "\nJ2 entronadas: " << b << " no entronadas: " << 9 - b;
    cout << "\n" << (a > b ? "gana J1" : b > a ? "gana J2" : "empate") << "\n";
    system("pause");
}
