#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

class Bola {
    int n, x, y;
public:
    void set(int a, int b, int c) { n = a; x = b; y = c; }
    int getN() { return n; }
    int getX() { return x; }
    int getY() { return y; }
};
Bola bolas[9], arrJ1[9], arrJ2[9];
int k1 = 0, k2 = 0;

bool tronera(int x, int y) { return (y == 0 || y == 19) && (x <= 3 || x >= 66 || (x >= 33 && x <= 36)); }

void dibujarMesa() {
    system("cls");
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 70; x++) {
            int n = 0;
            for (int i = 8; i >= k1 + k2; i--) if (bolas[i].getX() == x && bolas[i].getY() == y) n = bolas[i].getN();
            if (n) cout << n;
            else if (tronera(x, y)) cout << char(219);
            else if (y == 0 || y == 19) cout << char(196);
            else if (x == 0 || x == 69) cout << char(179);
            else cout << ' ';
        }
        cout << "\n";
    }
    cout << "Participante 1: " << k1 << " punto(s)\tParticipante 2: " << k2 << " punto(s)" << endl;
}

int main() {
    srand(time(NULL));
    int modo = 0;
    cout << "=========================\n  TRABAJO FINAL: BOLA 9\n=========================\n";
    cout << "1) Hasta vaciar la mesa\n2) Contra reloj (3 min)\n";
    while (modo != 1 && modo != 2) { cout << "Elija modalidad: " << flush; modo = getche() - '0'; cout << endl; }
    for (int i = 0; i < 9; i++) {
        bolas[i].set(i + 1, 2 + rand() % 66, 2 + rand() % 16);
        for (int j = 0; j < i; j++)
            if (bolas[j].getX() == bolas[i].getX() && bolas[j].getY() == bolas[i].getY()) { i--; break; }
    }
    time_t salida = time(NULL);
    bool primero = true;
    while (k1 + k2 < 9) {
        Bola &b = bolas[k1 + k2];
        dibujarMesa();
        cout << "Estimado participante " << (primero ? 1 : 2) << ", dispare la bola " << b.getN() << " con las flechas" << endl;
        int t = getch();
        if (modo == 2 && time(NULL) - salida >= 180) { cout << "El tiempo ha concluido.\n"; break; }
        if (t != 224) continue;
        t = getch();
        int dx, dy;
        // arriba y abajo salen hacia el lado donde hay mas mesa, igual izquierda y derecha
        if (t == 72 || t == 80) { dy = t == 72 ? -1 : 1; dx = b.getX() < 35 ? 1 : -1; }
        else if (t == 75 || t == 77) { dx = t == 75 ? -1 : 1; dy = b.getY() < 10 ? 1 : -1; }
        else continue;
        for (int r = 0; r < 3;) {
            int x = b.getX() + dx, y = b.getY() + dy;
            if (tronera(x, y)) { if (primero) arrJ1[k1++] = b; else arrJ2[k2++] = b; break; }
            if (x == 0 || x == 69) { dx = -dx; r++; }
            else if (y == 0 || y == 19) { dy = -dy; r++; }
            else { b.set(b.getN(), x, y); dibujarMesa(); Sleep(20); }
        }
        primero = !primero;
    }
    cout << "\nParticipante 1 => Entronadas: " << k1 << " | No entronadas: " << 9 - k1;
    cout << "\nParticipante 2 => Entronadas: " << k2 << " | No entronadas: " << 9 - k2 << "\n";
    if (k1 == k2) cout << "Resultado: empate\n";
    else cout << "Se declara ganador al participante " << (k1 > k2 ? 1 : 2) << "\n";
    system("pause");
}
