#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int px[9], py[9];

void gotoxy(int x, int y)
{
    HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD d;
    d.X = x;
    d.Y = y;
    fflush(stdout);
    SetConsoleCursorPosition(h, d);
}
void marco()
{
    for (int i = 1; i <= 70; i++) {
        gotoxy(i, 1); printf("-");
        gotoxy(i, 20); printf("-");
    }
    for (int i = 2; i < 20; i++) {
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
void numeros()
{
    for (int i = 8; i >= 0; i--) {
        gotoxy(px[i], py[i]);
        printf("%d", i + 1);
    }
    gotoxy(1, 22);
}
int main()
{
    srand(time(NULL));
    system("cls");
    for (int i = 0; i < 9; i++) {
        px[i] = 3 + rand() % 66;
        py[i] = 3 + rand() % 16;
        for (int j = 0; j < i; j++)
            if (px[i] == px[j] && py[i] == py[j]) { i--; break; }
    }
    marco();
    numeros();
    printf("Flechas = disparar    ESC = salir");
    int tecla = 0;
    while (tecla != 27) {
        tecla = getch();
        int ix = 0, iy = 0, rebote = 0;
        if (tecla == 72) { ix = 1; iy = -1; }
        if (tecla == 80) { ix = -1; iy = 1; }
        if (tecla == 75) { ix = -1; iy = -1; }
        if (tecla == 77) { ix = 1; iy = 1; }
        while (ix != 0 && rebote < 3) {
            gotoxy(px[0], py[0]); printf(" ");
            if (px[0] + ix == 1 || px[0] + ix == 70) { ix = -ix; rebote++; }
            if (py[0] + iy == 1 || py[0] + iy == 20) { iy = -iy; if (rebote < 3) rebote++; }
            px[0] += ix;
            py[0] += iy;
            numeros();
            Sleep(50);
        }
    }
    return 0;
}
