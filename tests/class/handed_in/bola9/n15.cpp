#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <unistd.h>
using namespace std;

struct TBola { int valor, x, y; };
struct TJugador { TBola entronadas[9]; int total, fallidas; };

const int X0 = 5, Y0 = 2, X1 = 74, Y1 = 21;   // esquinas de la mesa
const int MEDIO = 39;

void escribir(int x, int y, string s, int color = 37) {
    cout << "\033[" << y << ";" << x << "H\033[" << color << "m" << s << "\033[0m";
}

void pintarMesa() {
    cout << "\033[2J";
    escribir(32, 1, "POOL BOLA NUEVE", 36);
    for (int x = X0; x <= X1; x++) { escribir(x, Y0, "═", 32); escribir(x, Y1, "═", 32); }
    for (int y = Y0; y <= Y1; y++) { escribir(X0, y, "║", 32); escribir(X1, y, "║", 32); }
    int filas[2] = {Y0, Y1};
    for (int y : filas) {
        escribir(X0, y, "████", 31);
        escribir(MEDIO - 1, y, "████", 31);
        escribir(X1 - 3, y, "████", 31);
    }
}

void pintarBolas(TBola b[], int desde) {
    for (int i = 9; i >= desde; i--) escribir(b[i].x, b[i].y, to_string(b[i].valor), i == desde ? 93 : 37);
    cout << "\033[24;1H" << flush;
}

void generar(TBola b[]) {
    bool usado[80][25] = {};
    int i = 1;
    while (i <= 9) {
        int x = X0 + 2 + rand() % 66, y = Y0 + 2 + rand() % 16;
        if (usado[x][y]) continue;
        usado[x][y] = true;
        b[i] = {i, x, y};
        i++;
    }
}

bool cae(int x, int y) {
    if (y != Y0 && y != Y1) return false;
    return x <= X0 + 3 || x >= X1 - 3;
}

bool animar(TBola b[], int n, int dx, int dy) {
    int rebotes = 0;
    do {
        int x = b[n].x + dx, y = b[n].y + dy;
        if (cae(x, y)) return true;
        if (y == Y0 || y == Y1) { dy = -dy; rebotes++; }
        else if (x == X0 || x == X1) { dx = -dx; rebotes++; }
        else {
            escribir(b[n].x, b[n].y, " ");
            b[n].x = x;
            b[n].y = y;
            pintarBolas(b, n);
            usleep(30000);
        }
    } while (rebotes < 3);
    return false;
}

void partida() {
    TBola b[10];
    TJugador j[2] = {};
    generar(b);
    int n = 1, t = 0;
    while (n < 9) {
        pintarMesa();
        escribir(X0, 22, "Turno: Jugador " + to_string(t + 1) + "     Bola en juego: " + to_string(n));
        escribir(X0, 23, "Puntaje " + to_string(j[0].total) + " / " + to_string(j[1].total) + "     Tire con las flechas");
        pintarBolas(b, n);
        int k = 0;
        while (k != 72 && k != 75 && k != 77 && k != 80)
            if (getch() == 224) k = getch();
        int dx = (k == 72 || k == 77) ? 1 : -1;
        int dy = (k == 72 || k == 75) ? -1 : 1;
        if (animar(b, n, dx, dy)) j[t].entronadas[j[t].total++] = b[n++];
        else j[t].fallidas++;
        t = !t;
    }
    cout << "\033[2J\033[H" << setw(24) << "Entronadas" << setw(16) << "No entronadas" << endl;
    for (int i = 0; i < 2; i++)
        cout << "Jugador " << i + 1 << setw(15) << j[i].total << setw(16) << j[i].fallidas << endl;
    if (j[0].total == j[1].total) cout << "Quedaron empatados" << endl;
    else cout << "Ganador: Jugador " << (j[0].total > j[1].total ? 1 : 2) << endl;
}

int main() {
    srand(time(NULL));
    int r;
    do {
        partida();
        cout << "Revancha? (S/N)" << endl;
        r = getch();
    } while (r == 's' || r == 'S');
    return 0;
}
