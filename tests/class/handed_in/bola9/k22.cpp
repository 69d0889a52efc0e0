#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

struct Bola {
    int numero, x, y;
};

class Juego {
private:
    vector<Bola> bolas, deUno, deDos;
    int fallosUno, fallosDos, turno;

    void ubicar(int x, int y) {
        COORD c;
        c.X = x + 1;
        c.Y = y + 2;
        SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
    }
    bool hayTronera(int x, int y) {
        bool fila = (y == 0 || y == 19);
        bool columna = (x == 0 || x == 1 || x == 34 || x == 35 || x == 68 || x == 69);
        return fila && columna;
    }
    void mostrarBolas() {
        for (int i = (int)bolas.size() - 1; i >= 0; i--) {
            ubicar(bolas.at(i).x, bolas.at(i).y);
            cout << bolas.at(i).numero;
        }
        cout << flush;
    }
    void mostrar() {
        system("cls");
        cout << endl << " " << string(70, '_') << endl;
        for (int y = 0; y < 20; y++) {
            cout << "|";
            for (int x = 0; x < 70; x++) {
                if (hayTronera(x, y)) cout << (char)219;
                else cout << " ";
            }
            cout << "|" << endl;
        }
        cout << " " << string(70, '-') << endl;
        cout << "Jugador 1: ";
        for (size_t i = 0; i < deUno.size(); i++) cout << "(" << deUno.at(i).numero << ")";
        cout << "    Jugador 2: ";
        for (size_t i = 0; i < deDos.size(); i++) cout << "(" << deDos.at(i).numero << ")";
        mostrarBolas();
        ubicar(-1, -2);
        cout << "Turno actual: Jugador " << turno << "    Siguiente bola: " << bolas.at(0).numero << flush;
    }
    void disparar(int dx, int dy) {
        int rebotes = 0;
        bool entro = false;
        while (rebotes < 3 && !entro) {
            int nx = bolas.at(0).x + dx;
            int ny = bolas.at(0).y + dy;
            if (nx < 0 || nx > 69) {
                dx = -dx;
                rebotes++;
            } else if (ny < 0 || ny > 19) {
                dy = -dy;
                rebotes++;
            } else {
                ubicar(bolas.at(0).x, bolas.at(0).y);
                cout << " ";
                bolas.at(0).x = nx;
                bolas.at(0).y = ny;
                mostrarBolas();
                Sleep(30);
                entro = hayTronera(nx, ny);
            }
        }
        if (entro) {
            if (turno == 1) deUno.push_back(bolas.at(0));
            else deDos.push_back(bolas.at(0));
            bolas.erase(bolas.begin());
        } else {
            if (turno == 1) fallosUno++;
            else fallosDos++;
        }
        if (turno == 1) turno = 2;
        else turno = 1;
        mostrar();
    }

public:
    Juego() {
        fallosUno = 0;
        fallosDos = 0;
        turno = 1;
        while (bolas.size() != 9) {
            Bola nueva;
            nueva.numero = bolas.size() + 1;
            nueva.x = 2 + rand() % 66;
            nueva.y = 1 + rand() % 18;
            bool ocupado = false;
            for (size_t i = 0; i < bolas.size(); i++)
                if (bolas.at(i).x == nueva.x && bolas.at(i).y == nueva.y) ocupado = true;
            if (!ocupado) bolas.push_back(nueva);
        }
    }
    void jugar() {
        mostrar();
        while (bolas.size() > 0) {
            switch (_getch()) {
            case 72: disparar(1, -1); break;
            case 80: disparar(-1, 1); break;
            case 75: disparar(-1, -1); break;
            case 77: disparar(1, 1); break;
            }
        }
    }
    void reportar() {
        system("cls");
        cout << "Jugador 1: " << deUno.size() << " entronadas y " << fallosUno << " no entronadas" << endl;
        cout << "Jugador 2: " << deDos.size() << " entronadas y " << fallosDos << " no entronadas" << endl;
        if (deUno.size() > deDos.size()) cout << "Ganador: Jugador 1" << endl;
        else cout << "Ganador: Jugador 2" << endl;
    }
};

int main() {
    srand(time(NULL));
    Juego *juego = new Juego();
    juego->jugar();
    juego->reportar();
    delete juego;
    system("pause");
    return 0;
}
