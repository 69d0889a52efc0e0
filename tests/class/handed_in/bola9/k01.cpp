// Trabajo final - Bola 9
#include <iostream>
#include <conio.h>
#include <windows.h>
#include <stdlib.h>
#include <time.h>
using namespace std;

struct Bola { int numero; int x; int y; };
Bola bolas[9];
Bola bolasJ1[9];
Bola bolasJ2[9];
int cont1 = 0, cont2 = 0, fallo1 = 0, fallo2 = 0;
int actual = 0;

void gotoxy(int x, int y) {
    COORD c;
    c.X = x;
    c.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}
void mesa() {
    for (int i = 2; i <= 71; i++) { gotoxy(i, 2); cout << char(205); }
    for (int i = 2; i <= 71; i++) { gotoxy(i, 21); cout << char(205); }
    for (int i = 2; i <= 21; i++) { gotoxy(2, i); cout << char(186); }
    for (int i = 2; i <= 21; i++) { gotoxy(71, i); cout << char(186); }
    gotoxy(3, 3); cout << char(219) << char(219);
    gotoxy(36, 3); cout << char(219) << char(219);
    gotoxy(69, 3); cout << char(219) << char(219);
    gotoxy(3, 20); cout << char(219) << char(219);
    gotoxy(36, 20); cout << char(219) << char(219);
    gotoxy(69, 20); cout << char(219) << char(219);
}
void pintarBolas() {
    for (int i = 8; i >= actual; i--) {
        gotoxy(bolas[i].x, bolas[i].y);
        cout << bolas[i].numero;
    }
}
int entro(int x, int y) {
    if (x == 3 && y == 3) return 1;
    if (x == 4 && y == 3) return 1;
    if (x == 36 && y == 3) return 1;
    if (x == 37 && y == 3) return 1;
    if (x == 69 && y == 3) return 1;
    if (x == 70 && y == 3) return 1;
    if (x == 3 && y == 20) return 1;
    if (x == 4 && y == 20) return 1;
    if (x == 36 && y == 20) return 1;
    if (x == 37 && y == 20) return 1;
    if (x == 69 && y == 20) return 1;
    if (x == 70 && y == 20) return 1;
    return 0;
}
int tirar() {
    int dx = 0, dy = 0;
    while (dx == 0) {
        int t = getch();
        if (t == 72) { dx = 1; dy = -1; }
        if (t == 77) { dx = 1; dy = 1; }
        if (t == 80) { dx = -1; dy = 1; }
        if (t == 75) { dx = -1; dy = -1; }
    }
    int rebotes = 0;
    while (true) {
        if (bolas[actual].x + dx == 2) { dx = 1; rebotes++; }
        if (bolas[actual].x + dx == 71) { dx = -1; rebotes++; }
        if (bolas[actual].y + dy == 2) { dy = 1; rebotes++; }
        if (bolas[actual].y + dy == 21) { dy = -1; rebotes++; }
        gotoxy(40, 0); cout << "Rebotes: " << rebotes;
        if (rebotes >= 3) return 0;
        gotoxy(bolas[actual].x, bolas[actual].y); cout << " ";
        bolas[actual].x = bolas[actual].x + dx;
        bolas[actual].y = bolas[actual].y + dy;
        pintarBolas();
        Sleep(40);
        if (entro(bolas[actual].x, bolas[actual].y) == 1) return 1;
    }
}
int main() {
    srand(time(NULL));
    for (int i = 0; i < 9; i++) {
        bolas[i].numero = i + 1;
        bolas[i].x = 5 + rand() % 64;
        bolas[i].y = 4 + rand() % 16;
        for (int j = 0; j < i; j++) {
            if (bolas[i].x == bolas[j].x && bolas[i].y == bolas[j].y) { i--; break; }
        }
    }
    int turno = 1;
    while (actual < 9) {
        system("cls");
        mesa();
        pintarBolas();
        gotoxy(2, 22); cout << "Jugador 1: " << cont1 << "      Jugador 2: " << cont2;
        gotoxy(2, 23); cout << "Use las flechas para disparar";
        if (turno == 1) {
            gotoxy(2, 0); cout << "TURNO DEL JUGADOR 1 - BOLA " << actual + 1;
            if (tirar() == 1) {
                bolasJ1[cont1] = bolas[actual];
                cont1++;
                actual++;
                gotoxy(2, 1); cout << "Bola entronada!!";
            } else {
                fallo1++;
                gotoxy(2, 1); cout << "Fallaste";
            }
            turno = 2;
        } else {
            gotoxy(2, 0); cout << "TURNO DEL JUGADOR 2 - BOLA " << actual + 1;
            if (tirar() == 1) {
                bolasJ2[cont2] = bolas[actual];
                cont2++;
                actual++;
                gotoxy(2, 1); cout << "Bola entronada!!";
            } else {
                fallo2++;
                gotoxy(2, 1); cout << "Fallaste";
            }
            turno = 1;
        }
        Sleep(700);
    }
    system("cls");
    cout << "******** RESULTADOS ********" << endl;
    cout << "JUGADOR 1" << endl;
    cout << "Bolas entronadas: " << cont1 << endl;
    cout << "Bolas no entronadas: " << fallo1 << endl << endl;
    cout << "JUGADOR 2" << endl;
    cout << "Bolas entronadas: " << cont2 << endl;
    cout << "Bolas no entronadas: " << fallo2 << endl << endl;
    if (cont1 > cont2) cout << "EL GANADOR ES EL JUGADOR 1" << endl;
    if (cont2 > cont1) cout << "EL GANADOR ES EL JUGADOR 2" << endl;
    system("pause");
    return 0;
}
