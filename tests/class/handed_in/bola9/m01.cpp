// Trabajo de programacion 1 - billar
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <unistd.h>
using namespace std;

int bx[10], by[10];
int jug1[9], jug2[9];
int c1 = 0, c2 = 0;
int turno = 1;
int bola = 1;

void gotoxy(int x, int y) { cout << "\033[" << y << ";" << x << "H"; }

int main()
{
    srand(time(NULL));
    for (int i = 1; i <= 9; i++) {
        bx[i] = 4 + rand() % 64;
        by[i] = 3 + rand() % 16;
        for (int j = 1; j < i; j++) {
            if (bx[i] == bx[j] && by[i] == by[j]) { i--; break; }
        }
    }
    system("clear");
    while (bola <= 9) {
        for (int i = 1; i <= 70; i++) { gotoxy(i, 1); cout << "-"; }
        for (int i = 1; i <= 70; i++) { gotoxy(i, 20); cout << "-"; }
        for (int i = 1; i <= 20; i++) { gotoxy(1, i); cout << "|"; }
        for (int i = 1; i <= 20; i++) { gotoxy(70, i); cout << "|"; }
        gotoxy(1, 1); cout << "███";
        gotoxy(34, 1); cout << "███";
        gotoxy(68, 1); cout << "███";
        gotoxy(1, 20); cout << "███";
        gotoxy(34, 20); cout << "███";
        gotoxy(68, 20); cout << "███";
        for (int i = 9; i >= bola; i--) { gotoxy(bx[i], by[i]); cout << i; }
        gotoxy(1, 22); cout << "Turno del jugador " << turno << "   Bola: " << bola;
        gotoxy(1, 23); cout << "Puntos J1: " << c1 << "   Puntos J2: " << c2 << flush;

        int dx = 0, dy = 0;
        while (dx == 0) {
            int t = getch();
            if (t == 224 || t == 0) {
                t = getch();
                if (t == 72) { dx = 1; dy = -1; }
                if (t == 77) { dx = 1; dy = 1; }
                if (t == 80) { dx = -1; dy = 1; }
                if (t == 75) { dx = -1; dy = -1; }
            }
        }
        // por si quedo en la banda
        if (bx[bola] == 1) dx = 1;
        if (bx[bola] == 70) dx = -1;
        if (by[bola] == 1) dy = 1;
        if (by[bola] == 20) dy = -1;

        int rebotes = 0, entro = 0;
        while (rebotes < 3 && entro == 0) {
            gotoxy(bx[bola], by[bola]);
            if (by[bola] == 1 || by[bola] == 20) cout << "-";
            else if (bx[bola] == 1 || bx[bola] == 70) cout << "|";
            else cout << " ";
            bx[bola] = bx[bola] + dx;
            by[bola] = by[bola] + dy;
            for (int i = 9; i >= bola; i--) { gotoxy(bx[i], by[i]); cout << i; }
            cout << flush;
            usleep(30000);
            if (by[bola] == 1) {
                if (bx[bola] <= 3) entro = 1;
                if (bx[bola] >= 34 && bx[bola] <= 36) entro = 1;
                if (bx[bola] >= 68) entro = 1;
                dy = 1; rebotes++;
            } else if (by[bola] == 20) {
                if (bx[bola] <= 3) entro = 1;
                if (bx[bola] >= 34 && bx[bola] <= 36) entro = 1;
                if (bx[bola] >= 68) entro = 1;
                dy = -1; rebotes++;
            } else if (bx[bola] == 1) {
                dx = 1; rebotes++;
            } else if (bx[bola] == 70) {
                dx = -1; rebotes++;
            }
        }
        if (entro == 1) {
            if (turno == 1) { jug1[c1] = bola; c1++; }
            if (turno == 2) { jug2[c2] = bola; c2++; }
            bola++;
        }
        if (turno == 1) turno = 2; else turno = 1;
    }
    system("clear");
    cout << "FIN DEL JUEGO" << endl;
    cout << "Jugador 1 entronadas: " << c1 << " no entronadas: " << 9 - c1 << " -> ";
    for (int i = 0; i < c1; i++) cout << jug1[i] << " ";
    cout << endl;
    cout << "Jugador 2 entronadas: " << c2 << " no entronadas: " << 9 - c2 << " -> ";
    for (int i = 0; i < c2; i++) cout << jug2[i] << " ";
    cout << endl;
    if (c1 > c2) cout << "GANA EL JUGADOR 1" << endl;
    else cout << "GANA EL JUGADOR 2" << endl;
    getch();
    return 0;
}
