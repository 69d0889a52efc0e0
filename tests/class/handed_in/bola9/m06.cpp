#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQUIERDA 75
#define DERECHA 77
using namespace std;

struct bolita { int x, y, num; };
bolita B[9], A1[9], A2[9];
int p1, p2, k, turno = 1, velx, vely;
string nom1, nom2;

void ir(int x, int y) { cout << "\033[" << y + 2 << ";" << x + 3 << "H"; }

void todo() {
    for (int y = 0; y < 20; y++) {
        ir(0, y);
        if (y == 0) { cout << "╔"; for (int x = 0; x < 68; x++) cout << "═"; cout << "╗"; }
        else if (y == 19) { cout << "╚"; for (int x = 0; x < 68; x++) cout << "═"; cout << "╝"; }
        else cout << "║" << string(68, ' ') << "║";
    }
    ir(1, 1); cout << "███"; ir(33, 1); cout << "███"; ir(66, 1); cout << "███";
    ir(1, 18); cout << "███"; ir(33, 18); cout << "███"; ir(66, 18); cout << "███";
    for (int i = 8; i >= k; i--) { ir(B[i].x, B[i].y); cout << B[i].num; }
    ir(0, 20);
    if (turno == 1) cout << "Dispara: " << nom1 << "\033[K";
    if (turno == 2) cout << "Dispara: " << nom2 << "\033[K";
    ir(0, 21); cout << nom1 << " = " << p1 << "    " << nom2 << " = " << p2 << flush;
}

int main() {
    srand(time(0));
    cout << "Primer jugador, su nombre: "; cin >> nom1;
    cout << "Segundo jugador, su nombre: "; cin >> nom2;
    for (int i = 0; i < 9; i++) {
        bool mal;
        do {
            mal = false;
            B[i].x = rand() % 64 + 3; B[i].y = rand() % 16 + 2; B[i].num = i + 1;
            for (int j = 0; j < i; j++) if (B[j].x == B[i].x && B[j].y == B[i].y) mal = true;
        } while (mal);
    }
    system("clear");
    do {
        todo();
        int t = getch();
        if (t != 224) continue;
        t = getch();
        switch (t) {
        case ARRIBA:
            velx = 1; vely = -1;
            break;
        case IZQUIERDA:
            velx = -1; vely = -1;
            break;
        case ABAJO:
            velx = -1; vely = 1;
        case DERECHA:
            velx = 1; vely = 1;
            break;
        default:
            continue;
        }
        int r = 0;
        while (true) {
            if (B[k].x + velx < 1 || B[k].x + velx > 68) { velx *= -1; r++; }
            if (B[k].y + vely < 1 || B[k].y + vely > 18) { vely *= -1; r++; }
            if (r >= 3) break;
            B[k].x += velx; B[k].y += vely;
            todo();
            usleep(35000);
            if (B[k].y == 1 || B[k].y == 18) {
                if (B[k].x <= 3 || B[k].x >= 66 || (B[k].x >= 33 && B[k].x <= 35)) {
                    if (turno == 1) { A1[p1] = B[k]; p1++; }
                    if (turno == 2) { A2[p2] = B[k]; p2++; }
                    k++;
                    break;
                }
            }
        }
        turno++;
        if (turno == 3) turno = 1;
    } while (k < 9);
    system("clear");
    cout << "REPORTE\n";
    cout << nom1 << "  entronadas " << p1 << "  no entronadas " << 9 - p1 << "\n";
    cout << nom2 << "  entronadas " << p2 << "  no entronadas " << 9 - p2 << "\n";
    if (p1 > p2) cout << "Felicidades " << nom1 << ", ganaste\n";
    else cout << "Felicidades " << nom2 << ", ganaste\n";
    return 0;
}
