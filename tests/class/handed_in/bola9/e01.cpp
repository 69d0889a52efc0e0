#include <iostream>
#include <conio.h>
#include <windows.h>
#include <ctime>
#include <cstdlib>
using namespace std;

class Bola {
public:
    int numero, x, y;
};
Bola bolas[9], deUno[9], deDos[9];
int n1 = 0, n2 = 0;

void gotoxy(int x, int y) {
    COORD c;
    c.X = x;
    c.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}
bool tronera(int x, int y) {
    if (y != 2 && y != 21) return false;
    return x <= 4 || x >= 69 || (x >= 35 && x <= 38);
}
void mesa() {
    for (int x = 2; x <= 71; x++) {
        gotoxy(x, 2); cout << (tronera(x, 2) ? char(219) : char(205));
        gotoxy(x, 21); cout << (tronera(x, 21) ? char(219) : char(205));
    }
    for (int y = 3; y < 21; y++) {
        gotoxy(2, y); cout << char(186);
        gotoxy(71, y); cout << char(186);
    }
}
void pintarBolas(int desde) {
    for (int i = 8; i >= desde; i--) {
        gotoxy(bolas[i].x, bolas[i].y);
        cout << bolas[i].numero;
    }
}
bool disparar(int i, int dx, int dy) {
    Bola &b = bolas[i];
    int rebotes = 0;
    while (rebotes < 3) {
        gotoxy(b.x, b.y); cout << " ";
        int nx = b.x + dx, ny = b.y + dy;
        if (tronera(nx, ny)) return true;
        bool choco = false;
        if (nx == 2 || nx == 71) { dx = -dx; choco = true; }
        if (ny == 2 || ny == 21) { dy = -dy; choco = true; }
        if (choco) rebotes++;
        else { b.x = nx; b.y = ny; }
        pintarBolas(i);
        gotoxy(60, 0); cout << "Rebotes: " << rebotes << flush;
        Sleep(35);
    }
    return false;
}
int main() {
    srand(time(NULL));
    cout << "\n\n\t\t*** BILLAR BOLA 9 ***\n\n\tUse las flechas. Tienen 3 minutos.\n\n";
    system("pause");
    system("cls");
    for (int i = 0; i < 9; i++) {
        bolas[i].numero = i + 1;
        bolas[i].x = 4 + rand() % 66;
        bolas[i].y = 4 + rand() % 16;
        for (int j = 0; j < i; j++)
            if (bolas[j].x == bolas[i].x && bolas[j].y == bolas[i].y) { i--; break; }
    }
    mesa();
    pintarBolas(0);
    int actual = 0, turno = 1;
    time_t inicio = time(NULL);
    while (actual < 9 && time(NULL) - inicio < 180) {
        gotoxy(2, 0);
        cout << "Turno: Jugador " << turno << "   Bola: " << actual + 1 << "   Tiempo: " << 180 - (time(NULL) - inicio) << "  ";
        gotoxy(2, 23); cout << "J1: " << n1 << "    J2: " << n2 << flush;
        if (!kbhit()) { Sleep(80); continue; }
        if (getch() != 224) continue;
        int dx, dy;
        switch (getch()) {
            case 72: dx = 1; dy = -1; break;
            case 77: dx = 1; dy = 1; break;
            case 80: dx = -1; dy = 1; break;
            case 75: dx = -1; dy = -1; break;
            default: continue;
        }
        if (disparar(actual, dx, dy)) {
            if (turno == 1) deUno[n1++] = bolas[actual];
            else deDos[n2++] = bolas[actual];
            actual++;
            pintarBolas(actual);
        }
        turno = 3 - turno;
    }
    system("cls");
    cout << "FIN DEL JUEGO\n\n";
    cout << "Jugador 1 - entronadas: " << n1 << "  no entronadas: " << 9 - n1 << endl;
    cout << "Jugador 2 - entronadas: " << n2 << "  no entronadas: " << 9 - n2 << endl;
    if (n1 == n2) cout << "EMPATE\n";
    else cout << "GANADOR: Jugador " << (n1 > n2 ? 1 : 2) << endl;
    getch();
    return 0;
}
