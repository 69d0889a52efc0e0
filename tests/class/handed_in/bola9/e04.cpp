#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;
#define ARRIBA 72
#define ABAJO 80
#define IZQ 75
#define DER 77

struct Pelota { int n, col, fil; };
vector<Pelota> pano, bolsa[2];

void poner(int col, int fil, char ch) {
    cout << "\033[" << fil + 1 << ";" << col + 1 << "H" << ch;
}
bool hoyo(int col, int fil) {
    return (fil <= 1 || fil >= 20) && (col <= 2 || col >= 69 || abs(col - 35) <= 1);
}
void todas() {
    for (int i = pano.size() - 1; i >= 0; i--) poner(pano[i].col, pano[i].fil, 48 + pano[i].n);
    cout.flush();
}
int main() {
    int op;
    do {
        cout << "===== POOL 9 =====\n1. Jugar\n2. Ayuda\n3. Salir\nOpcion: ";
        if (!(cin >> op) || op == 3) return 0;
        if (op == 2) cout << "Cada flecha lanza en una diagonal. Hay 180 segundos.\n";
    } while (op != 1);
    system("cls");
    for (int f = 0; f <= 21; f++)
        for (int c = 0; c <= 71; c++) {
            if (hoyo(c, f)) poner(c, f, 219);
            else if (f == 0 || f == 21) poner(c, f, '-');
            else if (c == 0 || c == 71) poner(c, f, '|');
        }
    while (pano.size() < 9) {
        Pelota p = {(int)pano.size() + 1, rand() % 64 + 4, rand() % 16 + 3};
        bool libre = true;
        for (Pelota q : pano) if (q.col == p.col && q.fil == p.fil) libre = false;
        if (libre) pano.push_back(p);
    }
    int j = 0;
    time_t fin = time(0) + 180;
    while (!pano.empty()) {
        todas();
        cout << "\033[23;1HDispara el jugador " << j + 1 << " | bola " << pano[0].n
             << " | marcador " << bolsa[0].size() << " - " << bolsa[1].size() << flush;
        while (!kbhit() && time(0) < fin) Sleep(50);
        if (time(0) >= fin) break;
        int k = getch();
        if (k != ARRIBA && k != ABAJO && k != IZQ && k != DER) continue;
        int h = (k == DER || k == ABAJO) ? 1 : -1;
        int v = (k == ABAJO || k == IZQ) ? 1 : -1;
        for (int r = 0; r < 3;) {
            Pelota &p = pano[0];
            bool lado = p.col + h < 1 || p.col + h > 70, techo = p.fil + v < 1 || p.fil + v > 20;
            if (lado) h = -h;
            if (techo) v = -v;
            if (lado || techo) { r++; continue; }
            poner(p.col, p.fil, ' ');
            p.col += h;
            p.fil += v;
            if (hoyo(p.col, p.fil)) {
                bolsa[j].push_back(p);
                pano.erase(pano.begin());
                break;
            }
            todas();
            Sleep(25);
        }
        j = !j;
    }
    system("cls");
    for (j = 0; j < 2; j++)
        cout << "Jugador " << j + 1 << "\n  Bolas entronadas: " << bolsa[j].size() << "\n  Bolas no entronadas: " << 9 - bolsa[j].size() << "\n";
    if (bolsa[0].size() == bolsa[1].size()) cout << "Hubo empate\n";
    else cout << "El ganador es el jugador " << (bolsa[0].size() > bolsa[1].size() ? 1 : 2) << "\n";
    system("pause");
}
