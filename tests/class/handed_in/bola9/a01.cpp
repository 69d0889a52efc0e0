#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

#define ARRIBA 72
#define ABAJO 80
#define IZQUIERDA 75
#define DERECHA 77

struct Bola { int numero, x, y; };

Bola bolas[9], deJ1[9], deJ2[9];
int n1 = 0, n2 = 0;

void gotoxy(int x, int y) {
    COORD c;
    c.X = x;
    c.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

bool esTronera(int x, int y) {
    if (y != 3 && y != 22) return false;
    return x <= 4 || x >= 69 || (x >= 35 && x <= 38);
}

void dibujarMesa() {
    for (int y = 3; y <= 22; y++) {
        gotoxy(2, y);
        for (int x = 2; x <= 71; x++) {
            if (esTronera(x, y)) cout << char(219);
            else if (y == 3 || y == 22) cout << char(205);
            else if (x == 2 || x == 71) cout << char(186);
            else cout << ' ';
        }
    }
}

void dibujarBolas(int desde) {
    for (int i = 8; i >= desde; i--) {
        gotoxy(bolas[i].x, bolas[i].y);
        cout << bolas[i].numero;
    }
}

void generarBolas() {
    for (int i = 0; i < 9; i++) {
        bolas[i].numero = i + 1;
        bolas[i].x = 5 + rand() % 64;
        bolas[i].y = 5 + rand() % 16;
        for (int j = 0; j < i; j++)
            if (bolas[j].x == bolas[i].x && bolas[j].y == bolas[i].y) { i--; break; }
    }
}

bool disparar(int i, int dx, int dy) {
    int rebotes = 0;
    while (rebotes < 3) {
        int nx = bolas[i].x + dx, ny = bolas[i].y + dy;
        gotoxy(bolas[i].x, bolas[i].y);
        cout << ' ';
        if (esTronera(nx, ny)) return true;
        bool choco = false;
        if (nx == 2 || nx == 71) { dx = -dx; choco = true; }
        if (ny == 3 || ny == 22) { dy = -dy; choco = true; }
        if (choco) rebotes++;
        else { bolas[i].x = nx; bolas[i].y = ny; }
        dibujarBolas(i);
        gotoxy(74, 5);
        cout << "R: " << rebotes;
        Sleep(35);
    }
    return false;
}

int main() {
    srand(time(NULL));
    string nombre[2];
    cout << "********** BILLAR BOLA 9 **********\n\n";
    cout << "Nombre del jugador 1: ";
    getline(cin, nombre[0]);
    cout << "Nombre del jugador 2: ";
    getline(cin, nombre[1]);
    generarBolas();
    int actual = 0, turno = 0;
    time_t inicio = time(NULL);

    while (actual < 9 && time(NULL) - inicio < 180) {
        system("cls");
        dibujarMesa();
        dibujarBolas(actual);
        gotoxy(2, 0);
        cout << nombre[0] << ": " << n1 << "     " << nombre[1] << ": " << n2;
        gotoxy(2, 1);
        cout << "Turno de " << nombre[turno] << " - bola " << actual + 1 << " (use las flechas)";
        int dx = 0, dy = 0;
        while (dx == 0 && time(NULL) - inicio < 180) {
            gotoxy(58, 0);
            cout << "Tiempo: " << 180 - (time(NULL) - inicio) << "  ";
            if (kbhit()) {
                switch (getch()) {
                    case ARRIBA:    dx = 1;  dy = -1; break;
                    case DERECHA:   dx = 1;  dy = 1;  break;
                    case ABAJO:     dx = -1; dy = 1;  break;
                    case IZQUIERDA: dx = -1; dy = -1; break;
                }
            } else Sleep(100);
        }
        if (dx == 0) break;
        if (disparar(actual, dx, dy)) {
            if (turno == 0) deJ1[n1++] = bolas[actual];
            else deJ2[n2++] = bolas[actual];
            actual++;
        }
        turno = 1 - turno;
    }

    system("cls");
    cout << "========== RESULTADOS ==========\n";
    cout << nombre[0] << "\n  Entronadas: " << n1 << "\n  No entronadas: " << 9 - n1 << endl;
    cout << nombre[1] << "\n  Entronadas: " << n2 << "\n  No entronadas: " << 9 - n2 << endl;
    if (n1 == n2) cout << "\nEMPATE\n";
    else cout << "\nEl ganador es " << nombre[n1 > n2 ? 0 : 1] << endl;
    system("pause");
    return 0;
}
