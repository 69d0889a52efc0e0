/*
 * Proyecto final: Bola 9
 * Menu, dos modos de juego y reporte
 */
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <unistd.h>
using namespace std;

const int IZQ = 3, SUP = 3, DER = IZQ + 69, INF = SUP + 19;

struct Bola { int numero, x, y; };
struct Jugador { string nombre; Bola entronadas[9]; int total; };

void escribir(int x, int y, const string &s) { cout << "\033[" << y << ';' << x << 'H' << s; }
void limpiar() { cout << "\033[2J\033[H"; }

bool esTronera(int x, int y) {
    bool punta = x <= IZQ + 2 || x >= DER - 2;
    bool medio = x >= IZQ + 33 && x <= IZQ + 36;
    if (y == SUP || y == INF) return punta || medio;
    return (y == SUP + 1 || y == INF - 1) && (x == IZQ || x == DER);
}

string fondo(int x, int y) {
    if (esTronera(x, y)) return "█";
    if (y == SUP || y == INF) return "═";
    if (x == IZQ || x == DER) return "║";
    return " ";
}

void mostrarBolas(Bola b[], int desde) {
    for (int i = 8; i >= desde; i--)
        escribir(b[i].x, b[i].y, "\033[1;3" + to_string(1 + i % 7) + "m" + to_string(b[i].numero) + "\033[0m");
    cout.flush();
}

void repartir(Bola b[]) {
    int i = 0;
    while (i < 9) {
        b[i] = {i + 1, IZQ + 2 + rand() % 66, SUP + 2 + rand() % 16};
        int j = 0;
        while (j < i && (b[j].x != b[i].x || b[j].y != b[i].y)) j++;
        if (j == i) i++;
    }
}

bool tirar(Bola b[], int n, int dx, int dy) {
    Bola &m = b[n];
    int rebotes = 0;
    while (rebotes < 3) {
        if (m.x + dx < IZQ || m.x + dx > DER) dx = -dx;
        if (m.y + dy < SUP || m.y + dy > INF) dy = -dy;
        escribir(m.x, m.y, fondo(m.x, m.y));
        m.x += dx;
        m.y += dy;
        if (esTronera(m.x, m.y)) return true;
        if (fondo(m.x, m.y) != " ") rebotes++;
        escribir(55, 1, "Rebotes: " + to_string(rebotes));
        mostrarBolas(b, n);
        usleep(30000);
    }
    return false;
}

void partida(int limite) {
    Bola b[9];
    Jugador j[2] = {{"Jugador 1", {}, 0}, {"Jugador 2", {}, 0}};
    int n = 0, t = 0;
    time_t t0 = time(0);
    repartir(b);
    limpiar();
    for (int y = SUP; y <= INF; y++)
        for (int x = IZQ; x <= DER; x++) escribir(x, y, fondo(x, y));
    while (n < 9) {
        escribir(IZQ, 1, "Turno: " + j[t].nombre + "   Bola en juego: " + to_string(n + 1));
        escribir(IZQ, INF + 1, "Marcador  " + to_string(j[0].total) + " : " + to_string(j[1].total));
        mostrarBolas(b, n);
        int k = getch();
        if (limite && time(0) - t0 >= limite) break;
        if (k != 0 && k != 224) continue;
        k = getch();
        bool entro;
        if (k == 72) entro = tirar(b, n, 1, -1);
        else if (k == 77) entro = tirar(b, n, 1, 1);
        else if (k == 80) entro = tirar(b, n, -1, 1);
        else if (k == 75) entro = tirar(b, n, -1, -1);
        else continue;
        if (entro) j[t].entronadas[j[t].total++] = b[n++];
        t = 1 - t;
    }
    limpiar();
    for (Jugador &p : j)
        cout << p.nombre << " | entronadas: " << p.total << " | no entronadas: " << 9 - p.total << "\n";
    if (j[0].total == j[1].total) cout << "Empate\n";
    else cout << "Ganador: " << j[j[1].total > j[0].total].nombre << "\n";
    cout << "Una tecla para volver al menu" << flush;
    getch();
}

int main() {
    srand(time(0));
    while (true) {
        limpiar();
        cout << "  B O L A   9\n\n  [1] Partida completa\n  [2] Partida de 3 minutos\n  [0] Salir\n" << flush;
        int op = getch();
        if (op == '1') partida(0);
        if (op == '2') partida(180);
        if (op == '0') return 0;
    }
}
