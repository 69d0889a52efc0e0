// avance del proyecto de billar
#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <time.h>
#include <windows.h>

struct bola {
    int x;
    int y;
} b[9];

void gotoxy(int x, int y)
{
    printf("\033[%d;%dH", y, x);
}

void marco()
{
    int i;
    for (i = 1; i <= 70; i++) {
        gotoxy(i, 2);
        putchar(196);
        gotoxy(i, 21);
        putchar(196);
    }
    for (i = 2; i <= 21; i++) {
        gotoxy(1, i);
        putchar(179);
        gotoxy(70, i);
        putchar(179);
    }
    gotoxy(1, 2);   putchar(219);
    gotoxy(35, 2);  putchar(219);
    gotoxy(70, 2);  putchar(219);
    gotoxy(1, 21);  putchar(219);
    gotoxy(35, 21); putchar(219);
    gotoxy(70, 21); putchar(219);
}

void poner()
{
    int i;
    for (i = 8; i >= 0; i--) {
        gotoxy(b[i].x, b[i].y);
        printf("%d", i + 1);
    }
    fflush(stdout);
}

int main()
{
    int i, j, tecla = 0, dx, dy, golpes;

    srand(time(0));
    for (i = 0; i < 9; i++) {
        do {
            b[i].x = 3 + rand() % 66;
            b[i].y = 4 + rand() % 16;
            for (j = 0; j < i && (b[j].x != b[i].x || b[j].y != b[i].y); j++);
        } while (j < i);
    }
    system("cls");
    printf("BILLAR   flechas = tirar   ESC = salir");
    marco();
    poner();

    while (tecla != 27) {
        tecla = getch();
        switch (tecla) {
            case 72: dx = 1;  dy = -1; break;
            case 80: dx = -1; dy = 1;  break;
            case 75: dx = -1; dy = -1; break;
            case 77: dx = 1;  dy = 1;  break;
            default: continue;
        }
        golpes = 0;
        while (golpes < 3) {
            if (b[0].x + dx < 2 || b[0].x + dx > 69) {
                dx = -dx;
                golpes++;
            } else if (b[0].y + dy < 3 || b[0].y + dy > 20) {
                dy = -dy;
                golpes++;
            } else {
                gotoxy(b[0].x, b[0].y);
                putchar(' ');
                b[0].x += dx;
                b[0].y += dy;
                poner();
                Sleep(50);
            }
        }
    }
    gotoxy(1, 23);
    printf("Gracias por jugar\n");
    return 0;
}
