// Proyecto de fin de ciclo: Bola 9
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <termios.h>
#include <unistd.h>
using namespace std;

const int IZQ = 1, DER = 68, SUP = 1, INF = 18;

class Bola {
    int numero, x, y;
public:
    Bola(int n = 0, int px = 0, int py = 0) : numero(n), x(px), y(py) {}
    int getNumero() const { return numero; }
    int getX() const { return x; }
    int getY() const { return y; }
    bool estaEn(int px, int py) const { return x == px && y == py; }
    void mover(int dx, int dy) { x += dx; y += dy; }
};

class Jugador {
    string nombre;
    Bola entronadas[9];
    int total = 0;
public:
    void pedirNombre(int n) {
        cout << "Alias del participante " << n << " (ENTER = Equipo " << n << "): ";
        getline(cin, nombre);
        if (nombre.empty()) nombre = "Equipo " + to_string(n);
    }
    string getNombre() const { return nombre; }
    int getTotal() const { return total; }
    void guardar(const Bola &b) { entronadas[total++] = b; }
    void reporte() const {
        cout << "* " << nombre << "\n    Entronadas   : " << total << "  ";
        for (int i = 0; i < total; i++) cout << "(" << entronadas[i].getNumero() << ")";
        cout << "\n    No entronadas: " << 9 - total << "\n";
    }
};

class Juego {
    Bola bolas[9];
    Jugador jugadores[2];
    int actual = 0, turno = 0;

    bool tronera(int x, int y) const {
        return (y <= SUP + 1 || y >= INF - 1) && (x <= IZQ + 2 || x >= DER - 2 || (x >= 33 && x <= 35));
    }
    int buscar(int x, int y) const {
        for (int i = actual; i < 9; i++)
            if (bolas[i].estaEn(x, y)) return bolas[i].getNumero();
        return 0;
    }
    void mostrar(const string &aviso) const {
        cout << "\033[H" << aviso << "\033[K\n";
        for (int y = 0; y < 20; y++) {
            for (int x = 0; x < 70; x++) {
                if (y == 0 || y == 19) cout << (x == 0 || x == 69 ? '+' : '-');
                else if (x == 0 || x == 69) cout << '|';
                else if (buscar(x, y)) cout << buscar(x, y);
                else cout << (tronera(x, y) ? "█" : " ");
            }
            cout << '\n';
        }
        for (const Jugador &j : jugadores) cout << j.getNombre() << ": " << j.getTotal() << " pts\n";
        cout.flush();
    }
    char leerFlecha() const {
        termios antes, ahora;
        tcgetattr(0, &antes);
        ahora = antes;
        ahora.c_lflag &= ~(ICANON | ECHO);
        tcsetattr(0, TCSANOW, &ahora);
        int previo = 0, c = 0;
        while (c != EOF && !(previo == '[' && c >= 'A' && c <= 'D')) {
            previo = c;
            c = cin.get();
        }
        tcsetattr(0, TCSANOW, &antes);
        if (c == EOF) exit(0);
        return c;
    }
    void disparo(char flecha) {
        int dx = (flecha == 'C' || flecha == 'B') ? 1 : -1;
        int dy = (flecha == 'A' || flecha == 'C') ? -1 : 1;
        Bola &b = bolas[actual];
        // tras el ultimo rebote se despega una casilla de la banda
        for (int rebotes = 0; rebotes < 3;) {
            if (b.getX() + dx < IZQ || b.getX() + dx > DER) { dx = -dx; rebotes++; }
            if (b.getY() + dy < SUP || b.getY() + dy > INF) { dy = -dy; rebotes++; }
            b.mover(dx, dy);
            mostrar("Rebotes: " + to_string(rebotes));
            usleep(25000);
            if (tronera(b.getX(), b.getY())) {
                jugadores[turno].guardar(b);
                actual++;
                return;
            }
        }
    }

public:
    void jugar() {
        for (int i = 0; i < 2; i++) jugadores[i].pedirNombre(i + 1);
        for (int i = 0; i < 9; i++) {
            int x, y;
            do {
                x = 4 + rand() % 62;
                y = 4 + rand() % 12;
            } while (buscar(x, y));
            bolas[i] = Bola(i + 1, x, y);
        }
        turno = rand() % 2;  // se sortea quien abre
        cout << "\033[2J";
        while (actual < 9) {
            mostrar("En turno: " + jugadores[turno].getNombre() + " - bola " + to_string(actual + 1) + " - use las flechas");
            disparo(leerFlecha());
            turno = 1 - turno;
        }
        cout << "\033[2J\033[HREGISTRO DE LA PARTIDA\n";
        for (const Jugador &j : jugadores) j.reporte();
        int mejor = jugadores[0].getTotal() > jugadores[1].getTotal() ? 0 : 1;
        cout << "¡" << jugadores[mejor].getNombre() << " gana la partida!\n";
    }
};

int main() {
    srand(time(NULL));
    string r;
    do {
        Juego().jugar();
        cout << "¿Revancha? (s/n): ";
    } while (getline(cin, r) && (r == "s" || r == "S"));
    return 0;
}
