#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <map>
#include <string>
#include <vector>
#include <conio.h>
#include <windows.h>
using namespace std;
typedef pair<int, int> XY;

map<int, XY> mesa;
vector<int> mias[2];
int lado = 1, alto = -1, t = 0;
time_t tope;

bool pozo(int x, int y) { return (y < 1 || y > 18) && (x < 5 || x > 64 || (x > 31 && x < 38)); }

void frame() {
    vector<string> v(20, string(70, ' '));
    for (int y = 0; y < 20; y++)
        for (int x = 0; x < 70; x++)
            v[y][x] = pozo(x, y) ? 219 : y == 0 || y == 19 ? 196 : x == 0 || x == 69 ? 179 : 32;
    for (auto i = mesa.rbegin(); i != mesa.rend(); ++i) v[i->second.second][i->second.first] = 48 + i->first;
    printf("\033[H");
    for (auto &s : v) puts(s.c_str());
    printf("Taco en manos del jugador %d, bola %d. Mira: %s-%s\033[K\n", t + 1, mesa.begin()->first, alto < 0 ? "arriba" : "abajo", lado < 0 ? "izquierda" : "derecha");
    printf("Flechas: mueven la mira.  ESPACIO o ENTER: golpear.\n");
    printf("Jugador 1 (%d)  Jugador 2 (%d)  %lds\033[K\n", (int)mias[0].size(), (int)mias[1].size(), max(0L, (long)(tope - time(0))));
}

bool golpe() {
    auto &[x, y] = mesa.begin()->second;
    int dx = lado, dy = alto, n = 0;
    while (!pozo(x + dx, y + dy)) {
        bool pega = false;
        if (x + dx < 1 || x + dx > 68) dx = -dx, pega = true;
        if (y + dy < 1 || y + dy > 18) dy = -dy, pega = true;
        if (pega && ++n == 3) return false;
        x += dx, y += dy;
        frame();
        Sleep(30);
    }
    return true;
}

int main() {
    srand(time(0));
    while (mesa.size() < 9) {
        XY p(2 + rand() % 66, 2 + rand() % 16);
        int n = mesa.size() + 1;
        if (none_of(mesa.begin(), mesa.end(), [&](auto &b) { return b.second == p; })) mesa[n] = p;
    }
    system("cls");
    tope = time(0) + 240;
    while (!mesa.empty() && time(0) < tope) {
        frame();
        int k = getch();
        if (k == 224) {
            k = getch();
            if (k == 72 || k == 80) alto = k == 72 ? -1 : 1;
            if (k == 75 || k == 77) lado = k == 75 ? -1 : 1;
        } else if ((k == ' ' || k == 13) && time(0) < tope) {
            if (golpe()) {
                mias[t].push_back(mesa.begin()->first);
                mesa.erase(mesa.begin());
            }
            t = 1 - t;
        }
    }
    puts(mesa.empty() ? "\nNo quedan bolas" : "\nPasaron los 4 minutos");
    for (int j = 0; j < 2; j++) {
        printf("Jugador %d: %d entronadas, %d no entronadas. Bolas:", j + 1, (int)mias[j].size(), 9 - (int)mias[j].size());
        for (int b : mias[j]) printf(" %d", b);
        puts("");
    }
    if (mias[0].size() == mias[1].size()) puts("Empate");
    else printf("Triunfo del jugador %d\n", mias[0].size() > mias[1].size() ? 1 : 2);
}
