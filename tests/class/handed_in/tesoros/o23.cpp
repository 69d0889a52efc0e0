#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int tabla[3][8];
int visita[60];
int posA = 1, posB = 1;
int cosasA[4], cosasB[4];
string estados[4] = {"", "fortaleza", "hambre", "superheroe"};
string elementos[4] = {"nada", "arma", "viveres", "tesoro"};

void asignarPosicionElementos()
{
    for (int i = 0; i < 8; i++) tabla[0][i] = rand() % 50 + 1;
    for (int i = 0; i < 8; i++) tabla[1][i] = rand() % 50 + 1;
    for (int i = 0; i < 8; i++) tabla[2][i] = rand() % 50 + 1;
}

int LanzarDado()
{
    return rand() % 6 + 1;
}

int main()
{
    srand(time(NULL));
    asignarPosicionElementos();
    for (int k = 0; k < 3; k++)
    {
        cout << "Casillas con " << elementos[k + 1] << ":";
        for (int i = 0; i < 8; i++) cout << " " << tabla[k][i];
        cout << endl;
    }
    int dado, e;
    while (posA != 50 && posB != 50)
    {
        dado = LanzarDado();
        e = rand() % 3 + 1;
        cout << "\nTurno del jugador 1\nLanzamiento: " << dado << endl;
        if (posA + dado > 50) cout << "No se mueve" << endl;
        else if (visita[posA + dado] == 2 && cosasA[3] > 0)
        {
            posA += dado;
            cosasA[3]--;
            cout << "Avanza entregando un tesoro" << endl;
        }
        else if (visita[posA + dado] == 2)
        {
            posA += dado - 10;
            if (posA < 1) posA = 1;
            cout << "Retrocede" << endl;
        }
        else
        {
            posA += dado;
            visita[posA] = 1;
            cout << "Avanza" << endl;
            for (int i = 0; i < 8; i++)
                if (tabla[e - 1][i] == posA)
                {
                    tabla[e - 1][i] = 0;
                    cosasA[e]++;
                    cout << "Consigue " << elementos[e] << endl;
                    break;
                }
        }
        cout << "Posicion: " << posA << "  Estado: " << estados[e] << endl;
        if (posA == 50) break;

        dado = LanzarDado();
        e = rand() % 3 + 1;
        cout << "\nTurno del jugador 2\nLanzamiento: " << dado << endl;
        if (posB + dado > 50) cout << "No se mueve" << endl;
        else if (visita[posB + dado] == 1 && cosasB[3] > 0)
        {
            posB += dado;
            cosasB[3]--;
            cout << "Avanza entregando un tesoro" << endl;
        }
        else if (visita[posB + dado] == 1)
        {
            posB += dado - 10;
            if (posB < 1) posB = 1;
            cout << "Retrocede" << endl;
        }
        else
        {
            posB += dado;
            visita[posB] = 2;
            cout << "Avanza" << endl;
            for (int i = 0; i < 8; i++)
                if (tabla[e - 1][i] == posB)
                {
                    tabla[e - 1][i] = 0;
                    cosasB[e]++;
                    cout << "Consigue " << elementos[e] << endl;
                    break;
                }
        }
        cout << "Posicion: " << posB << "  Estado: " << estados[e] << endl;
    }
    double rA = (cosasA[1] / 2.0 + 1) * 100 + 0.5 * cosasA[2] + cosasA[3];
    double rB = (cosasB[1] / 2.0 + 1) * 100 + 0.5 * cosasB[2] + cosasB[3];
    cout << "\nRiqueza del jugador 1: " << rA << endl;
    cout << "Riqueza del jugador 2: " << rB << endl;
    if (rA > rB) cout << "Ganador: jugador 1" << endl;
    else if (rB > rA) cout << "Ganador: jugador 2" << endl;
    else cout << "Empate" << endl;
    return 0;
}
