#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

struct Pelota { int id, a, b; };
Pelota P[9], E[2][9];
int cont[2], idx, tur, mm, ss;
string nom[2];
time_t marca;

void cronometro() {
    int t = time(0) - marca;
    mm = t / 60;
    ss = t % 60;
}
bool pozo(int a, int b) {
    return (a == 1 || a == 20) && (b <= 4 || b >= 67 || (b >= 34 && b <= 37));
}
void tablero() {
    cronometro();
    cout << "\x1b[H" << "Duracion 03:00    Cronometro " << setfill('0') << setw(2) << mm << ":" << setw(2) << ss << "\n";
    for (int a = 0; a <= 21; a++) {
        string l(72, a == 0 || a == 21 ? '#' : ' ');
        l[0] = l[71] = '#';
        for (int b = 1; b <= 70; b++) if (pozo(a, b)) l[b] = char(219);
        for (int i = 8; i >= idx; i--) if (P[i].a == a) l[P[i].b] = '0' + P[i].id;
        cout << l << "\n";
    }
    cout << "Tira " << nom[tur] << " la bola " << idx + 1 << "   [" << cont[0] << "|" << cont[1] << "]\x1b[K" << flush;
}
void lanzar(int da, int db) {
    Pelota &p = P[idx];
    int r = 3;
    do {
        if (p.a + da == 0 || p.a + da == 21) da = -da;
        if (p.b + db == 0 || p.b + db == 71) db = -db;
        p.a += da; p.b += db;
        tablero(); Sleep(30);
        if (pozo(p.a, p.b)) { E[tur][cont[tur]++] = p; idx++; break; }
        if (p.a == 1 || p.a == 20 || p.b == 1 || p.b == 70) r--;
    } while (r > 0);
    tur = tur == 0 ? 1 : 0;
}
int main() {
    cout << "Bienvenidos. Tienen 3 minutos, se tira con las flechas.\nPrimer jugador: ";
    cin >> nom[0];
    cout << "Segundo jugador: ";
    cin >> nom[1];
    srand(time(0));
    for (int i = 0; i < 9; i++) {
        P[i] = {i + 1, 2 + rand() % 18, 2 + rand() % 68};
        for (int j = 0; j < i; j++) if (P[j].a == P[i].a && P[j].b == P[i].b) { i--; break; }
    }
    system("cls");
    marca = time(0);
    while (idx < 9) {
        tablero();
        if (mm >= 3 && ss >= 60) { cout << "\nTIEMPO!"; break; }
        if (!kbhit()) { Sleep(250); continue; }
        switch (getch()) {
            case 72: lanzar(-1, 1); break;
            case 75: lanzar(-1, -1); break;
            case 77: lanzar(1, 1); break;
            case 80: lanzar(1, -1); break;
        }
    }
    cout << "\n\nRegistro:\n";
    for (int j = 0; j < 2; j++) cout << " " << nom[j] << "  entronadas=" << cont[j] << "  no entronadas=" << 9 - cont[j] << "\n";
    if (cont[0] == cont[1]) cout << "Empate\n";
    else cout << "Gano " << nom[cont[0] < cont[1]] << "\n";
    return 0;
}
