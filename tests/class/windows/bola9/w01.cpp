#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

struct Bola { int n, x, y; } b[9], metidas[2][9];
int cuantas[2], fallos[2];

void gotoxy(int x, int y) {
    COORD c = {(SHORT)x, (SHORT)y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}
bool tronera(int x, int y) {
    return (y == 1 || y == 20) && (x <= 3 || x >= 68 || (x >= 34 && x <= 37));
}
void mesa(int desde) {
    system("cls");
    for (int y = 0; y <= 21; y++) {
        for (int x = 0; x <= 71; x++)
            putchar(tronera(x, y) ? 219 : y % 21 == 0 ? 205 : x % 71 == 0 ? 186 : ' ');
        putchar('\n');
    }
    for (int i = 8; i >= desde; i--) { gotoxy(b[i].x, b[i].y); printf("%d", b[i].n); }
}
int main() {
    CONSOLE_CURSOR_INFO ci = {1, FALSE};
    SetConsoleCursorInfo(GetStdHandle(STD_OUTPUT_HANDLE), &ci);
    srand(time(0));
    for (int i = 0; i < 9; i++) {
        b[i].n = i + 1; b[i].x = 2 + rand() % 68; b[i].y = 2 + rand() % 18;
        for (int k = 0; k < i; k++) if (b[k].x == b[i].x && b[k].y == b[i].y) { i--; break; }
    }
    int a = 0, j = 0;
    while (a < 9 && clock() < 180000) {
        mesa(a);
        gotoxy(0, 22);
        printf("Turno: jugador %d  Bola: %d  Tiempo: %ld s  (flechas)", j + 1, a + 1, 180 - clock() / 1000);
        while (!kbhit() && clock() < 180000) Sleep(20);
        if (!kbhit()) break;
        if (getch() != 224) continue;
        int k = getch();
        if (k != 72 && k != 75 && k != 77 && k != 80) continue;
        int dx = (k == 72 || k == 77) ? 1 : -1, dy = (k == 77 || k == 80) ? 1 : -1, reb = 0;
        Bola &o = b[a];
        while (reb < 3 && !tronera(o.x, o.y)) {
            bool toca = false;
            if (o.x + dx < 1 || o.x + dx > 70) { dx = -dx; toca = true; }
            if (o.y + dy < 1 || o.y + dy > 20) { dy = -dy; toca = true; }
            reb += toca;
            gotoxy(o.x, o.y); putchar(' ');
            o.x += dx; o.y += dy;
            for (int i = 8; i >= a; i--) { gotoxy(b[i].x, b[i].y); printf("%d", b[i].n); }
            _sleep(20);
        }
        if (tronera(o.x, o.y)) { metidas[j][cuantas[j]++] = o; a++; Beep(700, 100); }
        else fallos[j]++;
        j = 1 - j;
    }
    system("cls");
    for (j = 0; j < 2; j++) printf("Jugador %d: entronadas %d, no entronadas %d\n", j + 1, cuantas[j], fallos[j]);
    if (cuantas[0] == cuantas[1]) puts("Empate");
    else printf("Ganador: jugador %d\n", cuantas[0] > cuantas[1] ? 1 : 2);
    system("pause");
}
