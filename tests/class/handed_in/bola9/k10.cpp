#include <iostream>
#include <conio.h>
#include <windows.h>
#include <ctime>
#include <cstdlib>
using namespace std;

struct Bola { int fila, col; char simbolo; };
struct Jugador { Bola *entronadas; int cantidad; int perdidas; };

bool esTronera(int f, int c) {
    return (f == 1 || f == 20) && (c == 1 || c == 2 || c == 35 || c == 36 || c == 69 || c == 70);
}
void imprimir(Bola *v, int n, int turno, Jugador *j) {
    char m[22][73];
    for (int f = 0; f < 22; f++) {
        for (int c = 0; c < 72; c++) {
            m[f][c] = ' ';
            if (c == 0 || c == 71) m[f][c] = '|';
            if (f == 0 || f == 21) m[f][c] = '-';
            if (esTronera(f, c)) m[f][c] = (char)219;
        }
        m[f][72] = '\0';
    }
    for (int i = n - 1; i >= 0; i--) m[v[i].fila][v[i].col] = v[i].simbolo;
    system("cls");
    cout << "Jugador en turno: " << turno + 1 << "\tBola: " << v[0].simbolo;
    cout << "\tJ1=" << j[0].cantidad << " J2=" << j[1].cantidad << endl;
    for (int f = 0; f < 22; f++) cout << m[f] << endl;
}
void generar(Bola *v) {
    bool usado[22][72] = {};
    for (int i = 0; i < 9; i++) {
        do {
            v[i].fila = rand() % 18 + 2;
            v[i].col = rand() % 68 + 2;
        } while (usado[v[i].fila][v[i].col]);
        usado[v[i].fila][v[i].col] = true;
        v[i].simbolo = '1' + i;
    }
}
void eliminar(Bola *v, int &n, int pos) {
    v[pos] = v[n - 1];
    n--;
}
void leerFlecha(int &df, int &dc) {
    while (true) {
        if (_kbhit()) {
            switch (_getch()) {
            case 72: df = -1; dc = 1; return;
            case 75: df = -1; dc = -1; return;
            case 77: df = 1; dc = 1; return;
            case 80: df = 1; dc = -1; return;
            }
        }
        Sleep(10);
    }
}
int main() {
    srand((unsigned)time(0));
    int n = 9, turno = 0;
    Bola *v = new Bola[9];
    Jugador j[2] = {{new Bola[9], 0, 0}, {new Bola[9], 0, 0}};
    generar(v);
    while (n > 0) {
        imprimir(v, n, turno, j);
        int df, dc, quedan = 3;
        leerFlecha(df, dc);
        while (quedan > 0 && !esTronera(v[0].fila, v[0].col)) {
            int f = v[0].fila + df, c = v[0].col + dc;
            if (f == 0 || f == 21) { df = -df; quedan--; }
            else if (c == 0 || c == 71) { dc = -dc; quedan--; }
            else {
                v[0].fila = f;
                v[0].col = c;
                imprimir(v, n, turno, j);
                Sleep(20);
            }
        }
        if (quedan > 0) {
            j[turno].entronadas[j[turno].cantidad++] = v[0];
            eliminar(v, n, 0);
        } else j[turno].perdidas++;
        turno = turno == 0 ? 1 : 0;
    }
    system("cls");
    for (int i = 0; i < 2; i++) {
        cout << "--- Jugador " << i + 1 << " ---\nCantidad de bolas entronadas: " << j[i].cantidad << " ( ";
        for (int k = 0; k < j[i].cantidad; k++) cout << j[i].entronadas[k].simbolo << " ";
        cout << ")\nCantidad de bolas no entronadas: " << j[i].perdidas << "\n";
    }
    cout << "\nGANADOR: JUGADOR " << (j[0].cantidad > j[1].cantidad ? 1 : 2) << endl;
    delete[] v;
    system("pause>0");
}
