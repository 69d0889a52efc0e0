#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int elementos[3][8];
int pos1 = 1, pos2 = 1;

void asignarPosicionElementos()
{
    bool usado[51] = {false};
    for (int i = 0; i < 3; i++)
    {
        for (int j = 0; j < 8; j++)
        {
            int p = rand() % 49 + 2;
            while (usado[p])
                p = rand() % 49 + 2;
            usado[p] = true;
            elementos[i][j] = p;
        }
    }
}

int LanzarDado()
{
    return rand() % 6 + 1;
}

void mostrarElemento(int posicion, int c[3][8])
{
    for (int j = 0; j < 8; j++)
    {
        if (c[0][j] == posicion) cout << "Hay un arma" << endl;
        if (c[1][j] == posicion) cout << "Hay viveres" << endl;
        if (c[2][j] == posicion) cout << "Hay un tesoro" << endl;
    }
}

// por hacer: estados, recoger, retroceder, riqueza

int main()
{
    srand(time(NULL));
    asignarPosicionElementos();
    string tipos[3] = {"Armas", "Viveres", "Tesoros"};
    for (int i = 0; i < 3; i++)
    {
        cout << tipos[i] << ":";
        for (int j = 0; j < 8; j++) cout << " " << elementos[i][j];
        cout << endl;
    }
    int turno = 1;
    while (pos1 < 50 && pos2 < 50)
    {
        int dado = LanzarDado();
        cout << "\nJugador " << turno << " - dado " << dado << endl;
        if (turno == 1)
        {
            pos1 += dado;
            cout << "Avanza a " << pos1 << endl;
            mostrarElemento(pos1, elementos);
            turno = 2;
        }
        else
        {
            pos2 += dado;
            cout << "Avanza a " << pos2 << endl;
            mostrarElemento(pos2, elementos);
            turno = 1;
        }
    }
    cout << "Fin del juego" << endl;
    return 0;
}
