// Trabajo de Programacion I - Bola 9
#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

const int ANCHO = 70, ALTO = 20, SEGUNDOS = 180;

void ir(int x, int y) {
    COORD c = {(SHORT)x, (SHORT)y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

class Bola {
public:
    int n, x, y;
    Bola(int n, int x, int y) : n(n), x(x), y(y) {}
};

class Mesa {
public:
    vector<Bola> bolas;
    bool tronera(int x, int y) {
        return (y == 1 || y == ALTO) && (x <= 3 || x >= ANCHO - 2 || (x >= 34 && x <= 37));
    }
    int bolaEn(int x, int y) {
        for (size_t i = 0; i < bolas.size(); i++)
            if (bolas[i].x == x && bolas[i].y == y) return bolas[i].n;
        return 0;
    }
    void llenar() {
        while (bolas.size() < 9) {
            int x = 2 + rand() % (ANCHO - 2), y = 2 + rand() % (ALTO - 2);
            if (!bolaEn(x, y)) bolas.push_back(Bola(bolas.size() + 1, x, y));
        }
    }
    void celda(int x, int y) {
        ir(x, y + 2);
        if (y == 0 || y == ALTO + 1) cout << '-';
        else if (x == 0 || x == ANCHO + 1) cout << '|';
        else if (tronera(x, y)) cout << char(219);
        else if (bolaEn(x, y)) cout << bolaEn(x, y);
        else cout << ' ';
    }
    bool disparar(int dx, int dy) {
        Bola &b = bolas[0];
        int rebotes = 0;
        while (true) {
            bool h = b.x + dx < 1 || b.x + dx > ANCHO;
            bool v = b.y + dy < 1 || b.y + dy > ALTO;
            if (h) dx = -dx;
            if (v) dy = -dy;
            if ((h || v) && ++rebotes == 3) return false;
            b.x += dx;
            b.y += dy;
            celda(b.x - dx, b.y - dy);
            celda(b.x, b.y);
            Sleep(25);
            if (tronera(b.x, b.y)) return true;
        }
    }
};

int main() {
    srand(time(NULL));
    Mesa m;
    vector<Bola> entronadas[2];
    int fallos[2] = {0, 0}, t = 0;
    m.llenar();
    system("cls");
    for (int y = 0; y <= ALTO + 1; y++)
        for (int x = 0; x <= ANCHO + 1; x++) m.celda(x, y);
    time_t inicio = time(NULL);
    while (!m.bolas.empty() && time(NULL) - inicio < SEGUNDOS) {
        ir(0, 0);
        cout << "Turno: Jugador " << t + 1 << "   Bola: " << m.bolas[0].n << "   Tiempo: " << SEGUNDOS - (time(NULL) - inicio) << "s  ";
        ir(0, 1);
        cout << "Dispara con las flechas";
        if (!kbhit()) { Sleep(50); continue; }
        if (getch() != 224) continue;
        bool entro;
        switch (getch()) {
            case 72: entro = m.disparar(1, -1); break;
            case 77: entro = m.disparar(1, 1); break;
            case 80: entro = m.disparar(-1, 1); break;
            case 75: entro = m.disparar(-1, -1); break;
            default: continue;
        }
        if (entro) {
            entronadas[t].push_back(m.bolas[0]);
            m.bolas.erase(m.bolas.begin());
        } else fallos[t]++;
        t = 1 - t;
    }
    system("cls");
    cout << "FIN DEL JUEGO\n\n";
    for (int j = 0; j < 2; j++)
        cout << "Jugador " << j + 1 << " -> entronadas: " << entronadas[j].size() << ", no entronadas: " << fallos[j] << endl;
    if (entronadas[0].size() == entronadas[1].size()) cout << "Empate\n";
    else cout << "Ganador: Jugador " << (entronadas[0].size() > entronadas[1].size() ? 1 : 2) << endl;
    getch();
}
