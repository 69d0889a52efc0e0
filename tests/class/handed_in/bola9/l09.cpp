#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

class CBola
{
private:
    int fila, columna, valor;
public:
    CBola() { fila = 0; columna = 0; valor = 0; }
    int getFila() { return fila; }
    int getColumna() { return columna; }
    int getValor() { return valor; }
    void setFila(int f) { fila = f; }
    void setColumna(int c) { columna = c; }
    void setValor(int v) { valor = v; }
};

int matriz[22][72]; // 0 vacio, 1 pared, 2 tronera
CBola bolas[9];
CBola arregloA[9];
CBola arregloB[9];
int cantA, cantB, tirosA, tirosB, actual;
bool turnoA;

void Dibujar()
{
    system("cls");
    for (int i = 0; i < 22; i++)
    {
        string linea = "";
        for (int j = 0; j < 72; j++)
        {
            if (matriz[i][j] == 0) linea += ' ';
            if (matriz[i][j] == 1) linea += (char)176;
            if (matriz[i][j] == 2) linea += (char)219;
        }
        for (int k = 8; k >= actual; k--)
        {
            if (bolas[k].getFila() == i) linea[bolas[k].getColumna()] = bolas[k].getValor() + 48;
        }
        cout << linea << "\n";
    }
    if (turnoA == true) cout << "Es el turno del Jugador A" << endl;
    else cout << "Es el turno del Jugador B" << endl;
}

void Jugar()
{
    cantA = 0; cantB = 0; tirosA = 0; tirosB = 0; actual = 0;
    turnoA = true;
    for (int i = 0; i < 22; i++)
    {
        for (int j = 0; j < 72; j++)
        {
            if (i == 0 || i == 21 || j == 0 || j == 71) matriz[i][j] = 1;
            else matriz[i][j] = 0;
        }
    }
    for (int j = 0; j < 4; j++)
    {
        matriz[0][j] = 2;
        matriz[0][34 + j] = 2;
        matriz[0][68 + j] = 2;
        matriz[21][j] = 2;
        matriz[21][34 + j] = 2;
        matriz[21][68 + j] = 2;
    }
    for (int i = 0; i < 9; i++)
    {
        bool ok = false;
        while (ok == false)
        {
            bolas[i].setFila(rand() % 20 + 1);
            bolas[i].setColumna(rand() % 70 + 1);
            bolas[i].setValor(i + 1);
            ok = true;
            for (int j = 0; j < i; j++)
            {
                if (bolas[j].getFila() == bolas[i].getFila() && bolas[j].getColumna() == bolas[i].getColumna()) ok = false;
            }
        }
    }
    time_t empieza = time(0);
    while (actual < 9 && difftime(time(0), empieza) < 180)
    {
        Dibujar();
        cout << "Presione una flecha para disparar la bola " << actual + 1 << endl;
        int tecla = _getch();
        if (tecla == 224) tecla = _getch();
        bool sube, derecha;
        if (tecla == 72) { sube = true; derecha = false; }
        else if (tecla == 77) { sube = true; derecha = true; }
        else if (tecla == 80) { sube = false; derecha = true; }
        else if (tecla == 75) { sube = false; derecha = false; }
        else continue;
        int contador = 0;
        bool metio = false;
        while (contador < 3 && metio == false)
        {
            int f = bolas[actual].getFila();
            int c = bolas[actual].getColumna();
            if (sube == true && derecha == true) { f--; c++; }
            if (sube == true && derecha == false) { f--; c--; }
            if (sube == false && derecha == true) { f++; c++; }
            if (sube == false && derecha == false) { f++; c--; }
            if (matriz[f][c] == 2)
            {
                metio = true;
            }
            else if (matriz[f][c] == 1)
            {
                if (f == 0) sube = false;
                if (f == 21) sube = true;
                if (c == 0) derecha = true;
                if (c == 71) derecha = false;
                contador++;
            }
            else
            {
                bolas[actual].setFila(f);
                bolas[actual].setColumna(c);
                Dibujar();
                Sleep(15);
            }
        }
        if (turnoA == true)
        {
            tirosA++;
            if (metio == true) { arregloA[cantA] = bolas[actual]; cantA++; actual++; }
            turnoA = false;
        }
        else
        {
            tirosB++;
            if (metio == true) { arregloB[cantB] = bolas[actual]; cantB++; actual++; }
            turnoA = true;
        }
    }
    system("cls");
    cout << "Bolas entronadas del Jugador A: " << cantA << endl;
    cout << "Bolas no entronadas del Jugador A: " << tirosA - cantA << endl;
    cout << "Bolas entronadas del Jugador B: " << cantB << endl;
    cout << "Bolas no entronadas del Jugador B: " << tirosB - cantB << endl;
    if (cantA > cantB) cout << "Felicidades Jugador A, eres el ganador" << endl;
    else if (cantB > cantA) cout << "Felicidades Jugador B, eres el ganador" << endl;
    else cout << "Hubo un empate" << endl;
    system("pause");
}

int main()
{
    srand(time(0));
    int opcion = 0;
    do
    {
        system("cls");
        cout << "MENU PRINCIPAL" << endl;
        cout << "1. Jugar" << endl;
        cout << "2. Instrucciones" << endl;
        cout << "3. Salir" << endl;
        cout << "Elija una opcion: ";
        cin >> opcion;
        if (opcion == 1) Jugar();
        if (opcion == 2)
        {
            cout << "Meta las bolas en orden usando las flechas. Tiene 3 rebotes por tiro." << endl;
            system("pause");
        }
    } while (opcion != 3 && cin);
    return 0;
}
