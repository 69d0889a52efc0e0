#include <iostream>
#include <string>
#include <ctime>
#include <cstdlib>
#include <conio.h>
#include <windows.h>
using namespace std;

class Esfera {
public:
    int id, px, py;
};
Esfera esferas[10];
Esfera arregloA[10], arregloB[10];
string nombreA, nombreB;
int totalA, totalB, erradasA, erradasB, cual = 1;
int troX[6] = {3, 37, 70, 3, 37, 70};
int troY[6] = {3, 3, 3, 20, 20, 20};

void Cursor(int a, int b) {
    COORD coord;
    coord.X = a;
    coord.Y = b;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), coord);
}
void DibujaEsferas() {
    for (int i = 9; i >= cual; i--) {
        Cursor(esferas[i].px, esferas[i].py);
        cout << esferas[i].id;
    }
}
void DibujaTodo() {
    system("cls");
    Cursor(1, 1);
    cout << "+----------------------------------------------------------------------+";
    for (int i = 2; i <= 21; i++) {
        Cursor(1, i);
        cout << "|                                                                      |";
    }
    Cursor(1, 22);
    cout << "+----------------------------------------------------------------------+";
    // cada tronera es un cuadrado de 3x3
    for (int t = 0; t < 6; t++) {
        for (int i = -1; i <= 1; i++) {
            Cursor(troX[t] - 1, troY[t] + i);
            cout << char(219) << char(219) << char(219);
        }
    }
    DibujaEsferas();
    Cursor(1, 23);
    cout << nombreA << ": " << totalA << " entronadas     " << nombreB << ": " << totalB << " entronadas";
}
bool EnTronera(int x, int y) {
    for (int t = 0; t < 6; t++) {
        if (abs(x - troX[t]) <= 1 && abs(y - troY[t]) <= 1) return true;
    }
    return false;
}
bool ArribaDerecha(int r);
bool ArribaIzquierda(int r);
bool AbajoDerecha(int r);
bool AbajoIzquierda(int r);

bool Paso(int a, int b) {
    Cursor(esferas[cual].px, esferas[cual].py);
    cout << " ";
    esferas[cual].px += a;
    esferas[cual].py += b;
    DibujaEsferas();
    Sleep(40);
    return EnTronera(esferas[cual].px, esferas[cual].py);
}
// r son los rebotes hechos. Puede dar 3, cuando toca otra pared ya no rebota y se queda
bool ArribaDerecha(int r) {
    if (r > 3) return false;
    while (esferas[cual].py > 2 && esferas[cual].px < 71) {
        if (Paso(1, -1)) return true;
    }
    if (esferas[cual].py == 2) return AbajoDerecha(r + 1);
    else return ArribaIzquierda(r + 1);
}
bool ArribaIzquierda(int r) {
    if (r > 3) return false;
    while (esferas[cual].py > 2 && esferas[cual].px > 2) {
        if (Paso(-1, -1)) return true;
    }
    if (esferas[cual].py == 2) return AbajoIzquierda(r + 1);
    else return ArribaDerecha(r + 1);
}
bool AbajoDerecha(int r) {
    if (r > 3) return false;
    while (esferas[cual].py < 21 && esferas[cual].px < 71) {
        if (Paso(1, 1)) return true;
    }
    if (esferas[cual].py == 21) return ArribaDerecha(r + 1);
    else return AbajoIzquierda(r + 1);
}
bool AbajoIzquierda(int r) {
    if (r > 3) return false;
    while (esferas[cual].py < 21 && esferas[cual].px > 2) {
        if (Paso(-1, 1)) return true;
    }
    if (esferas[cual].py == 21) return ArribaIzquierda(r + 1);
    else return AbajoDerecha(r + 1);
}
bool Disparo() {
    while (true) {
        int t = _getch();
        if (t == 72) return ArribaDerecha(0);
        if (t == 75) return ArribaIzquierda(0);
        if (t == 77) return AbajoDerecha(0);
        if (t == 80) return AbajoIzquierda(0);
    }
}
int main() {
    srand(time(NULL));
    cout << "Ingrese el nombre del primer jugador: ";
    getline(cin, nombreA);
    cout << "Ingrese el nombre del segundo jugador: ";
    getline(cin, nombreB);
    for (int i = 1; i <= 9; i++) {
        bool sirve = false;
        while (sirve == false) {
            esferas[i].id = i;
            esferas[i].px = 2 + rand() % 70;
            esferas[i].py = 2 + rand() % 20;
            sirve = true;
            if (EnTronera(esferas[i].px, esferas[i].py) == true) sirve = false;
            for (int j = 1; j < i; j++) {
                if (esferas[i].px == esferas[j].px && esferas[i].py == esferas[j].py) sirve = false;
            }
        }
    }
    while (true) {
        DibujaTodo();
        Cursor(1, 0);
        cout << "Le toca a " << nombreA << " (bola " << cual << ")";
        if (Disparo() == true) {
            arregloA[totalA] = esferas[cual];
            totalA++;
            cual++;
        } else {
            erradasA++;
        }
        if (cual == 10) break;
        DibujaTodo();
        Cursor(1, 0);
        cout << "Le toca a " << nombreB << " (bola " << cual << ")";
        if (Disparo() == true) {
            arregloB[totalB] = esferas[cual];
            totalB++;
            cual++;
        } else {
            erradasB++;
        }
        if (cual == 10) break;
    }
    system("cls");
    cout << "Registro de " << nombreA << endl;
    cout << "   Entronadas: " << totalA << endl;
    cout << "   No entronadas: " << erradasA << endl;
    cout << "Registro de " << nombreB << endl;
    cout << "   Entronadas: " << totalB << endl;
    cout << "   No entronadas: " << erradasB << endl;
    if (totalA > totalB) {
        cout << nombreA << " ha ganado la partida" << endl;
    } else {
        cout << nombreB << " ha ganado la partida" << endl;
    }
    system("pause");
    return 0;
}
