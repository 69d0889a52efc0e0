#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>
using namespace std;

string nombre[3];
int posicion[3];
int estado[3];
int armas[3];
int viveres[3];
int tesoros[3];
int visitada[51];

int** asignarPosicionElementos()
{
    int** c = new int*[3];
    c[0] = new int[8]();
    c[1] = new int[8]();
    c[2] = new int[8]();
    for (int f = 0; f < 3; f++)
    {
        for (int k = 0; k < 8; k++)
        {
            int num = rand() % 49 + 2;
            int igual = 0;
            for (int z = 0; z < 8; z++)
            {
                if (c[0][z] == num) igual = 1;
                if (c[1][z] == num) igual = 1;
                if (c[2][z] == num) igual = 1;
            }
            if (igual == 1)
            {
                k--;
            }
            else
            {
                c[f][k] = num;
            }
        }
    }
    return c;
}

int LanzarDado()
{
    return rand() % 6 + 1;
}

int generarEstado()
{
    int opciones[3] = {-1, -2, -3};
    return opciones[rand() % 3];
}

void mostrarElemento(int p, int** c)
{
    string s = "Ninguno";
    for (int z = 0; z < 8; z++)
    {
        if (c[0][z] == p) s = "Armas";
    }
    for (int z = 0; z < 8; z++)
    {
        if (c[1][z] == p) s = "Viveres";
    }
    for (int z = 0; z < 8; z++)
    {
        if (c[2][z] == p) s = "Tesoros";
    }
    cout << "Elemento......: " << s << endl;
}

int recogerElemento(int e, int p, int** c)
{
    if (e == -1)
    {
        for (int z = 0; z < 8; z++)
            if (c[0][z] == p) { c[0][z] = 99; return 1; }
    }
    if (e == -2)
    {
        for (int z = 0; z < 8; z++)
            if (c[1][z] == p) { c[1][z] = 99; return 2; }
    }
    if (e == -3)
    {
        for (int z = 0; z < 8; z++)
            if (c[2][z] == p) { c[2][z] = 99; return 3; }
    }
    return 0;
}

void mostrarMensaje(int j)
{
    cout << "Posicion......: " << posicion[j] << endl;
    if (estado[j] == -1) cout << "Estado........: Fortaleza" << endl;
    if (estado[j] == -2) cout << "Estado........: Hambre" << endl;
    if (estado[j] == -3) cout << "Estado........: Super-heroe" << endl;
}

float calcularRiqueza(float a, float v, float t)
{
    float total = (a / 2 + 1) * 100;
    total = total + 0.5 * v;
    total = total + t;
    return total;
}

int main()
{
    srand(time(NULL));
    cout << "Nombre del participante 1: ";
    cin >> nombre[1];
    cout << "Nombre del participante 2: ";
    cin >> nombre[2];
    int** c = asignarPosicionElementos();
    posicion[1] = 1;
    posicion[2] = 1;
    int j = 1;
    while (posicion[1] != 50 && posicion[2] != 50)
    {
        int dado = LanzarDado();
        cout << endl;
        cout << "Turno de......: " << nombre[j] << endl;
        cout << "Dado..........: " << dado << endl;
        estado[j] = generarEstado();
        int n = posicion[j] + dado;
        if (n > 50)
        {
            cout << "Movimiento....: ninguno, se pasa" << endl;
        }
        else if (visitada[n] != 0 && visitada[n] != j)
        {
            if (tesoros[j] == 0)
            {
                cout << "Movimiento....: retrocede" << endl;
                posicion[j] = n - 10;
                if (posicion[j] < 1)
                {
                    posicion[j] = 1;
                }
                mostrarMensaje(j);
                continue;
            }
            tesoros[j]--;
            posicion[j] = n;
            cout << "Movimiento....: avanza pagando un tesoro" << endl;
        }
        else
        {
            cout << "Movimiento....: avanza" << endl;
            posicion[j] = n;
            visitada[n] = j;
            mostrarElemento(n, c);
            int r = recogerElemento(estado[j], n, c);
            if (r == 1)
            {
                armas[j]++;
                cout << "Recoge........: Armas" << endl;
            }
            if (r == 2)
            {
                viveres[j]++;
                cout << "Recoge........: Viveres" << endl;
            }
            if (r == 3)
            {
                tesoros[j]++;
                cout << "Recoge........: Tesoros" << endl;
            }
        }
        mostrarMensaje(j);
        j++;
        if (j == 3)
        {
            j = 1;
        }
    }
    float r1 = calcularRiqueza(armas[1], viveres[1], tesoros[1]);
    float r2 = calcularRiqueza(armas[2], viveres[2], tesoros[2]);
    cout << endl << "Riqueza de " << nombre[1] << ": " << r1 << endl;
    cout << "Riqueza de " << nombre[2] << ": " << r2 << endl;
    if (r1 > r2)
        cout << "Ganador: " << nombre[1] << endl;
    else if (r2 > r1)
        cout << "Ganador: " << nombre[2] << endl;
    else
        cout << "Empate entre los dos" << endl;
    return 0;
}
