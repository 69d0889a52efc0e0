#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

struct BOLA { int v, x, y; };
BOLA todas[9], guardadas1[9], guardadas2[9];
int g1, g2, fallo1, fallo2, vx, vy, minutos;
int TX[6] = {2, 35, 69, 2, 35, 69}, TY[6] = {1, 1, 1, 20, 20, 20};
HANDLE H = GetStdHandle(STD_OUTPUT_HANDLE);
time_t comienzo;

void en(int x, int y) { COORD c = {(short)x, (short)y}; SetConsoleCursorPosition(H, c); }
void color(int c) { SetConsoleTextAttribute(H, c); }
bool vencido() { return difftime(time(0), comienzo) >= minutos * 60; }
void lasBolas() {
    for (int i = 8; i >= g1 + g2; i--) { color(i == g1 + g2 ? 14 : 15); en(todas[i].x, todas[i].y); cout << todas[i].v; }
    color(7); cout << flush;
}
void laMesa() {
    system("cls"); color(2);
    for (int x = 0; x < 72; x++) { en(x, 0); cout << char(177); en(x, 21); cout << char(177); }
    for (int y = 1; y < 21; y++) { en(0, y); cout << char(177); en(71, y); cout << char(177); }
    color(8);
    for (int t = 0; t < 6; t++) { en(TX[t] - 1, TY[t]); cout << char(219) << char(219) << char(219); }
    lasBolas();
}
bool pedir(int quien) {
    laMesa();
    en(0, 22); cout << "Le corresponde al jugador #" << quien << ", bola " << g1 + g2 + 1 << ". Van " << time(0) - comienzo << " segundos";
    en(0, 23); cout << "#1: " << g1 << "  #2: " << g2 << "   (teclas de flecha)" << flush;
    while (!vencido()) {
        Sleep(50);
        if (!kbhit()) continue;
        int t = getch();
        if (t == 72) { vx = -1; vy = -1; return true; }
        if (t == 80) { vx = 1; vy = 1; return true; }
        if (t == 75) { vx = -1; vy = 1; return true; }
        if (t == 77) { vx = 1; vy = -1; return true; }
    }
    return false;
}
// rebota hasta 3 veces y se detiene al llegar a la siguiente banda
bool rodar(BOLA &b) {
    int r = 0;
    for (;;) {
        bool lado = b.x + vx < 1 || b.x + vx > 70, techo = b.y + vy < 1 || b.y + vy > 20;
        if (lado || techo) {
            if (r == 3) return false;
            r++;
            if (lado) vx = -vx;
            if (techo) vy = -vy;
            en(55, 23); cout << "Rebotes: " << r;
        }
        en(b.x, b.y); cout << ' ';
        b.x += vx; b.y += vy;
        lasBolas(); Sleep(30);
        for (int t = 0; t < 6; t++) if (b.y == TY[t] && abs(b.x - TX[t]) <= 1) return true;
    }
}
int main() {
    srand(time(0));
    do { cout << "Cuantos minutos dura el partido (1 a 10)? "; if (!(cin >> minutos)) { cin.clear(); cin.ignore(99, '\n'); } } while (minutos < 1 || minutos > 10);
    for (int i = 0; i < 9; i++) {
        todas[i] = {i + 1, 3 + rand() % 66, 3 + rand() % 16};
        for (int j = 0; j < i; j++) if (todas[i].x == todas[j].x && todas[i].y == todas[j].y) { i--; break; }
    }
    comienzo = time(0);
    while (true) {
        if (!pedir(1)) break;
        if (rodar(todas[g1 + g2])) { guardadas1[g1] = todas[g1 + g2]; g1++; } else fallo1++;
        if (g1 + g2 == 9) break;
        if (!pedir(2)) break;
        if (rodar(todas[g1 + g2])) { guardadas2[g2] = todas[g1 + g2]; g2++; } else fallo2++;
        if (g1 + g2 == 9) break;
    }
    system("cls");
    cout << "JUGADOR\tENTRONADAS\tNO ENTRONADAS\tTIROS ERRADOS\n";
    cout << "#1\t" << g1 << "\t\t" << 9 - g1 << "\t\t" << fallo1 << "\n";
    cout << "#2\t" << g2 << "\t\t" << 9 - g2 << "\t\t" << fallo2 << "\n\n";
    if (g1 != g2) cout << "Felicidades jugador #" << (g1 > g2 ? 1 : 2) << ", ganaste\n";
    else cout << "Nadie gana, es empate\n";
    system("pause");
}
