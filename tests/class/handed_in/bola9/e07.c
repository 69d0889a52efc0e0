#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int px[9], py[9];

void ir(int x, int y)
{
    HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD p = {x, y};
    SetConsoleCursorPosition(h, p);
}

void marco()
{
    int i;
    for (i = 1; i <= 70; i++)
    {
        ir(i, 1); printf("%c", 196);
        ir(i, 20); printf("%c", 196);
    }
    for (i = 1; i <= 20; i++)
    {
        ir(1, i); printf("%c", 179);
        ir(70, i); printf("%c", 179);
    }
    ir(1, 1); printf("%c", 219);
    ir(35, 1); printf("%c", 219);
    ir(70, 1); printf("%c", 219);
    ir(1, 20); printf("%c", 219);
    ir(35, 20); printf("%c", 219);
    ir(70, 20); printf("%c", 219);
}

int main()
{
    int i, tecla, mx, my, choques;
    srand(time(NULL));
    system("cls");
    marco();
    for (i = 0; i < 9; i++)
    {
        px[i] = 3 + rand() % 65;
        py[i] = 3 + rand() % 16;
        ir(px[i], py[i]); printf("%d", i + 1);
    }
    ir(1, 22); printf("AVANCE BOLA 9 - flechas: disparar, ESC: salir");
    while ((tecla = getch()) != 27)
    {
        if (tecla == 72) { mx = 1; my = -1; }
        else if (tecla == 80) { mx = -1; my = 1; }
        else if (tecla == 75) { mx = -1; my = -1; }
        else if (tecla == 77) { mx = 1; my = 1; }
        else continue;
        choques = 0;
        while (choques < 3)
        {
            if (px[0] + mx == 1 || px[0] + mx == 70) { mx = -mx; choques++; continue; }
            if (py[0] + my == 1 || py[0] + my == 20) { my = -my; choques++; continue; }
            ir(px[0], py[0]); printf(" ");
            px[0] += mx;
            py[0] += my;
            for (i = 8; i >= 0; i--) { ir(px[i], py[i]); printf("%d", i + 1); }
            Sleep(40);
        }
    }
    return 0;
}
