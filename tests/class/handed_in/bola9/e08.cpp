#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>

struct TBola { int id, x, y; bool viva; };
struct TJugador { TBola saco[9]; int n, errados; };
HANDLE con = GetStdHandle(STD_OUTPUT_HANDLE);
const int OX = 4, OY = 2;

void xy(int x, int y) { COORD c = {(short)x, (short)y}; SetConsoleCursorPosition(con, c); }
void color(int c) { SetConsoleTextAttribute(con, c); }
bool boca(int x, int y) { return (y == 0 || y == 19) && (x < 3 || x > 66 || (x >= 33 && x <= 36)); }

int menu() {
    const char *ops[] = {"NUEVA PARTIDA", "CONTROLES", "SALIR"};
    int s = 0;
    system("cls");
    for (;;) {
        color(14); xy(28, 4); printf("B O L A   N U E V E");
        for (int i = 0; i < 3; i++) {
            color(i == s ? 10 : 7);
            xy(28, 8 + i * 2); printf("%s %s", i == s ? "->" : "  ", ops[i]);
        }
        int k = getch();
        if (k == 13) return s;
        if (k == 72) s = (s + 2) % 3;
        if (k == 80) s = (s + 1) % 3;
    }
}
void verBolas(TBola b[], int act) {
    for (int i = 8; i >= 0; i--)
        if (b[i].viva) { color(i == act ? 12 : 15); xy(OX + b[i].x, OY + b[i].y); printf("%d", b[i].id); }
    color(7);
}
void partida() {
    TBola b[9];
    TJugador j[2] = {};
    bool usado[70][20] = {};
    system("cls");
    color(2);
    for (int y = 0; y < 20; y++) {
        xy(OX, OY + y);
        for (int x = 0; x < 70; x++) putchar(boca(x, y) ? 219 : y % 19 == 0 ? 205 : x % 69 == 0 ? 186 : 32);
    }
    for (int i = 0; i < 9;) {
        int x = rand() % 66 + 2, y = rand() % 16 + 2;
        if (!usado[x][y]) { usado[x][y] = true; b[i] = {i + 1, x, y, true}; i++; }
    }
    int act = 0, q = 0;
    DWORD t0 = GetTickCount();
    verBolas(b, act);
    while (act < 9) {
        int resta = 180 - (int)((GetTickCount() - t0) / 1000);
        if (resta <= 0) break;
        xy(OX, 0); printf("P1 [%d]   P2 [%d]      TURNO DE P%d      %02d:%02d", j[0].n, j[1].n, q + 1, resta / 60, resta % 60);
        if (!_kbhit()) { Sleep(100); continue; }
        int k = _getch(), vx = 0, vy = 0;
        if (k == 72) vx = -1, vy = -1;
        if (k == 77) vx = 1, vy = -1;
        if (k == 80) vx = 1, vy = 1;
        if (k == 75) vx = -1, vy = 1;
        if (!vx) continue;
        TBola &a = b[act];
        int bandas = 0;
        while (a.viva) {
            int x = a.x + vx, y = a.y + vy;
            xy(OX + a.x, OY + a.y); putchar(' ');
            if (boca(x, y)) a.viva = false;
            else if (x % 69 == 0 || y % 19 == 0) {
                if (bandas == 3) break;
                bandas++;
                if (x % 69 == 0) vx = -vx;
                if (y % 19 == 0) vy = -vy;
            } else a.x = x, a.y = y;
            verBolas(b, act);
            Sleep(22);
        }
        if (a.viva) j[q].errados++;
        else { j[q].saco[j[q].n++] = a; act++; }
        verBolas(b, act);
        q ^= 1;
    }
    system("cls");
    puts("REPORTE FINAL\n");
    for (int i = 0; i < 2; i++) printf("P%d  entronadas=%d  no entronadas=%d  tiros errados=%d\n", i + 1, j[i].n, 9 - j[i].n, j[i].errados);
    if (j[0].n == j[1].n) puts("\nEMPATE");
    else printf("\nCAMPEON: P%d\n", j[0].n > j[1].n ? 1 : 2);
    puts("ENTER para volver al menu");
    while (getch() != 13) {}
}
int main() {
    srand(time(0));
    int o;
    while ((o = menu()) != 2) {
        if (o == 0) partida();
        else { system("cls"); puts("Arriba = NO, Derecha = NE, Abajo = SE, Izquierda = SO"); system("pause"); }
    }
}
