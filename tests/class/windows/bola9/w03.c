#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <conio.h>
#include <windows.h>

int bx[10], by[10], index = 1;
int saco[2][9], tot[2], malas[2];
char nom[2][30];

void poner(int x, int y, char *s) {
    COORD p;
    p.X = x; p.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), p);
    _cputs(s);
}
int hoyo(int x, int y) {
    if (y != 1 && y != 20) return 0;
    return x < 4 || x > 67 || abs(x - 35) < 3;
}
void bolas() {
    char t[4];
    int i;
    for (i = 9; i >= index; i--) poner(bx[i], by[i], itoa(i, t, 10));
}
int main() {
    int i, x, y, j = 0, dx, dy, r;
    char s[120];
    DWORD t0;
    for (i = 0; i < 2; i++) { printf("Nombre del jugador %d: ", i + 1); gets(nom[i]); strupr(nom[i]); }
    srand(t0 = GetTickCount());
    for (i = 1; i <= 9; i++) {
        bx[i] = rand() % 66 + 3; by[i] = rand() % 16 + 3;
        for (x = 1; x < i; x++) if (bx[x] == bx[i] && by[x] == by[i]) { i--; break; }
    }
    while (index <= 9 && GetTickCount() - t0 < 180000) {
        system("CLS");
        for (x = 0; x < 72; x++) { poner(x, 0, "-"); poner(x, 21, "-"); }
        for (y = 1; y < 21; y++) {
            poner(0, y, "|"); poner(71, y, "|");
            for (x = 1; x < 71; x++) if (hoyo(x, y)) poner(x, y, "Û");
        }
        bolas();
        sprintf(s, "Tira %s la bola %d. Use las flechas", nom[j], index);
        poner(0, 23, s);
        dx = dy = 0;
        while (!dx) switch (getch()) {
            case 72: dx = 1; dy = -1; break;
            case 80: dx = -1; dy = 1; break;
            case 75: dx = -1; dy = -1; break;
            case 77: dx = 1; dy = 1; break;
        }
        if (GetTickCount() - t0 >= 180000) break;
        for (r = 0; r < 3 && !hoyo(bx[index], by[index]);) {
            x = bx[index] + dx; y = by[index] + dy;
            if (x < 1 || x > 70) dx = -dx;
            if (y < 1 || y > 20) dy = -dy;
            if (x < 1 || x > 70 || y < 1 || y > 20) r++;
            poner(bx[index], by[index], " ");
            bx[index] += dx; by[index] += dy;
            bolas();
            Sleep(25);
        }
        if (hoyo(bx[index], by[index])) saco[j][tot[j]++] = index;
        else malas[j]++;
        index++;
        j = !j;
    }
    system("CLS");
    for (i = 0; i < 2; i++) printf("%s: %d entronadas, %d no entronadas\n", nom[i], tot[i], malas[i]);
    if (tot[0] == tot[1]) printf("EMPATE\n");
    else printf("GANA %s\n", nom[tot[1] > tot[0]]);
    getch();
    return 0;
}
