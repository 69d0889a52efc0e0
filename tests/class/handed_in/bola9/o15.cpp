#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <unistd.h>
using namespace std;

class Bola {
public:
    int x, y, n;
};
Bola bolas[9], deA[9], deB[9];
int totalA = 0, totalB = 0, sig = 0;
char quien = 'A';

bool hueco(int x, int y) {
    if (y != 1 && y != 20) return false;
    if (x == 1 || x == 2 || x == 3) return true;
    if (x == 34 || x == 35 || x == 36) return true;
    if (x == 68 || x == 69 || x == 70) return true;
    return false;
}

void ver() {
    cout << "\033[H╔";
    for (int i = 0; i < 70; i++) cout << "═";
    cout << "╗\n";
    for (int y = 1; y <= 20; y++) {
        cout << "║";
        for (int x = 1; x <= 70; x++) {
            string s = " ";
            if (hueco(x, y)) s = "█";
            for (int k = 8; k >= sig; k--) if (bolas[k].x == x && bolas[k].y == y) s = to_string(bolas[k].n);
            cout << s;
        }
        cout << "║\n";
    }
    cout << "╚";
    for (int i = 0; i < 70; i++) cout << "═";
    cout << "╝\n";
    cout << "Turno: Jugador " << quien << "    A=" << totalA << " B=" << totalB << "    dispara con las 4 flechas" << endl;
}

int main() {
    srand(time(0));
    for (int i = 0; i < 9; i++) {
        bool ok = false;
        while (!ok) {
            bolas[i].x = 4 + rand() % 63;
            bolas[i].y = 3 + rand() % 16;
            ok = true;
            for (int j = 0; j < i; j++) if (bolas[j].x == bolas[i].x && bolas[j].y == bolas[i].y) ok = false;
        }
        bolas[i].n = i + 1;
    }
    cout << "\033[2J";
    while (sig < 9) {
        ver();
        int dirx, diry;
        if (getch() != 224) continue;
        switch (getch()) {
        case 72: //arriba
            dirx = 1;
            diry = -1;
            break;
        case 75: //izquierda
            dirx = -1;
            diry = -1;
        case 80: //abajo
            dirx = -1;
            diry = 1;
            break;
        case 77: //derecha
            dirx = 1;
            diry = 1;
            break;
        default:
            continue;
        }
        int rebotes = 0;
        while (true) {
            if (bolas[sig].x + dirx > 70) { dirx = -1; rebotes++; }
            if (bolas[sig].x + dirx < 1) { dirx = 1; rebotes++; }
            if (bolas[sig].y + diry > 20) { diry = -1; rebotes++; }
            if (bolas[sig].y + diry < 1) { diry = 1; rebotes++; }
            if (rebotes >= 3) break;
            bolas[sig].x += dirx;
            bolas[sig].y += diry;
            ver();
            usleep(30000);
            if (hueco(bolas[sig].x, bolas[sig].y)) {
                if (quien == 'A') { deA[totalA] = bolas[sig]; totalA++; }
                if (quien == 'B') { deB[totalB] = bolas[sig]; totalB++; }
                sig++;
                break;
            }
        }
        if (quien == 'A') quien = 'B'; else quien = 'A';
    }
    cout << "\033[2J\033[H";
    cout << "Jugador A entrono " << totalA << " y le faltaron " << 9 - totalA << endl;
    cout << "Jugador B entrono " << totalB << " y le faltaron " << 9 - totalB << endl;
    if (totalA > totalB) cout << "Ganador: Jugador A" << endl;
    else cout << "Ganador: Jugador B" << endl;
}
