#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int bx[9], by[9];
int puntos1, puntos2;

void gotoxy(int x, int y)
{
    COORD c = {x, y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

void marco()
{
    int i;
    for (i = 1; i <= 70; i++) {
        gotoxy(i, 1); printf("-");
        gotoxy(i, 20); printf("-");
    }
    for (i = 1; i <= 20; i++) {
        gotoxy(1, i); printf("|");
        gotoxy(70, i); printf("|");
    }
    gotoxy(1, 1); printf("%c", 219);
    gotoxy(35, 1); printf("%c", 219);
    gotoxy(70, 1); printf("%c", 219);
    gotoxy(1, 20); printf("%c", 219);
    gotoxy(35, 20); printf("%c", 219);
    gotoxy(70, 20); printf("%c", 219);
}

void bolas()
{
    int i;
    for (i = 8; i >= 0; i--) {
        gotoxy(bx[i], by[i]);
        printf("%d", i + 1);
    }
}

int main()
{
    int i, t, dx, dy, r;
    srand(time(NULL));
    system("cls");
    for (i = 0; i < 9; i++) {
        bx[i] = 3 + rand() % 65;
        by[i] = 3 + rand() % 16;
    }
    marco();
    bolas();
    gotoxy(1, 22); printf("Flechas para mover, ESC para salir");
    while ((t = getch()) != 27) {
        if (t != 224) continue;
        t = getch();
        dx = (t == 77 || t == 72) ? 1 : -1;
        dy = (t == 77 || t == 80) ? 1 : -1;
        r = 0;
        while (r < 3) {
            if (bx[0] + dx < 2 || bx[0] + dx > 69) { dx = -dx; r++; continue; }
            if (by[0] + dy < 2 || by[0] + dy > 19) { dy = -dy; r++; continue; }
            gotoxy(bx[0], by[0]); printf(" ");
            bx[0] += dx;
            by[0] += dy;
            bolas();
            Sleep(40);
        }
    }
    return 0;
}
