// la flecha decide hacia donde va y el "efecto" (al azar) decide cual de las dos diagonales
#include <iostream>
#include <conio.h>
#include <windows.h>
#include <stdlib.h>
#include <time.h>
using namespace std;

struct bolita { int n, x, y; } b[9], g1[9], g2[9];

void gotoxy(short x, short y)
{
    COORD a = {x, y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), a);
}
int efecto()
{
    return -1 + rand() % 3;
}
int main()
{
    int op;
    srand(time(NULL));
    do
    {
        system("cls");
        cout << "\tMENU\n[1] Nueva partida\n[2] Reglas\n[0] Salir\nOpcion: ";
        cin >> op;
        if (op == 2)
        {
            cout << "Meta las bolas del 1 al 9 con las flechas. Salen en diagonal y dan 3 rebotes.\n";
            system("pause");
        }
        if (op == 1)
        {
            int c1 = 0, c2 = 0, e1 = 0, e2 = 0, t = 1, n = 0;
            for (int i = 0; i < 9; i++)
            {
                b[i].n = i + 1;
                b[i].x = 4 + rand() % 63;
                b[i].y = 2 + rand() % 17;
                for (int j = 0; j < i; j++)
                    if (b[i].x == b[j].x and b[i].y == b[j].y) { i = i - 1; break; }
            }
            while (n < 9)
            {
                system("cls");
                for (int i = 0; i <= 71; i++) { gotoxy(i, 0); cout << char(196); }
                for (int i = 0; i <= 71; i++) { gotoxy(i, 21); cout << char(196); }
                for (int i = 1; i <= 20; i++) { gotoxy(0, i); cout << char(179); }
                for (int i = 1; i <= 20; i++) { gotoxy(71, i); cout << char(179); }
                for (int i = 0; i < 3; i++)
                {
                    gotoxy(1 + i, 1); cout << char(219);
                    gotoxy(34 + i, 1); cout << char(219);
                    gotoxy(68 + i, 1); cout << char(219);
                    gotoxy(1 + i, 20); cout << char(219);
                    gotoxy(34 + i, 20); cout << char(219);
                    gotoxy(68 + i, 20); cout << char(219);
                }
                for (int i = 8; i >= n; i--) { gotoxy(b[i].x, b[i].y); cout << b[i].n; }
                gotoxy(0, 22); cout << "TURNO -> PLAYER " << t << "     BOLA -> " << n + 1;
                gotoxy(0, 23); cout << "P1: " << c1 << "   P2: " << c2;
                int dx = 0, dy = 0, listo = 0;
                while (listo == 0)
                {
                    char tecla = getch();
                    if (tecla == 'H') { dy = -1; dx = efecto(); listo = 1; }
                    if (tecla == 'P') { dy = 1; dx = efecto(); listo = 1; }
                    if (tecla == 'K') { dx = -1; dy = efecto(); listo = 1; }
                    if (tecla == 'M') { dx = 1; dy = efecto(); listo = 1; }
                }
                int r = 0, si = 0;
                while (si == 0)
                {
                    if (b[n].x + dx == 0 or b[n].x + dx == 71) { dx = dx * -1; r++; }
                    if (b[n].y + dy == 0 or b[n].y + dy == 21) { dy = dy * -1; r++; }
                    if (r >= 3) break;
                    gotoxy(b[n].x, b[n].y); cout << " ";
                    b[n].x += dx;
                    b[n].y += dy;
                    for (int i = 8; i >= n; i--) { gotoxy(b[i].x, b[i].y); cout << b[i].n; }
                    Sleep(25);
                    if (b[n].y == 1 or b[n].y == 20)
                    {
                        if (b[n].x < 4) si = 1;
                        if (b[n].x > 33 and b[n].x < 37) si = 1;
                        if (b[n].x > 67) si = 1;
                    }
                }
                if (t == 1)
                {
                    if (si == 1) { g1[c1] = b[n]; c1++; n++; } else e1++;
                    t = 2;
                }
                else
                {
                    if (si == 1) { g2[c2] = b[n]; c2++; n++; } else e2++;
                    t = 1;
                }
            }
            system("cls");
            cout << "PLAYER 1 => entronadas: " << c1 << " / no entronadas: " << e1 << endl;
            cout << "PLAYER 2 => entronadas: " << c2 << " / no entronadas: " << e2 << endl;
            if (c1 > c2) cout << "GANADOR PLAYER 1" << endl;
            else cout << "GANADOR PLAYER 2" << endl;
            system("pause");
        }
    } while (op != 0);
    return 0;
}
