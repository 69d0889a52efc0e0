#include <iostream>
#include <list>
#include <vector>
#include <ctime>
#include <cstdlib>
#include <conio.h>
#include <windows.h>
using namespace std;

struct Bolita { int numero, x, y; };
list<Bolita> pendientes;
vector<Bolita> canasta[2];
int fallas[2];
HANDLE consola = GetStdHandle(STD_OUTPUT_HANDLE);

void en(short x, short y, int color) {
    SetConsoleCursorPosition(consola, COORD{x, y});
    SetConsoleTextAttribute(consola, color);
}
bool boca(int x, int y) {
    return (y == 0 || y == 19) && (x / 5 == 0 || x / 5 == 13 || (x > 31 && x < 38));
}
void celda(int x, int y) {
    for (Bolita &b : pendientes)
        if (b.x == x && b.y == y) { en(x, y + 1, 47); cout << b.numero; return; }
    if (boca(x, y)) { en(x, y + 1, 8); cout << char(219); }
    else if (y == 0 || y == 19) { en(x, y + 1, 6); cout << char(205); }
    else if (x == 0 || x == 69) { en(x, y + 1, 6); cout << char(186); }
    else { en(x, y + 1, 32); cout << ' '; }
}
void aviso(string s) { en(0, 22, 7); s.resize(78, ' '); cout << s << flush; }

int main() {
    srand(time(0));
    cout << "Hola! Esto es Bola 9.\nCada flecha lanza en diagonal y hay tres minutos de juego.\n";
    system("pause");
    while (pendientes.size() < 9) {
        Bolita n = {(int)pendientes.size() + 1, 2 + rand() % 66, 2 + rand() % 16};
        bool choca = false;
        for (Bolita &b : pendientes) choca |= b.x == n.x && b.y == n.y;
        if (!choca) pendientes.push_back(n);
    }
    int j = rand() % 2;
    cout << "Lanzo la moneda... sale primero el jugador " << j + 1 << endl;
    Sleep(1200);
    system("cls");
    for (int y = 0; y < 20; y++) for (int x = 0; x < 70; x++) celda(x, y);
    time_t tope = time(0) + 3 * 60;
    while (!pendientes.empty() && time(0) < tope) {
        Bolita &b = pendientes.front();
        en(0, 0, 14);
        cout << "Turno J" << j + 1 << "   Bola " << b.numero << "   Reloj " << tope - time(0) << "  ";
        for (int q = 0; q < 2; q++) {
            en(72, 2 + q * 3, 11); cout << "J" << q + 1 << ": " << canasta[q].size() << flush;
        }
        if (!_kbhit()) { Sleep(100); continue; }
        int t = _getch();
        if (t != 224 && t != 0) continue;
        t = _getch();
        // la flecha da un sentido y el otro va hacia donde hay mas mesa
        int dx = b.x < 35 ? 1 : -1, dy = b.y < 10 ? 1 : -1;
        if (t == 72) dy = -1; else if (t == 80) dy = 1;
        else if (t == 75) dx = -1; else if (t == 77) dx = 1;
        else continue;
        int bandas = 0;
        bool dentro = false;
        while (true) {
            if (boca(b.x + dx, b.y + dy)) { dentro = true; break; }
            bool h = (b.x + dx) % 69 == 0, v = (b.y + dy) % 19 == 0;
            if (h || v) {
                if (bandas == 3) break;
                aviso("Banda " + to_string(++bandas));
                if (h) dx = -dx;
                if (v) dy = -dy;
            }
            b.x += dx; b.y += dy;
            celda(b.x - dx, b.y - dy); celda(b.x, b.y);
            cout.flush();
            Sleep(20);
        }
        if (dentro) {
            Bolita copia = b;
            canasta[j].push_back(copia);
            pendientes.pop_front();
            celda(copia.x, copia.y);
            aviso("Que tiro! La " + to_string(copia.numero) + " es del J" + to_string(j + 1));
        } else { fallas[j]++; aviso("Uy, casi. Pasa el turno."); }
        j = !j;
    }
    en(0, 0, 7);
    system("cls");
    for (j = 0; j < 2; j++)
        cout << "Jugador " << j + 1 << "\n  bolas entronadas: " << canasta[j].size() << "\n  bolas no entronadas: " << fallas[j] << "\n";
    int dif = (int)canasta[0].size() - (int)canasta[1].size();
    cout << (dif > 0 ? "CAMPEON: jugador 1" : dif < 0 ? "CAMPEON: jugador 2" : "Empataron, sin campeon") << endl;
}
