#include <iostream>
#include <conio.h>
#include <windows.h>
#include <ctime>
#include <cstdlib>
using namespace std;

struct Bola { int n, x, y; };
Bola b[9], saco1[9], saco2[9];
int c1 = 0, c2 = 0, f1 = 0, f2 = 0, act = 0;

void ir(int x, int y) {
    COORD c; c.X = x; c.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}
bool hueco(int x, int y) {
    if (y != 0 && y != 19) return (x == 0 || x == 69) && (y == 1 || y == 18);
    return x < 4 || x > 65 || (x > 32 && x < 37);
}
char fondo(int x, int y) {
    if (hueco(x, y)) return (char)219;
    if (y == 0 || y == 19) return (char)205;
    if (x == 0 || x == 69) return (char)186;
    for (int i = act + 1; i < 9; i++)
        if (b[i].x == x && b[i].y == y) return '0' + b[i].n;
    return ' ';
}
void poner(int x, int y, char c) { ir(x + 4, y + 3); cout << c << flush; }

int main() {
    srand(time(0));
    for (int i = 0; i < 9; i++) {
        b[i].n = i + 1;
        do { b[i].x = 3 + rand() % 64; b[i].y = 2 + rand() % 16; }
        while (i > 0 && [&] { for (int k = 0; k < i; k++) if (b[k].x == b[i].x && b[k].y == b[i].y) return true; return false; }());
    }
    system("cls");
    for (int y = 0; y < 20; y++) { ir(4, y + 3); for (int x = 0; x < 70; x++) cout << fondo(x, y); }
    time_t fin = time(0) + 180;
    bool rojo = true;
    while (act < 9 && time(0) < fin) {
        poner(b[act].x, b[act].y, '0' + b[act].n);
        ir(4, 0); cout << "ROJO " << c1 << " - " << c2 << " AZUL";
        ir(4, 1); cout << "Taquea el " << (rojo ? "ROJO" : "AZUL") << " con la " << b[act].n << " (flechas)";
        int visto = -1;
        while (!kbhit() && time(0) < fin) {
            int r = fin - time(0);
            if (r != visto) { ir(62, 0); cout << r / 60 << "m " << r % 60 << "s  " << flush; visto = r; }
            Sleep(50);
        }
        if (time(0) >= fin) break;
        if (getch() != 224) continue;
        int t = getch(), dx, dy;
        if (t == 72) { dx = -1; dy = -1; }
        else if (t == 77) { dx = 1; dy = -1; }
        else if (t == 80) { dx = 1; dy = 1; }
        else if (t == 75) { dx = -1; dy = 1; }
        else continue;
        int &x = b[act].x, &y = b[act].y, reb = 0;
        bool cayo = false;
        while (reb < 3 && !cayo) {
            poner(x, y, fondo(x, y));
            if (hueco(x + dx, y + dy)) { cayo = true; break; }
            bool banda = false;
            if (x + dx == 0 || x + dx == 69) { dx = -dx; banda = true; }
            if (y + dy == 0 || y + dy == 19) { dy = -dy; banda = true; }
            if (banda) reb++;
            x += dx; y += dy;
            poner(x, y, '0' + b[act].n);
            Sleep(25);
        }
        if (cayo) { if (rojo) saco1[c1++] = b[act]; else saco2[c2++] = b[act]; act++; }
        else if (rojo) f1++;
        else f2++;
        rojo = !rojo;
    }
    system("cls");
    cout << (act == 9 ? "Mesa limpia!" : "Sono la campana, no hay mas tiempo") << "\n\n";
    cout << "ROJO: entronadas " << c1 << ", no entronadas " << 9 - c1 << ", tiros errados " << f1 << endl;
    cout << "AZUL: entronadas " << c2 << ", no entronadas " << 9 - c2 << ", tiros errados " << f2 << endl;
    if (c1 == c2) cout << "Quedaron tablas\n";
    else cout << "La partida se la lleva el " << (c1 > c2 ? "ROJO" : "AZUL") << endl;
    system("pause");
}
