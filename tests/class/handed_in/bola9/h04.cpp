#include <iostream>
#include <vector>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
using namespace std;
struct Esfera { int numero, px, py; };
Esfera es[10];
vector<Esfera> delUno, delDos;
long arranque;

bool esBuchaca(int x, int y) {
    if (y == 0 || y == 19) {
        if (x < 4 || x > 65) return true;
        if (x > 32 && x < 37) return true;
    }
    return false;
}
bool hayTiempo() { return time(0) - arranque < 180; }
void pantalla(int desde, int jugador) {
    system("cls");
    string s = "";
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 70; x++) {
            char c = ' ';
            if (x == 0 || x == 69) c = '|';
            if (y == 0 || y == 19) c = '=';
            if (esBuchaca(x, y)) c = (char)219;
            for (int i = 9; i >= desde; i--) if (es[i].px == x && es[i].py == y) c = 48 + i;
            s += c;
        }
        s += "\n";
    }
    cout << s << "TURNO: JUGADOR " << jugador << "     BOLA: " << desde << "     SEGUNDOS: " << time(0) - arranque << endl;
    cout << "Jugador 1 lleva " << delUno.size() << " / Jugador 2 lleva " << delDos.size() << endl;
}
int main() {
    char op;
    cout << "Desea jugar billar? (S/N): ";
    cin >> op;
    if (op != 'S' && op != 's') return 0;
    srand(time(0));
    for (int i = 1; i <= 9; i++) {
        es[i].numero = i; es[i].px = rand() % 64 + 3; es[i].py = rand() % 16 + 2;
        for (int j = 1; j < i; j++) if (es[j].px == es[i].px && es[j].py == es[i].py) { i--; break; }
    }
    arranque = time(0);
    for (int b = 1; b <= 9 && hayTiempo(); b++) {
        bool cayo = false;
        int jugador = 1;
        while (!cayo && hayTiempo()) {
            pantalla(b, jugador);
            cout << "Apunte con las flechas..." << endl;
            int k, mx, my;
            do { k = getch(); } while (k != 72 && k != 75 && k != 77 && k != 80);
            if (!hayTiempo()) break;
            mx = (k == 72 || k == 77) ? 1 : -1;
            my = (k == 72 || k == 75) ? -1 : 1;
            for (int bandas = 0; bandas < 3 && !cayo;) {
                if (es[b].px == 0) mx = 1;
                if (es[b].px == 69) mx = -1;
                if (es[b].py == 0) my = 1;
                if (es[b].py == 19) my = -1;
                es[b].px += mx; es[b].py += my;
                cayo = esBuchaca(es[b].px, es[b].py);
                if (es[b].px % 69 == 0 || es[b].py % 19 == 0) bandas++;
                pantalla(b, jugador);
                Sleep(20);
            }
            if (cayo) {
                if (jugador == 1) delUno.push_back(es[b]); else delDos.push_back(es[b]);
                cout << "A la buchaca! Punto del jugador " << jugador << endl;
            } else cout << "No entro" << endl;
            Sleep(700);
            jugador = 3 - jugador;
        }
    }
    cout << "\n---- RESULTADOS ----\n";
    cout << "Jugador 1: " << delUno.size() << " entronadas y " << 9 - delUno.size() << " no entronadas\n";
    cout << "Jugador 2: " << delDos.size() << " entronadas y " << 9 - delDos.size() << " no entronadas\n";
    if (delUno.size() > delDos.size()) cout << "GANA EL JUGADOR 1\n";
    else if (delUno.size() < delDos.size()) cout << "GANA EL JUGADOR 2\n";
    else cout << "EMPATE\n";
    return 0;
}
