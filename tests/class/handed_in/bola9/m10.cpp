// avance del trabajo (me falta terminar)
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <unistd.h>
using namespace std;

int x[9], y[9];
int jugador1[9];
int jugador2[9];
int turno = 1;

void gotoxy(int a, int b) { cout << "\033[" << b << ";" << a << "H"; }

void mesa() {
    system("clear");
    for (int i = 1; i <= 70; i++) {
        gotoxy(i, 2); cout << "#";
        gotoxy(i, 21); cout << "#";
    }
    for (int i = 2; i <= 21; i++) {
        gotoxy(1, i); cout << "#";
        gotoxy(70, i); cout << "#";
    }
    gotoxy(2, 3); cout << "██";
    gotoxy(35, 3); cout << "██";
    gotoxy(68, 3); cout << "██";
    gotoxy(2, 20); cout << "██";
    gotoxy(35, 20); cout << "██";
    gotoxy(68, 20); cout << "██";
    for (int i = 8; i >= 0; i--) { gotoxy(x[i], y[i]); cout << i + 1; }
    gotoxy(1, 1); cout << "BOLA 9 - turno jugador " << turno << " - ESC para salir" << flush;
}

bool tronera(int a, int b) {
    // FALTA
    return false;
}

void ganador() {
    // FALTA contar las bolas de cada uno
}

int main() {
    srand(time(NULL));
    for (int i = 0; i < 9; i++) {
        x[i] = rand() % 62 + 5;
        y[i] = rand() % 16 + 4;
        for (int j = 0; j < i; j++)
            if (x[i] == x[j] && y[i] == y[j]) { i--; break; }
    }
    int n = 0;
    while (true) {
        mesa();
        int t = getch();
        if (t == 27) break;
        if (t != 224) continue;
        t = getch();
        int dx = 1, dy = 1;
        if (t == 72) { dx = 1; dy = -1; }
        if (t == 75) { dx = -1; dy = -1; }
        if (t == 80) { dx = -1; dy = 1; }
        int rebote = 0;
        while (true) {
            bool pego = false;
            if (x[n] + dx == 1 || x[n] + dx == 70) { dx = -dx; pego = true; }
            if (y[n] + dy == 2 || y[n] + dy == 21) { dy = -dy; pego = true; }
            if (pego) rebote++;
            if (rebote == 3) break;
            x[n] += dx;
            y[n] += dy;
            mesa();
            usleep(40000);
            // if (tronera(x[n], y[n])) { jugador1[
        }
        // aqui va el cambio de jugador
    }
    ganador();
    gotoxy(1, 23);
    return 0;
}
