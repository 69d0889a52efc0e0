// Trabajo de Programacion I - Billar Bola 9
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

const int IZQ = 4, DER = 73, SUP = 3, INF = 22, MEDIO = 38;

void gotoxy(int x, int y) {
    COORD c;
    c.X = x;
    c.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

class Bola {
    int numero, x, y;
public:
    Bola() { numero = x = y = 0; }
    Bola(int n, int px, int py) { numero = n; x = px; y = py; }
    int getX() { return x; }
    int getY() { return y; }
    int getNumero() { return numero; }
    void mover(int dx, int dy) { x += dx; y += dy; }
    void dibujar() { gotoxy(x, y); cout << numero << flush; }
};

class Jugador {
public:
    Bola entronadas[9];
    int cantidad, fallos;
    Jugador() { cantidad = 0; fallos = 0; }
    void guardar(Bola b) { entronadas[cantidad++] = b; }
};

Bola bolas[9];
Jugador jugadores[2];

bool esTronera(int x, int y) {
    if (y != SUP && y != INF) return false;
    return x <= IZQ + 1 || x >= DER - 1 || x == MEDIO || x == MEDIO + 1;
}

void pintarCelda(int x, int y) {
    gotoxy(x, y);
    if (esTronera(x, y)) cout << char(219);
    else if (y == SUP || y == INF) cout << char(205);
    else if (x == IZQ || x == DER) cout << char(186);
    else cout << ' ';
}

void pintarMesa() {
    for (int x = IZQ; x <= DER; x++) { pintarCelda(x, SUP); pintarCelda(x, INF); }
    for (int y = SUP; y <= INF; y++) { pintarCelda(IZQ, y); pintarCelda(DER, y); }
}

void pintarBolas(int desde) {
    for (int i = 8; i >= desde; i--) bolas[i].dibujar();
}

void crearBolas() {
    for (int i = 0; i < 9; i++) {
        int x, y;
        bool repetida;
        do {
            x = IZQ + 1 + rand() % (DER - IZQ - 1);
            y = SUP + 1 + rand() % (INF - SUP - 1);
            repetida = false;
            for (int j = 0; j < i; j++)
                if (bolas[j].getX() == x && bolas[j].getY() == y) repetida = true;
        } while (repetida);
        bolas[i] = Bola(i + 1, x, y);
    }
}

bool disparar(int n, int dx, int dy) {
    Bola &b = bolas[n];
    int rebotes = 0;
    // si esta pegada a la banda sale hacia adentro
    if (b.getX() + dx < IZQ || b.getX() + dx > DER) dx = -dx;
    if (b.getY() + dy < SUP || b.getY() + dy > INF) dy = -dy;
    while (rebotes < 3) {
        pintarCelda(b.getX(), b.getY());
        b.mover(dx, dy);
        pintarBolas(n);
        Sleep(40);
        if (esTronera(b.getX(), b.getY())) {
            pintarCelda(b.getX(), b.getY());
            return true;
        }
        if (b.getX() == IZQ || b.getX() == DER) { dx = -dx; rebotes++; }
        if (b.getY() == SUP || b.getY() == INF) { dy = -dy; rebotes++; }
    }
    return false;
}

int main() {
    srand(time(NULL));
    system("cls");
    crearBolas();
    pintarMesa();
    gotoxy(30, 0); cout << "BILLAR BOLA NUEVE";
    gotoxy(IZQ, 24); cout << "Dispare con las flechas";
    int actual = 0, turno = 0;
    while (actual < 9) {
        pintarBolas(actual);
        gotoxy(IZQ, 1);
        cout << "Turno: Jugador " << turno + 1 << "    Bola: " << actual + 1
             << "    J1: " << jugadores[0].cantidad << "  J2: " << jugadores[1].cantidad << flush;
        int t = getch();
        if (t != 224 && t != 0) continue;
        t = getch();
        int dx, dy;
        if (t == 72) { dx = 1; dy = -1; }
        else if (t == 77) { dx = 1; dy = 1; }
        else if (t == 80) { dx = -1; dy = 1; }
        else if (t == 75) { dx = -1; dy = -1; }
        else continue;
        if (disparar(actual, dx, dy)) {
            jugadores[turno].guardar(bolas[actual]);
            actual++;
        } else {
            jugadores[turno].fallos++;
        }
        turno = 1 - turno;
    }
    system("cls");
    cout << "FIN DEL JUEGO\n\n";
    for (int j = 0; j < 2; j++) {
        cout << "Jugador " << j + 1 << "\n  Bolas entronadas: " << jugadores[j].cantidad;
        cout << "\n  Bolas no entronadas: " << jugadores[j].fallos << "\n";
    }
    cout << "\nEl ganador es el Jugador " << (jugadores[0].cantidad > jugadores[1].cantidad ? 1 : 2) << endl;
    getch();
    return 0;
}
