#include <iostream>
#include <string>
#include <conio.h>
#include <time.h>
#include <windows.h>
#include <mmsystem.h>
#pragma comment(lib, "winmm.lib")
using namespace std;

struct Jugador { char nombre[40]; POINT bolas[9]; int si, no; } jug[2];
POINT pos[9];
int index;

void xy(int x, int y, string s) {
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), (COORD){(short)x, (short)y});
    cout << s;
}
bool cae(POINT p) { return (p.y == 2 || p.y == 21) && (p.x < 4 || p.x > 67 || (p.x >= 34 && p.x < 38)); }
void refrescar() {
    char n[3];
    for (int i = 8; i >= index; i--) xy(pos[i].x, pos[i].y, _itoa(i + 1, n, 10));
}
void marco(Jugador &j) {
    system("cls");
    xy(0, 1, "Щ" + string(70, 'Э') + "Л");
    for (int y = 2; y <= 21; y++) { xy(0, y, "К"); xy(71, y, "К"); }
    xy(0, 22, "Ш" + string(70, 'Э') + "М");
    for (int y = 2; y <= 21; y += 19) { xy(1, y, "ллл"); xy(34, y, "лллл"); xy(68, y, "ллл"); }
    xy(0, 0, "Turno de ");
    cout << j.nombre << "   bola " << index + 1 << "   [flechas]";
    refrescar();
}
int main() {
    system("title BOLA 9 && mode con: cols=80 lines=26");
    for (int i = 0; i < 2; i++) { cout << "Nombre del jugador " << i + 1 << ": "; cin.getline(jug[i].nombre, 40); strupr(jug[i].nombre); }
    srand(time(0));
    for (int i = 0; i < 9; i++) {
        pos[i].x = 2 + rand() * 68 / 32768; pos[i].y = 3 + rand() * 18 / 32768;
        for (int k = 0; k < i; k++) if (pos[k].x == pos[i].x && pos[k].y == pos[i].y) { i--; break; }
    }
    DWORD arranque = timeGetTime();
    int t = 0;
    marco(jug[0]);
    while (index < 9 && timeGetTime() - arranque < 180000) {
        if (!_kbhit()) { Sleep(30); continue; }
        size_t k = string("HMPK").find((char)_getch());
        if (k == string::npos) continue;
        int a = k < 2 ? 1 : -1, b = (k == 1 || k == 2) ? 1 : -1, n = 0;
        POINT &p = pos[index];
        while (n < 3 && !cae(p)) {
            int a0 = a, b0 = b;
            if (p.x + a == 0 || p.x + a == 71) a = -a;
            if (p.y + b == 1 || p.y + b == 22) b = -b;
            if (a != a0 || b != b0) n++;
            xy(p.x, p.y, " ");
            p.x += a; p.y += b;
            refrescar();
            Sleep(20);
        }
        if (cae(p)) {
            PlaySound(TEXT("C:\\Windows\\Media\\tada.wav"), NULL, SND_FILENAME | SND_ASYNC);
            jug[t].bolas[jug[t].si++] = p;
            index++;
        } else jug[t].no++;
        t = !t;
        if (index < 9) marco(jug[t]);
    }
    system("cls");
    for (t = 0; t < 2; t++) cout << jug[t].nombre << ": " << jug[t].si << " entronadas / " << jug[t].no << " no entronadas\n";
    if (jug[0].si == jug[1].si) cout << "Es un empate\n";
    else cout << "Ganador: " << jug[jug[1].si > jug[0].si].nombre << endl;
    system("pause");
}
