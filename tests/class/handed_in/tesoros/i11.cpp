// Simulacion del juego, la salida es una tabla con una fila por turno
#include <iostream>
#include <iomanip>
#include <list>
#include <map>
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <unistd.h>
using namespace std;

enum { ARMA = 1, VIVER = 2, TESORO = 3 };
enum { FORTALEZA = -1, HAMBRE = -2, HEROE = -3 };
typedef map<int, list<int> > Premios;
struct Ficha { int pos, estado, tiene[4]; bool piso[51]; };

const string NOMBRE[4] = {"-", "arma", "viveres", "tesoro"};

Premios asignarPosicionElementos()
{
    Premios p;
    bool ocupada[51] = {};
    int puestos = 0;
    while (puestos < 24)
    {
        int c = rand() % 49 + 2;
        if (ocupada[c]) continue;
        ocupada[c] = true;
        p[puestos / 8 + 1].push_back(c);
        puestos++;
    }
    return p;
}

int LanzarDado() { return rand() % 6 + 1; }

int generarEstado() { return -1 - rand() % 3; }

void mostrarElemento(int posicion, Premios coleccion)
{
    int t = TESORO;
    while (t > 0 && find(coleccion[t].begin(), coleccion[t].end(), posicion) == coleccion[t].end()) t--;
    cout << setw(10) << NOMBRE[t];
}

int recogerElemento(int estado, int posicion, Premios &coleccion)
{
    int t = estado == FORTALEZA ? ARMA : (estado == HAMBRE ? VIVER : TESORO);
    size_t antes = coleccion[t].size();
    coleccion[t].remove(posicion);
    return coleccion[t].size() < antes ? t : 0;
}

void mostrarMensaje(Ficha f)
{
    cout << setw(10) << f.pos << setw(13)
         << (f.estado == FORTALEZA ? "fortaleza" : f.estado == HAMBRE ? "hambre" : "super-heroe");
}

double calcularRiqueza(int armas, int viveres, int tesoros)
{
    return ((double)armas / 2 + 1) * 100 + 0.5 * viveres + tesoros;
}

int main()
{
    srand(time(NULL) + getpid());
    Premios premios = asignarPosicionElementos();
    Ficha f[2] = {};
    f[0].pos = f[1].pos = 1;

    cout << left << setw(9) << "Jugador" << setw(6) << "Dado" << setw(14) << "Accion" << setw(10) << "Posicion"
         << setw(13) << "Estado" << setw(10) << "Hay" << "Recoge" << "\n" << string(70, '-') << "\n";
    int q = 1;
    do
    {
        q = !q;
        Ficha &y = f[q];
        int d = LanzarDado(), n = y.pos + d;
        bool nueva = false;
        string accion;
        if (n > 50) accion = "espera";
        else if (f[!q].piso[n] && y.tiene[TESORO] == 0)
        {
            accion = "retrocede";
            y.pos = max(n - 10, 1);
        }
        else
        {
            accion = "avanza";
            if (f[!q].piso[n]) { y.tiene[TESORO]--; accion = "paga tesoro"; }
            else nueva = !y.piso[n];
            y.pos = n;
            y.piso[n] = true;
        }
        y.estado = generarEstado();
        cout << "J" << setw(8) << q + 1 << setw(6) << d << setw(14) << accion;
        mostrarMensaje(y);
        mostrarElemento(y.pos, premios);
        int r = nueva ? recogerElemento(y.estado, y.pos, premios) : 0;
        if (r) y.tiene[r]++;
        cout << NOMBRE[r] << "\n";
    } while (f[q].pos != 50);

    double r1 = calcularRiqueza(f[0].tiene[ARMA], f[0].tiene[VIVER], f[0].tiene[TESORO]);
    double r2 = calcularRiqueza(f[1].tiene[ARMA], f[1].tiene[VIVER], f[1].tiene[TESORO]);
    cout << string(70, '-') << "\n" << fixed << setprecision(1);
    cout << "Riqueza J1 = " << r1 << "   Riqueza J2 = " << r2 << "\n";
    cout << "Ganador: " << (r1 > r2 ? "J1" : r2 > r1 ? "J2" : "ninguno (empate)") << endl;
}
