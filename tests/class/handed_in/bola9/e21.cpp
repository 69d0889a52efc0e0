#include <iostream>
#include <iomanip>
#include <string>
#include <vector>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

const int LARGO = 70, ANCHO = 20, MAX_REBOTES = 3, SEGUNDOS = 150;

struct Esfera { int etiqueta, x, y; };
struct Persona { string nombre; vector<Esfera> embocadas; int intentos; };

class Billar {
    vector<Esfera> esferas;
    bool hueco(int x, int y) {
        bool borde = y == 0 || y == ANCHO - 1;
        return borde && (x < 3 || x > LARGO - 4 || (x > LARGO / 2 - 3 && x < LARGO / 2 + 2));
    }
public:
    Billar() {
        vector<bool> ocupado(LARGO * ANCHO);
        for (int e = 9; e > 0;) {
            int x = 1 + rand() % (LARGO - 2), y = 1 + rand() % (ANCHO - 2);
            if (ocupado[y * LARGO + x]) continue;
            ocupado[y * LARGO + x] = true;
            esferas.push_back({e--, x, y});
        }
    }
    int siguiente() { return esferas.empty() ? 0 : esferas.back().etiqueta; }
    void ver() {
        string lienzo;
        for (int y = 0; y < ANCHO; y++) {
            for (int x = 0; x < LARGO; x++)
                lienzo += hueco(x, y) ? '\xDB' : (y == 0 || y == ANCHO - 1) ? '~' : (x == 0 || x == LARGO - 1) ? '!' : ' ';
            lienzo += '\n';
        }
        for (Esfera &e : esferas) lienzo[e.y * (LARGO + 1) + e.x] = '0' + e.etiqueta;
        system("cls");
        cout << lienzo << flush;
    }
    bool tacada(int sx, int sy, Persona &p) {
        Esfera &e = esferas.back();
        p.intentos++;
        for (int r = 1; r <= MAX_REBOTES; r++) {
            while (e.x + sx > 0 && e.x + sx < LARGO - 1 && e.y + sy > 0 && e.y + sy < ANCHO - 1) {
                e.x += sx;
                e.y += sy;
                ver();
                Sleep(20);
            }
            if (hueco(e.x + sx, e.y + sy)) {
                p.embocadas.push_back(e);
                esferas.pop_back();
                return true;
            }
            if (e.x + sx == 0 || e.x + sx == LARGO - 1) sx = -sx;
            if (e.y + sy == 0 || e.y + sy == ANCHO - 1) sy = -sy;
        }
        return false;
    }
};

int main() {
    srand(time(NULL));
    Persona p[2] = {{"Rojo", {}, 0}, {"Azul", {}, 0}};
    Billar mesa;
    int t = rand() % 2;
    cout << "Rojo contra Azul, dos minutos y medio.\nLanzamos la moneda... empieza " << p[t].nombre << "!\n";
    system("pause");
    time_t salida = time(NULL);
    while (mesa.siguiente() && time(NULL) - salida < SEGUNDOS) {
        mesa.ver();
        cout << p[t].nombre << ", es su turno. Objetivo: bola " << mesa.siguiente() << ". Elija flecha." << endl;
        size_t d;
        do d = string("HMPK").find((char)getch()); while (d == string::npos);
        int sx[] = {-1, 1, 1, -1}, sy[] = {-1, -1, 1, 1};
        cout << (mesa.tacada(sx[d], sy[d], p[t]) ? "Embocada!" : "La bola se detuvo.") << " Cambio de turno." << endl;
        Sleep(600);
        t = 1 - t;
    }
    cout << "\n" << setw(10) << "Nombre" << setw(12) << "Embocadas" << setw(15) << "No embocadas" << setw(8) << "Tiros" << "\n";
    for (Persona &q : p)
        cout << setw(10) << q.nombre << setw(12) << q.embocadas.size() << setw(15) << 9 - q.embocadas.size() << setw(8) << q.intentos << "\n";
    int a = p[0].embocadas.size(), b = p[1].embocadas.size();
    if (a == b) cout << "Resultado: empate\n";
    else cout << "Resultado: triunfa " << p[a > b ? 0 : 1].nombre << "\n";
    return 0;
}
