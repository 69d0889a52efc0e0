#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

typedef struct { int num; COORD p; } BOLA;
BOLA bola[9], bolsa[2][9];
int buenas[2], malas[2], sig;
HANDLE sal, ent;

void escribir(int x, int y, char c, WORD color) {
    COORD p = {x, y};
    DWORD n;
    SetConsoleCursorPosition(sal, p);
    SetConsoleTextAttribute(sal, color);
    WriteConsole(sal, &c, 1, &n, NULL);
}
BOOL esHueco(int x, int y) { return (y == 1 || y == 20) && (x <= 3 || x >= 68 || (x > 33 && x < 38)); }
void verBolas() {
    int i;
    for (i = 8; i >= sig; i--) escribir(bola[i].p.X, bola[i].p.Y, '1' + i, 14);
}
WORD leerFlecha(DWORD fin) {
    INPUT_RECORD e;
    DWORD n;
    while (GetTickCount() < fin) {
        if (WaitForSingleObject(ent, 100) != WAIT_OBJECT_0) continue;
        ReadConsoleInput(ent, &e, 1, &n);
        if (e.EventType == KEY_EVENT && e.Event.KeyEvent.bKeyDown) {
            WORD k = e.Event.KeyEvent.wVirtualKeyCode;
            if (k >= VK_LEFT && k <= VK_DOWN) return k;
        }
    }
    return 0;
}
int main() {
    int i, x, y, t = 0, mx, my, bandas;
    DWORD fin = GetTickCount() + 3 * 60 * 1000;
    WORD k;
    sal = GetStdHandle(STD_OUTPUT_HANDLE);
    ent = GetStdHandle(STD_INPUT_HANDLE);
    srand(time(NULL));
    for (i = 0; i < 9; i++) {
        bola[i].num = i + 1; bola[i].p.X = 2 + rand() % 68; bola[i].p.Y = 2 + rand() % 18;
        for (x = 0; x < i; x++) if (!memcmp(&bola[x].p, &bola[i].p, sizeof(COORD))) { i--; break; }
    }
    system("cls");
    while (sig < 9) {
        COORD *p = &bola[sig].p;
        for (y = 0; y < 22; y++)
            for (x = 0; x < 72; x++)
                escribir(x, y, esHueco(x, y) ? 219 : (y == 0 || y == 21) ? '=' : (x == 0 || x == 71) ? '|' : ' ', 10);
        printf("\nLe toca al jugador %d con la bola %d (flechas)\n", t + 1, sig + 1);
        verBolas();
        if (!(k = leerFlecha(fin))) break;
        mx = k == VK_RIGHT || k == VK_DOWN ? 1 : -1;
        my = k == VK_LEFT || k == VK_DOWN ? 1 : -1;
        bandas = 0;
        do {
            x = p->X + mx; y = p->Y + my;
            if (x == 0 || x == 71 || y == 0 || y == 21) bandas++;
            if (x == 0 || x == 71) mx = -mx;
            if (y == 0 || y == 21) my = -my;
            escribir(p->X, p->Y, ' ', 7);
            p->X += mx; p->Y += my;
            verBolas();
            Sleep(20);
        } while (bandas < 3 && !esHueco(p->X, p->Y));
        if (esHueco(p->X, p->Y)) bolsa[t][buenas[t]++] = bola[sig++];
        else malas[t]++;
        t = 1 - t;
    }
    system("cls");
    for (t = 0; t < 2; t++) printf("Jugador %d -> entronadas: %d  no entronadas: %d\n", t + 1, buenas[t], malas[t]);
    if (buenas[0] != buenas[1]) printf("El ganador es el jugador %d\n", 1 + (buenas[1] > buenas[0]));
    else printf("Quedaron empatados\n");
    system("pause");
    return 0;
}
