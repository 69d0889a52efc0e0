#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
using namespace std;

struct bolita { int n; int x; int y; };
bolita b[10], j1[10], j2[10];
int c1, c2, laBola, toca, modo;
long empezo;

void gotoxy(short x, short y) {
    COORD p = {x, y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), p);
}
bool entra(int x, int y) {
    if (y == 0 && x <= 3) return true;
    if (y == 0 && x >= 33 && x <= 36) return true;
    if (y == 0 && x >= 66) return true;
    if (y == 19 && x <= 3) return true;
    if (y == 19 && x >= 33 && x <= 36) return true;
    if (y == 19 && x >= 66) return true;
    return false;
}
void pantalla() {
    gotoxy(0, 0);
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 70; x++) {
            char c = ' ';
            if (x == 0 || x == 69) c = 179;
            if (y == 0 || y == 19) c = 196;
            if (entra(x, y)) c = 219;
            for (int i = 9; i >= laBola; i--) if (b[i].x == x && b[i].y == y) c = i + 48;
            cout << c;
        }
        if (y == 2) cout << " TURNO";
        if (y == 3) cout << " Jug." << toca;
        if (y == 6) cout << " J1=" << c1;
        if (y == 7) cout << " J2=" << c2;
        if (y == 10) cout << " " << time(0) - empezo << " seg";
        cout << "\n";
    }
    cout << "Oprima una flecha para pegarle a la bola " << laBola << endl;
}
int main() {
    char otra;
    srand(time(0));
    do {
        system("cls");
        cout << "Hola!! Bienvenido a mi juego de billar :)\n\n 1) Partida normal (3 minutos)\n 2) Partida rapida (1 minuto)\n\nDigite su opcion: ";
        cin >> modo;
        int limite = modo == 2 ? 60 : 180;
        c1 = 0; c2 = 0; laBola = 1; toca = 1;
        for (int i = 1; i <= 9; i++) {
            otraVez:
            b[i].n = i; b[i].x = 2 + rand() % 66; b[i].y = 2 + rand() % 16;
            for (int k = 1; k < i; k++) if (b[k].x == b[i].x && b[k].y == b[i].y) goto otraVez;
        }
        empezo = time(0);
        system("cls");
        while (laBola <= 9 && time(0) - empezo < limite) {
            pantalla();
            char t = getch();
            if (time(0) - empezo >= limite) break;
            int lado = rand() % 2 * 2 - 1, vx, vy;
            if (t == 72) { vy = -1; vx = lado; }
            else if (t == 80) { vy = 1; vx = lado; }
            else if (t == 75) { vx = -1; vy = lado; }
            else if (t == 77) { vx = 1; vy = lado; }
            else continue;
            int cont = 0;
            bool metio = false;
            while (cont < 3 && metio == false) {
                int x = b[laBola].x + vx, y = b[laBola].y + vy;
                if (entra(x, y)) metio = true;
                else if (y == 0 || y == 19) { vy = vy * -1; cont++; }
                else if (x == 0 || x == 69) { vx = vx * -1; cont++; }
                else { b[laBola].x = x; b[laBola].y = y; pantalla(); Sleep(25); }
            }
            if (metio && toca == 1) { j1[c1] = b[laBola]; c1++; laBola++; }
            if (metio && toca == 2) { j2[c2] = b[laBola]; c2++; laBola++; }
            if (toca == 1) toca = 2; else toca = 1;
        }
        system("cls");
        cout << "El jugador 1 entrono " << c1 << " bolas y no entrono " << 9 - c1 << endl;
        cout << "El jugador 2 entrono " << c2 << " bolas y no entrono " << 9 - c2 << endl;
        if (c1 > c2) cout << "GANASTE JUGADOR 1!!!\n";
        if (c2 > c1) cout << "GANASTE JUGADOR 2!!!\n";
        if (c1 == c2) cout << "EMPATARON!!!\n";
        cout << "Desea jugar de nuevo? s/n: ";
        otra = 'n';
        cin >> otra;
    } while (otra == 's' || otra == 'S');
    return 0;
}
