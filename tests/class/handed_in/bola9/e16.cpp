#include <bits/stdc++.h>
#include <conio.h>
#include <windows.h>
using namespace std;

pair<int, int> P[10];
vector<int> A, B;
int k = 1;
bool juegaA = true;

bool tr(int x, int y) {
    if (y && y != 19) return false;
    for (int c : {1, 35, 68}) if (abs(x - c) < 2) return true;
    return false;
}
void show(int s) {
    vector<string> g(20, ":" + string(68, ' ') + ":");
    g[0] = g[19] = string(70, '=');
    for (int x = 0; x < 70; x++) if (tr(x, 0)) g[0][x] = g[19][x] = 219;
    for (int i = 9; i >= k; i--) g[P[i].second][P[i].first] = i + 48;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), {0, 0});
    cout << "jug " << (juegaA ? 1 : 2) << " tira la " << k << "   t=" << s << "/180 (max 3 rebotes)\n";
    for (auto &l : g) cout << l << '\n';
    cout << "j1:";
    for (int v : A) cout << ' ' << v;
    cout << "\nj2:";
    for (int v : B) cout << ' ' << v;
    cout << endl;
}
int main() {
    time_t z = time(0);
    srand(z);
    for (int i = 1; i < 10; i++)
        do P[i] = {rand() % 68 + 1, rand() % 18 + 1};
        while (count(P + 1, P + i, P[i]));
    map<int, pair<int, int>> dir = {{72, {1, -1}}, {77, {1, 1}}, {80, {-1, 1}}, {75, {-1, -1}}};
    system("cls");
    while (k < 10 && time(0) - z < 180) {
        show(time(0) - z);
        int c = getch();
        if (!dir.count(c)) continue;
        int u = dir[c].first, w = dir[c].second, r = 0;
        int &x = P[k].first, &y = P[k].second;
        while (r < 3) {
            if (tr(x + u, y + w)) {
                (juegaA ? A : B).push_back(k++);
                break;
            }
            if (x + u < 1 || x + u > 68) {
                u = -u;
                r++;
            } else if (y + w < 1 || y + w > 18) {
                w = -w;
            } else {
                x += u;
                y += w;
                show(time(0) - z);
                Sleep(15);
            }
        }
        juegaA = !juegaA;
    }
    system("cls");
    cout << "jug 1: " << A.size() << " entronadas " << 9 - A.size() << " no entronadas\n";
    cout << "jug 2: " << B.size() << " entronadas " << 9 - B.size() << " no entronadas\n";
    cout << (A.size() > B.size() ? "gana jug 1" : A.size() < B.size() ? "gana jug 2" : "empate") << endl;
}
