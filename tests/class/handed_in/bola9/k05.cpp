// Bola 9 con mira: la flecha apunta (salen puntitos hasta la banda) y ESPACIO dispara
#include <algorithm>
#include <cstdio>
#include <random>
#include <string>
#include <vector>
#include <conio.h>
#include <windows.h>
using namespace std;

const int W = 70, H = 20;
struct Bola { int n, x, y; };
vector<Bola> mesa, ganadas[2];
int errados[2], turno;

bool dentro(int x, int y) { return x >= 0 && x < W && y >= 0 && y < H; }
bool hueco(int x, int y) { return (y == 0 || y == H - 1) && (x < 2 || x >= W - 2 || x == 34 || x == 35); }

void cuadro(int mx, int my) {
    vector<string> p(H, string(W, ' '));
    if (mx)
        for (int x = mesa[0].x, y = mesa[0].y; dentro(x, y); x += mx, y += my) p[y][x] = '.';
    for (int x = 0; x < W; x++)
        if (hueco(x, 0)) p[0][x] = p[H - 1][x] = (char)219;
    for (int i = mesa.size() - 1; i >= 0; i--) p[mesa[i].y][mesa[i].x] = '0' + mesa[i].n;
    string s = char(218) + string(W, char(196)) + char(191) + "\n";
    for (auto &f : p) s += char(179) + f + char(179) + "\n";
    s += char(192) + string(W, char(196)) + char(217) + "\n";
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), COORD{0, 0});
    printf("%sTurno: jugador %d   Bola: %d   Marcador %d-%d\n", s.c_str(), turno + 1, mesa[0].n,
           (int)ganadas[0].size(), (int)ganadas[1].size());
    printf("Flechas: apuntar    ESPACIO o ENTER: disparar");
}

int main() {
    vector<Bola> sitios;
    for (int y = 1; y < H - 1; y++)
        for (int x = 1; x < W - 1; x++) sitios.push_back({0, x, y});
    shuffle(sitios.begin(), sitios.end(), mt19937(random_device()()));
    for (int i = 0; i < 9; i++) mesa.push_back({i + 1, sitios[i].x, sitios[i].y});
    system("cls");

    while (!mesa.empty()) {
        int dx = 0, dy = 0;
        for (;;) {
            cuadro(dx, dy);
            int k = _getch();
            if ((k == ' ' || k == 13) && dx) break;
            if (k != 0 && k != 224) continue;
            k = _getch();
            if (k == 72) dx = -1, dy = -1;
            if (k == 77) dx = 1, dy = -1;
            if (k == 80) dx = 1, dy = 1;
            if (k == 75) dx = -1, dy = 1;
        }
        Bola &b = mesa[0];
        for (int r = 0; r < 3 && !hueco(b.x, b.y);) {
            if (!dentro(b.x + dx, b.y)) dx = -dx, r++;
            else if (!dentro(b.x, b.y + dy)) dy = -dy, r++;
            else {
                b.x += dx;
                b.y += dy;
                cuadro(0, 0);
                Sleep(25);
            }
        }
        if (hueco(b.x, b.y)) {
            ganadas[turno].push_back(b);
            mesa.erase(mesa.begin());
        } else errados[turno]++;
        turno ^= 1;
    }
    system("cls");
    printf("%-12s%12s%16s\n", "", "Entronadas", "No entronadas");
    for (int j = 0; j < 2; j++) printf("Jugador %-4d%12d%16d\n", j + 1, (int)ganadas[j].size(), errados[j]);
    printf("\nVictoria del jugador %d\n", ganadas[0].size() > ganadas[1].size() ? 1 : 2);
}
