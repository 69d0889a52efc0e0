#include <iostream>
#include <ctime>
#include <cstdlib>
#include <conio.h>
#include <windows.h>
using namespace std;

class Pelota {
public:
    int x, y, vx, vy, valor;
    void crear(int v, int col) { valor = v; x = col; y = 2 + rand() % 16; vx = 0; vy = 0; }
    bool apuntar(int tecla) {
        if (tecla == 75) vx = -1;
        else if (tecla == 77) vx = 1;
        else if (tecla == 72) vy = -1;
        else if (tecla == 80) vy = 1;
        else return false;
        return true;
    }
};
Pelota p[9], deJ1[9], deJ2[9];
int c1 = 0, c2 = 0, i = 0;
bool vaElUno = true;
time_t t0;

bool buchaca(int x, int y) {
    return (y <= 1 || y >= 18) && (x <= 3 || x >= 66 || (x >= 33 && x <= 36));
}
void refrescar() {
    string s;
    for (int y = 0; y < 20; y++, s += "\n")
        for (int x = 0; x < 70; x++) {
            char c = ' ';
            if (x == 0 || x == 69 || y == 0 || y == 19) c = '*';
            if (buchaca(x, y)) c = char(219);
            for (int k = 8; k >= i; k--) if (p[k].x == x && p[k].y == y) c = '0' + p[k].valor;
            s += c;
        }
    system("cls");
    cout << s << "Dispara el JUGADOR " << (vaElUno ? 1 : 2) << " la bola " << i + 1 << endl;
    cout << "Puntaje " << c1 << " / " << c2 << "    Tiempo usado " << time(0) - t0 << "s" << endl;
}
int main() {
    int opcion;
    srand(time(0));
    do {
        cout << "1) Jugar\n2) Reglas\n3) Salir\nDigite su opcion: ";
        if (!(cin >> opcion) || opcion == 3) return 0;
        if (opcion == 2) cout << "Use las flechas y meta las bolas en orden antes de 3 minutos.\n";
    } while (opcion != 1);
    bool usada[70] = {false};
    for (int k = 0; k < 9;) {
        int col = 2 + rand() % 66;
        if (!usada[col]) { usada[col] = true; p[k].crear(k + 1, col); k++; }
    }
    t0 = time(0);
    while (i < 9 && time(0) - t0 < 180) {
        refrescar();
        Pelota &b = p[i];
        if (getch() != 224 || !b.apuntar(getch()) || time(0) - t0 >= 180) continue;
        int choques = 0;
        while (choques < 3 && !buchaca(b.x, b.y)) {
            if (b.x + b.vx < 1 || b.x + b.vx > 68) { b.vx *= -1; choques++; }
            else if (b.y + b.vy < 1 || b.y + b.vy > 18) { b.vy *= -1; choques++; }
            else { b.x += b.vx; b.y += b.vy; refrescar(); Sleep(20); }
        }
        b.vx = b.vy = 0;
        if (choques == 3 && (b.x < 4 || b.x > 65)) cout << "Casi!" << endl;
        if (buchaca(b.x, b.y)) {
            if (vaElUno) deJ1[c1++] = b; else deJ2[c2++] = b;
            i++;
        }
        vaElUno = !vaElUno;
    }
    cout << "\nJUGADOR 1: " << c1 << " entronadas y " << 9 - c1 << " no entronadas\n";
    cout << "JUGADOR 2: " << c2 << " entronadas y " << 9 - c2 << " no entronadas\n";
    cout << (c1 == c2 ? "EMPATE" : c1 > c2 ? "GANO EL JUGADOR 1" : "GANO EL JUGADOR 2") << endl;
    system("pause");
}
