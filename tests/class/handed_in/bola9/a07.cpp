#include <iostream>
#include <conio.h>
#include <windows.h>
#include <time.h>
#include <stdlib.h>
#include <string>
using namespace std;

const int FIL = 20, COL = 70;
char tablero[FIL][COL];
int fila[9], columna[9];

void llenarTablero()
{
    for (int i = 0; i < FIL; i++)
    {
        for (int j = 0; j < COL; j++)
        {
            tablero[i][j] = ' ';
            if (j == 0 || j == COL - 1) tablero[i][j] = '|';
            if (i == 0 || i == FIL - 1)
            {
                if (j < 4 || j > 65 || (j > 32 && j < 37)) tablero[i][j] = (char)219;
                else tablero[i][j] = '-';
            }
        }
    }
}

void imprimir(int bola, int jugador)
{
    llenarTablero();
    for (int k = 8; k >= bola; k--) tablero[fila[k]][columna[k]] = '1' + k;
    system("cls");
    cout << "Es el turno del jugador " << jugador << ", debe meter la bola " << bola + 1 << endl;
    for (int i = 0; i < FIL; i++) cout << string(tablero[i], COL) << endl;
}

int main()
{
    string respuesta;
    cout << "Hola! Este es el juego de la Bola 9." << endl;
    cout << "Desea comenzar la partida? (Si/No): ";
    cin >> respuesta;
    if (respuesta[0] != 'S' && respuesta[0] != 's')
    {
        cout << "Hasta luego" << endl;
        return 0;
    }

    srand(time(NULL));
    llenarTablero();
    int puestas = 0;
    while (puestas < 9)
    {
        int f = 1 + rand() % 18, c = 1 + rand() % 68;
        if (tablero[f][c] == ' ')
        {
            tablero[f][c] = '1' + puestas;
            fila[puestas] = f;
            columna[puestas] = c;
            puestas++;
        }
    }

    int guardadas[3][9], cantidad[3] = {0, 0, 0};
    int bola = 0, jugador = 1;
    time_t horaInicio = time(NULL);

    while (bola < 9)
    {
        imprimir(bola, jugador);
        cout << "Bolas del jugador 1: " << cantidad[1] << "   Bolas del jugador 2: " << cantidad[2] << endl;
        cout << "Van " << time(NULL) - horaInicio << " segundos de 180. Presione una flecha" << endl;
        int tecla = getch();
        if (tecla == 224) tecla = getch();
        if (time(NULL) - horaInicio >= 180)
        {
            cout << "Lo siento, el tiempo se termino" << endl;
            break;
        }
        int df, dc;
        if (tecla == 72) { df = -1; dc = 1; }
        else if (tecla == 80) { df = 1; dc = -1; }
        else if (tecla == 75) { df = -1; dc = -1; }
        else if (tecla == 77) { df = 1; dc = 1; }
        else continue;

        int rebotes = 0;
        bool metida = false;
        while (rebotes < 3 && !metida)
        {
            char delante = tablero[fila[bola] + df][columna[bola] + dc];
            if (delante == (char)219) metida = true;
            else if (delante == '-') { df = -df; rebotes++; }
            else if (delante == '|') { dc = -dc; rebotes++; }
            else
            {
                fila[bola] += df;
                columna[bola] += dc;
                imprimir(bola, jugador);
                Sleep(30);
            }
        }

        if (metida)
        {
            cout << "Muy bien, la bola " << bola + 1 << " cayo en la tronera!" << endl;
            guardadas[jugador][cantidad[jugador]] = bola + 1;
            cantidad[jugador]++;
            bola++;
        }
        else
        {
            cout << "Uy, no entro." << endl;
            jugador = 3 - jugador;
        }
        Sleep(900);
    }

    cout << endl << "Resumen de la partida" << endl;
    for (int j = 1; j <= 2; j++)
    {
        cout << "El jugador " << j << " entrono " << cantidad[j] << " bolas y no entrono " << 9 - cantidad[j] << " [ ";
        for (int k = 0; k < cantidad[j]; k++) cout << guardadas[j][k] << " ";
        cout << "]" << endl;
    }
    if (cantidad[1] > cantidad[2]) cout << "El ganador es el jugador 1" << endl;
    else if (cantidad[1] < cantidad[2]) cout << "El ganador es el jugador 2" << endl;
    else cout << "Hubo un empate" << endl;
    system("pause");
    return 0;
}
