#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
using namespace std;

char tablero[20][70];
int bx[10], by[10];

void armar()
{
    for (int i = 0; i < 20; i++)
        for (int j = 0; j < 70; j++)
        {
            if (i == 0 || i == 19) tablero[i][j] = '_';
            else if (j == 0 || j == 69) tablero[i][j] = '|';
            else tablero[i][j] = ' ';
        }
    tablero[0][0] = tablero[0][35] = tablero[0][69] = 219;
    tablero[19][0] = tablero[19][35] = tablero[19][69] = 219;
    for (int n = 9; n >= 1; n--) tablero[by[n]][bx[n]] = n + 48;
}

void mostrar()
{
    armar();
    system("cls");
    cout << "\t\t\tMI JUEGO DE BILLAR (avance)\n";
    for (int i = 0; i < 20; i++)
    {
        for (int j = 0; j < 70; j++) cout << tablero[i][j];
        cout << "\n";
    }
    cout << "flechas = lanzar     ESC = salir" << endl;
}

int main()
{
    srand(time(NULL));
    for (int n = 1; n <= 9; n++)
    {
        bx[n] = 2 + rand() % 66;
        by[n] = 2 + rand() % 16;
        for (int m = 1; m < n; m++)
            if (bx[m] == bx[n] && by[m] == by[n]) { n--; break; }
    }
    mostrar();
    while (true)
    {
        int t = getch(), a = 0, b = 0;
        if (t == 27) break;
        if (t == 72) { a = 1; b = -1; }
        if (t == 80) { a = -1; b = 1; }
        if (t == 75) { a = -1; b = -1; }
        if (t == 77) { a = 1; b = 1; }
        if (a == 0) continue;
        int cont = 0;
        while (cont < 3)
        {
            bool pared = false;
            if (bx[1] + a > 68 || bx[1] + a < 1) { a = -a; pared = true; }
            if (by[1] + b > 18 || by[1] + b < 1) { b = -b; pared = true; }
            if (pared) cont++;
            bx[1] += a;
            by[1] += b;
            mostrar();
            Sleep(30);
        }
        cout << "La bola reboto " << cont << " veces" << endl;
    }
    cout << "Hasta luego" << endl;
    return 0;
}
