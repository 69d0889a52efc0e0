#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

void ir(int x, int y) {
    COORD p = {(SHORT)x, (SHORT)y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), p);
}
void color(int c) { SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), c); }

class CBola {
    int x, y, n;
public:
    CBola() { x = 0; y = 0; n = 0; }
    int getX() { return x; }
    int getY() { return y; }
    int getN() { return n; }
    void setX(int v) { x = v; }
    void setY(int v) { y = v; }
    void setN(int v) { n = v; }
    void dibujar() { color(9 + n % 6); ir(x, y); cout << n; color(7); }
    void borrar() { ir(x, y); cout << " "; }
};

class CJugador {
public:
    string nombre;
    CBola arreglo[9];
    int buenas, malas;
    CJugador() { buenas = 0; malas = 0; }
};

class CMesa {
public:
    CBola bolas[9];
    int sigue;
    CMesa() {
        sigue = 0;
        int i = 0;
        while (i < 9) {
            bolas[i].setN(i + 1);
            bolas[i].setX(rand() % 62 + 4);
            bolas[i].setY(rand() % 16 + 3);
            bool libre = true;
            for (int j = 0; j < i; j++)
                if (bolas[j].getX() == bolas[i].getX() && bolas[j].getY() == bolas[i].getY()) libre = false;
            if (libre) i++;
        }
    }
    bool tronera(int x, int y) {
        if (y != 1 && y != 20) return false;
        return x <= 3 || x >= 68 || (x >= 34 && x <= 36);
    }
    void dibujarBolas() { for (int i = 8; i >= sigue; i--) bolas[i].dibujar(); }
    void dibujar() {
        system("cls");
        color(2);
        for (int y = 0; y <= 21; y++) {
            ir(0, y);
            for (int x = 0; x <= 71; x++) {
                if (y == 0 || y == 21) cout << "=";
                else if (x == 0 || x == 71) cout << "|";
                else if (tronera(x, y)) cout << (char)219;
                else cout << " ";
            }
        }
        dibujarBolas();
    }
    bool lanzar(int dx, int dy) {
        CBola *b = &bolas[sigue];
        int r = 0;
        while (!tronera(b->getX(), b->getY())) {
            if (b->getX() + dx < 1 || b->getX() + dx > 70) { dx *= -1; r++; }
            if (b->getY() + dy < 1 || b->getY() + dy > 20) { dy *= -1; r++; }
            if (r >= 3) return false;
            b->borrar();
            b->setX(b->getX() + dx);
            b->setY(b->getY() + dy);
            dibujarBolas();
            Sleep(35);
        }
        return true;
    }
};

CMesa mesa;
CJugador jug[2];

int main() {
    srand(time(NULL));
    cout << "BILLAR BOLA 9\n\nNombre del jugador 1: ";
    cin >> jug[0].nombre;
    cout << "Nombre del jugador 2: ";
    cin >> jug[1].nombre;
    int t = 0;
    while (mesa.sigue < 9) {
        mesa.dibujar();
        ir(0, 22);
        cout << "Turno de " << jug[t].nombre << ". Bola " << mesa.sigue + 1 << ". Presione una flecha";
        ir(0, 23);
        cout << jug[0].nombre << " [" << jug[0].buenas << "]   " << jug[1].nombre << " [" << jug[1].buenas << "]";
        char k;
        do { k = _getch(); } while (k != 72 && k != 75 && k != 77 && k != 80);
        bool ok;
        if (k == 72) ok = mesa.lanzar(1, -1);
        else if (k == 75) ok = mesa.lanzar(-1, -1);
        else if (k == 77) ok = mesa.lanzar(1, 1);
        else ok = mesa.lanzar(-1, 1);
        if (ok) {
            jug[t].arreglo[jug[t].buenas] = mesa.bolas[mesa.sigue];
            jug[t].buenas++;
            mesa.sigue++;
        } else jug[t].malas++;
        t = (t + 1) % 2;
    }
    system("cls");
    cout << "REGISTRO\n";
    cout << jug[0].nombre << " entrono " << jug[0].buenas << " y no entrono " << jug[0].malas << "\n";
    cout << jug[1].nombre << " entrono " << jug[1].buenas << " y no entrono " << jug[1].malas << "\n";
    if (jug[0].buenas > jug[1].buenas) cout << "Felicidades " << jug[0].nombre << ", ganaste\n";
    else cout << "Felicidades " << jug[1].nombre << ", ganaste\n";
    _getch();
}
