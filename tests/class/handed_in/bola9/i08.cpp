// avance del juego de billar
#include <iostream>
#include <conio.h>
#include <windows.h>
#include <time.h>
#include <stdlib.h>
using namespace std;

void gotoxy(short x, short y)
{
    COORD coord = {x, y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), coord);
}

int px[9], py[9];
int jugador1[9], jugador2[9];

void dibujarMesa()
{
    for (int i = 2; i <= 72; i++)
    {
        gotoxy(i, 2); cout << "=";
        gotoxy(i, 22); cout << "=";
    }
    for (int i = 3; i < 22; i++)
    {
        gotoxy(2, i); cout << "|";
        gotoxy(72, i); cout << "|";
    }
    for (int i = 2; i <= 72; i += 35)
    {
        gotoxy(i, 2); cout << char(219);
        gotoxy(i, 22); cout << char(219);
    }
}

void dibujarBolas()
{
    for (int i = 8; i >= 0; i--)
    {
        gotoxy(px[i], py[i]);
        cout << i + 1;
    }
}

void resultados()
{
    // falta
}

int main()
{
    srand(time(NULL));
    int n = 0;
    while (n < 9)
    {
        px[n] = rand() % 67 + 4;
        py[n] = rand() % 17 + 4;
        int igual = 0;
        for (int i = 0; i < n; i++)
            if (px[i] == px[n] && py[i] == py[n]) igual = 1;
        if (igual == 0) n++;
    }
    dibujarMesa();
    dibujarBolas();
    gotoxy(2, 0);
    cout << "Turno jugador 1      flechas = disparar, ESC = salir";

    int tecla = 0;
    while (tecla != 27)
    {
        tecla = getch();
        int dx, dy;
        if (tecla == 72) { dx = 1; dy = -1; }
        else if (tecla == 80) { dx = -1; dy = 1; }
        else if (tecla == 75) { dx = -1; dy = -1; }
        else if (tecla == 77) { dx = 1; dy = 1; }
        else continue;

        int rebote = 0;
        while (rebote < 3)
        {
            int nx = px[0] + dx, ny = py[0] + dy;
            if (nx == 2 || nx == 72 || ny == 2 || ny == 22)
            {
                if (nx == 2 || nx == 72) dx = -dx;
                if (ny == 2 || ny == 22) dy = -dy;
                rebote++;
            }
            else
            {
                gotoxy(px[0], py[0]); cout << " ";
                px[0] = nx;
                py[0] = ny;
                dibujarBolas();
                Sleep(60);
            }
        }
        // continuar aqui
    }
    resultados();
    gotoxy(0, 24);
    return 0;
}
