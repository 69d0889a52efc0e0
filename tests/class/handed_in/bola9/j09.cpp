#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

// VARIABLES
int tablero[22][72]; // 0 nada, 1 pared, 2 tronera
int f1,f2,f3,f4,f5,f6,f7,f8,f9;
int c1,c2,c3,c4,c5,c6,c7,c8,c9;
int enJuego = 1;
int jugador = 1;
int sacoUno[9], sacoDos[9];
int puntosUno = 0, puntosDos = 0;
bool usado[22][72];

void sortear(int &f, int &c)
{
    do
    {
        f = rand() % 16 + 3;
        c = rand() % 66 + 3;
    } while (usado[f][c] == true);
    usado[f][c] = true;
}

void imprimir()
{
    string s = "";
    for (int i = 0; i < 22; i++)
    {
        for (int j = 0; j < 72; j++)
        {
            if (enJuego <= 1 && i == f1 && j == c1) s += "1";
            else if (enJuego <= 2 && i == f2 && j == c2) s += "2";
            else if (enJuego <= 3 && i == f3 && j == c3) s += "3";
            else if (enJuego <= 4 && i == f4 && j == c4) s += "4";
            else if (enJuego <= 5 && i == f5 && j == c5) s += "5";
            else if (enJuego <= 6 && i == f6 && j == c6) s += "6";
            else if (enJuego <= 7 && i == f7 && j == c7) s += "7";
            else if (enJuego <= 8 && i == f8 && j == c8) s += "8";
            else if (enJuego <= 9 && i == f9 && j == c9) s += "9";
            else if (tablero[i][j] == 1) s += char(176);
            else if (tablero[i][j] == 2) s += char(219);
            else s += " ";
        }
        s += "\n";
    }
    system("cls");
    cout << s;
    cout << "Esta jugando el JUGADOR " << jugador << "   (J1 lleva " << puntosUno << ", J2 lleva " << puntosDos << ")" << endl;
}

void lanzar(int &f, int &c, int tecla)
{
    bool sube, derecha;
    if (tecla == 72) { sube = true; derecha = true; }
    if (tecla == 75) { sube = true; derecha = false; }
    if (tecla == 80) { sube = false; derecha = false; }
    if (tecla == 77) { sube = false; derecha = true; }
    int contador = 0;
    while (contador < 3)
    {
        if (sube == true && f == 1) { sube = false; contador++; }
        else if (sube == false && f == 20) { sube = true; contador++; }
        else if (derecha == true && c == 70) { derecha = false; contador++; }
        else if (derecha == false && c == 1) { derecha = true; contador++; }
        else
        {
            if (sube == true) f--; else f++;
            if (derecha == true) c++; else c--;
            imprimir();
            Sleep(20);
            if (tablero[f][c] == 2)
            {
                if (jugador == 1)
                {
                    sacoUno[puntosUno] = enJuego;
                    puntosUno = puntosUno + 1;
                }
                else
                {
                    sacoDos[puntosDos] = enJuego;
                    puntosDos = puntosDos + 1;
                }
                cout << "Exelente tiro, la bola " << enJuego << " fue entronada" << endl;
                enJuego++;
                Sleep(800);
                return;
            }
        }
    }
    cout << "Que pena, no entro" << endl;
    Sleep(800);
}

int main()
{
    srand(time(0));
    for (int i = 0; i < 72; i++) { tablero[0][i] = 1; tablero[21][i] = 1; }
    for (int i = 0; i < 22; i++) { tablero[i][0] = 1; tablero[i][71] = 1; }
    for (int i = 0; i < 3; i++)
    {
        tablero[1][1 + i] = 2;  tablero[20][1 + i] = 2;
        tablero[1][34 + i] = 2; tablero[20][34 + i] = 2;
        tablero[1][68 + i] = 2; tablero[20][68 + i] = 2;
    }
    sortear(f1, c1); sortear(f2, c2); sortear(f3, c3);
    sortear(f4, c4); sortear(f5, c5); sortear(f6, c6);
    sortear(f7, c7); sortear(f8, c8); sortear(f9, c9);
    cout << "Bienvenidos a mi juego de billar" << endl;
    cout << "Reglas: meter las bolas en orden, cada uno tira una ves" << endl;
    system("pause");
    while (enJuego != 10)
    {
        imprimir();
        cout << "Porfavor presione una tecla direccional" << endl;
        int t = getch();
        if (t == 224) t = getch();
        if (t == 72 || t == 75 || t == 77 || t == 80)
        {
            switch (enJuego)
            {
            case 1: lanzar(f1, c1, t); break;
            case 2: lanzar(f2, c2, t); break;
            case 3: lanzar(f3, c3, t); break;
            case 4: lanzar(f4, c4, t); break;
            case 5: lanzar(f5, c5, t); break;
            case 6: lanzar(f6, c6, t); break;
            case 7: lanzar(f7, c7, t); break;
            case 8: lanzar(f8, c8, t); break;
            case 9: lanzar(f9, c9, t); break;
            }
            if (jugador == 1) jugador = 2;
            else jugador = 1;
        }
    }
    system("cls");
    cout << "Ya no quedan bolas en la mesa" << endl << endl;
    cout << "Cantidad de bolas entronadas del jugador 1: " << puntosUno << endl;
    cout << "Cantidad de bolas no entronadas del jugador 1: " << 9 - puntosUno << endl;
    cout << "Cantidad de bolas entronadas del jugador 2: " << puntosDos << endl;
    cout << "Cantidad de bolas no entronadas del jugador 2: " << 9 - puntosDos << endl << endl;
    if (puntosUno > puntosDos) cout << "Y el ganador es......... el JUGADOR 1" << endl;
    if (puntosUno < puntosDos) cout << "Y el ganador es......... el JUGADOR 2" << endl;
    system("pause");
    return 0;
}
