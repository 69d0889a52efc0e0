#include <iostream>
#include <conio.h>
#include <windows.h>
#include <stdlib.h>
#include <time.h>
using namespace std;
struct tbola { int nro; int x; int y; };
tbola B[9], uno[9], dos[9];
int nu, nd, ya;
void pos(int x, int y) { COORD d; d.X = x; d.Y = y; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), d); }
bool agujero(int x, int y) { return (y == 1 || y == 20) && (x < 5 || x > 66 || (x > 33 && x < 38)); }
void pintaBolas() { for (int i = 8; i >= ya; i--) { pos(B[i].x, B[i].y); cout << B[i].nro; } cout << flush; }
void pintaTodo() {
    system("cls");
    cout << " Jug.1 tiene " << nu << " bolas        Jug.2 tiene " << nd << " bolas";
    for (int y = 1; y <= 20; y++) {
        pos(1, y);
        for (int x = 1; x <= 70; x++)
            cout << (agujero(x, y) ? char(219) : (x == 1 || x == 70 || y == 1 || y == 20) ? char(176) : ' ');
    }
    pintaBolas();
}
// espera una de las dos flechas
int elegir(int menos, int mas) {
    while (true) {
        if (getch() != 224) continue;
        int t = getch();
        if (t == menos) return -1;
        if (t == mas) return 1;
    }
}
int main() {
    char otra;
    srand(time(NULL));
    do {
        nu = nd = ya = 0;
        for (int i = 0; i < 9; i++) {
            B[i].nro = i + 1; B[i].x = rand() % 64 + 4; B[i].y = rand() % 16 + 3;
            for (int j = 0; j < i; j++) if (B[i].x == B[j].x && B[i].y == B[j].y) { i--; break; }
        }
        time_t h = time(NULL);
        for (int jugada = 0; ya < 9; jugada++) {
            pintaTodo();
            pos(1, 21); cout << "Jug." << jugada % 2 + 1 << " bola " << ya + 1 << ": primero flecha IZQUIERDA o DERECHA" << flush;
            int sx = elegir(75, 77);
            pos(1, 22); cout << "ahora flecha ARRIBA o ABAJO" << flush;
            int sy = elegir(72, 80);
            if (time(NULL) - h >= 180) break;
            int reb = 0;
            while (reb != 3) {
                int x = B[ya].x + sx, y = B[ya].y + sy;
                if (agujero(x, y)) {
                    if (jugada % 2 == 0) uno[nu++] = B[ya]; else dos[nd++] = B[ya];
                    ya++;
                    break;
                } else if (x <= 1 || x >= 70) { sx = -sx; reb++; }
                else if (y <= 1 || y >= 20) { sy = -sy; reb++; }
                else { pos(B[ya].x, B[ya].y); cout << " "; B[ya].x = x; B[ya].y = y; pintaBolas(); Sleep(40); }
            }
        }
        system("cls");
        cout << (ya == 9 ? "Mesa limpia!" : "Se cumplieron los 3 minutos") << endl;
        cout << "Jug.1\n Entronadas = " << nu << "\n No entronadas = " << 9 - nu << endl;
        cout << "Jug.2\n Entronadas = " << nd << "\n No entronadas = " << 9 - nd << endl;
        if (nu > nd) cout << "Ganador = Jug.1\n";
        else if (nd > nu) cout << "Ganador = Jug.2\n";
        else cout << "Empate\n";
        cout << "Revancha? S/N: "; otra = 'n'; cin >> otra;
    } while (otra == 's' || otra == 'S');
}
