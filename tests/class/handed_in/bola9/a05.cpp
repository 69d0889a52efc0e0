// Trabajo final - Programacion orientada a objetos
#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
#include <windows.h>
#include <conio.h>
using namespace std;

HANDLE consola = GetStdHandle(STD_OUTPUT_HANDLE);
void cursor(short x, short y) { SetConsoleCursorPosition(consola, {x, y}); }
void color(int c) { SetConsoleTextAttribute(consola, c); }

class CBola {
    int num, x, y, dx, dy;
public:
    CBola(int n, int px, int py) : num(n), x(px), y(py), dx(0), dy(0) {}
    int getX() { return x; }
    int getY() { return y; }
    int getNum() { return num; }
    void apuntar(int a, int b) { dx = a; dy = b; }
    void dibujar() { color(9 + num % 7); cursor(x, y); cout << num; color(7); }
    void borrar() { cursor(x, y); cout << " "; }
    // devuelve true cuando pega en una banda
    bool avanzar() {
        bool banda = false;
        if (x + dx < 1 || x + dx > 70) { dx *= -1; banda = true; }
        if (y + dy < 1 || y + dy > 20) { dy *= -1; banda = true; }
        x += dx;
        y += dy;
        return banda;
    }
};

class CMesa {
public:
    bool hayTronera(int x, int y) {
        return (y == 1 || y == 20) && (x <= 3 || x >= 68 || (x >= 34 && x <= 37));
    }
    void dibujar() {
        color(2);
        for (int y = 0; y <= 21; y++)
            for (int x = 0; x <= 71; x++) {
                if (x == 0 || x == 71 || y == 0 || y == 21) { cursor(x, y); cout << "#"; }
                else if (hayTronera(x, y)) { cursor(x, y); cout << (char)219; }
            }
        color(7);
    }
};

class CJuego {
    CMesa mesa;
    vector<CBola> enMesa, ganadas[2];
    int turno = 0;
    time_t comienzo;
    int restante() { return 180 - (int)difftime(time(0), comienzo); }
    void pintarBolas() { for (int i = enMesa.size() - 1; i >= 0; i--) enMesa[i].dibujar(); }
    void panel() {
        cursor(0, 22);
        cout << "Juega: Jugador " << turno + 1 << "   Bola objetivo: " << enMesa[0].getNum()
             << "   Marcador " << ganadas[0].size() << " - " << ganadas[1].size()
             << "   Reloj: " << restante() << "s  ";
    }
    void tirar() {
        for (int r = 0; r < 3;) {
            enMesa[0].borrar();
            if (enMesa[0].avanzar()) r++;
            if (mesa.hayTronera(enMesa[0].getX(), enMesa[0].getY())) {
                ganadas[turno].push_back(enMesa[0]);
                enMesa.erase(enMesa.begin());
                pintarBolas();
                return;
            }
            pintarBolas();
            Sleep(30);
        }
    }
public:
    CJuego() {
        while (enMesa.size() < 9) {
            int x = rand() % 66 + 3, y = rand() % 16 + 3;
            bool libre = true;
            for (CBola &b : enMesa) if (b.getX() == x && b.getY() == y) libre = false;
            if (libre) enMesa.push_back(CBola(enMesa.size() + 1, x, y));
        }
    }
    void iniciar() {
        system("cls");
        mesa.dibujar();
        pintarBolas();
        comienzo = time(0);
        while (!enMesa.empty() && restante() > 0) {
            panel();
            Sleep(60);
            if (!_kbhit() || _getch() != 224) continue;
            int t = _getch();
            if (t == 72) enMesa[0].apuntar(-1, -1);
            else if (t == 77) enMesa[0].apuntar(1, -1);
            else if (t == 80) enMesa[0].apuntar(1, 1);
            else if (t == 75) enMesa[0].apuntar(-1, 1);
            else continue;
            tirar();
            turno = (turno + 1) % 2;
        }
    }
    void reporte() {
        system("cls");
        cout << "\n\tJugador\t\tEntronadas\tNo entronadas\n";
        for (int i = 0; i < 2; i++)
            cout << "\tJugador " << i + 1 << "\t" << ganadas[i].size() << "\t\t" << 9 - ganadas[i].size() << "\n";
        if (ganadas[0].size() == ganadas[1].size()) cout << "\n\tNadie gana, es un empate\n";
        else cout << "\n\tFelicidades Jugador " << (ganadas[0].size() > ganadas[1].size() ? 1 : 2) << ", ganaste!\n";
        cout << "\n\tPulsa una tecla para volver al menu";
        _getch();
    }
};

int menu() {
    const char *opciones[] = {"Nueva partida", "Controles", "Salir"};
    int sel = 0;
    while (true) {
        system("cls");
        cout << "\n\n\t\tB O L A   N U E V E\n\n";
        for (int i = 0; i < 3; i++) cout << "\t\t" << (i == sel ? "> " : "  ") << opciones[i] << "\n";
        int t = _getch();
        if (t == 13) return sel;
        if (t == 72) sel = (sel + 2) % 3;
        if (t == 80) sel = (sel + 1) % 3;
    }
}

int main() {
    srand(time(0));
    for (int op = menu(); op != 2; op = menu()) {
        if (op == 0) {
            CJuego *j = new CJuego();
            j->iniciar();
            j->reporte();
            delete j;
        } else {
            cout << "\n\tCada flecha lanza la bola por una diagonal distinta.\n";
            _getch();
        }
    }
}
