#include <bits/stdc++.h>
#include <conio.h>
#include <windows.h>
using namespace std;

vector<pair<int,int> > pos;
bool fuera[9];
vector<int> lista[2];
int perdidos[2];

void xy(int x, int y) {
    COORD c;
    c.X = x; c.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

bool buchaca(int x, int y) {
    int cx[3] = {2, 35, 67};
    for (int i = 0; i < 3; i++)
        if (abs(x - cx[i]) <= 1 && (y <= 2 || y >= 17)) return true;
    return false;
}

void render(int activa, int t) {
    vector<string> g(20, "|" + string(68, ' ') + "|");
    g[0] = g[19] = "+" + string(68, '=') + "+";
    for (int y = 1; y < 19; y++)
        for (int x = 1; x < 69; x++)
            if (buchaca(x, y)) g[y][x] = (char)219;
    for (int i = 0; i < 9; i++)
        if (!fuera[i]) g[pos[i].second][pos[i].first] = '1' + i;
    g[pos[activa].second][pos[activa].first] = '1' + activa;
    xy(0, 0);
    for (int y = 0; y < 20; y++) cout << g[y] << "\n";
    cout << "Va el jugador " << t + 1 << ", bola " << activa + 1 << "\n";
    cout << "Puntaje  P1: " << lista[0].size() << "  P2: " << lista[1].size() << "\n";
}

int main() {
    srand(time(0));
    while (pos.size() < 9) {
        pair<int,int> p(rand() % 68 + 1, rand() % 14 + 3);
        if (find(pos.begin(), pos.end(), p) == pos.end()) pos.push_back(p);
    }
    system("cls");
    int t = 0;
    while (lista[0].size() + lista[1].size() < 9) {
        for (int i = 0; i < 9; i++) {
            if (fuera[i]) continue;
            render(i, t);
            int k;
            do { k = getch(); } while (k != 72 && k != 80 && k != 75 && k != 77);
            int dx = (k == 77 || k == 80) ? 1 : -1;
            int dy = (k == 75 || k == 80) ? 1 : -1;
            int &x = pos[i].first, &y = pos[i].second;
            int n = 0;
            while (!fuera[i]) {
                if (x + dx < 1 || x + dx > 68) dx = -dx, n++;
                if (y + dy < 1 || y + dy > 18) dy = -dy, n++;
                if (n >= 3) break;
                x += dx; y += dy;
                render(i, t);
                Sleep(30);
                if (buchaca(x, y)) fuera[i] = true;
            }
            if (fuera[i]) lista[t].push_back(i + 1);
            else perdidos[t]++;
            t ^= 1;
        }
    }
    system("cls");
    for (int i = 0; i < 2; i++) {
        cout << "== Jugador " << i + 1 << " ==\n";
        cout << "entronadas: " << lista[i].size() << "\n";
        cout << "no entronadas: " << perdidos[i] << "\n\n";
    }
    cout << "GANADOR: JUGADOR " << (lista[0].size() > lista[1].size() ? 1 : 2) << endl;
    getch();
}
