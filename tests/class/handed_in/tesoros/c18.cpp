#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int p1 = 1, p2 = 1;
bool v1[60], v2[60];

int LanzarDado()
{
    return rand() % 6 + 1;
}

void mostrarMensaje(int jugador)
{
    if (jugador == 1)
        cout << "Jugador 1 en posicion " << p1 << endl;
    else
        cout << "Jugador 2 en posicion " << p2 << endl;
}

int main()
{
    srand(time(NULL));
    int d;
    cout << "TESOROS - presione enter en cada ronda" << endl;
    while (p1 != 50 && p2 != 50)
    {
        cin.get();
        d = LanzarDado();
        cout << "Turno jugador 1, dado " << d << endl;
        if (p1 + d > 50)
            cout << "no se mueve" << endl;
        else if (v2[p1 + d])
        {
            p1 = p1 + d - 10;
            if (p1 < 1) p1 = 1;
            cout << "retrocede" << endl;
        }
        else
        {
            p1 += d;
            v1[p1] = true;
            cout << "avanza" << endl;
        }
        mostrarMensaje(1);
        if (p1 == 50) break;

        d = LanzarDado();
        cout << "Turno jugador 2, dado " << d << endl;
        if (p2 + d > 50)
            cout << "no se mueve" << endl;
        else if (v1[p2 + d])
        {
            p2 = p2 + d - 10;
            if (p2 < 1) p2 = 1;
            cout << "retrocede" << endl;
        }
        else
        {
            p2 += d;
            v2[p2] = true;
            cout << "avanza" << endl;
        }
        mostrarMensaje(2);
    }
    cout << "Fin del juego" << endl;
    return 0;
}
