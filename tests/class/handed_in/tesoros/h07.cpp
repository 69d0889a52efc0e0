#include <iostream>
#include <set>
#include <array>
#include <cstdlib>
#include <ctime>
using namespace std;

class Jugador {
public:
    int numero, pos = 1, estado = -1, armas = 0, viveres = 0, tesoros = 0;
    set<int> recorrido;
};
using Premios = array<set<int>, 3>;

Premios asignarPosicionElementos()
{
    Premios p;
    set<int> todos;
    for (auto &s : p)
        while (s.size() < 8) {
            int n = rand() % 49 + 2;
            if (todos.insert(n).second) s.insert(n);
        }
    return p;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return (rand() % 3 + 1) * -1; }
void mostrarElemento(int posicion, Premios p)
{
    cout << "[casilla] ";
    if (p[0].count(posicion)) cout << "contiene ARMA\n";
    else if (p[1].count(posicion)) cout << "contiene VIVERES\n";
    else if (p[2].count(posicion)) cout << "contiene TESORO\n";
    else cout << "vacia\n";
}
int recogerElemento(int estado, int posicion, Premios &p)
{
    return p[abs(estado) - 1].erase(posicion) ? abs(estado) : 0;
}
void mostrarMensaje(Jugador j)
{
    cout << "[estado] J" << j.numero << " en posicion " << j.pos << " con "
         << (j.estado == -1 ? "fortaleza" : j.estado == -2 ? "hambre" : "super-heroe") << "\n";
}
float calcularRiqueza(int a, int v, int t) { return (a / 2.0f + 1) * 100 + 0.5f * v + t; }

void turno(Jugador &j, Jugador &rival, Premios &p)
{
    int d = LanzarDado();
    cout << "\n[turno] J" << j.numero << "\n[dado] " << d << "\n";
    bool puede = false;
    if (j.pos + d > 50) cout << "[mov] se queda, le faltan " << 50 - j.pos << "\n";
    else {
        j.pos += d;
        cout << "[mov] avanza a " << j.pos << "\n";
        if (rival.recorrido.count(j.pos)) {
            int op = 2;
            if (j.tesoros > 0) { cout << "Ya visitada. 1) Dejar un tesoro  2) Retroceder : "; cin >> op; }
            if (op == 1) { j.tesoros--; cout << "[mov] deja un tesoro y no retrocede\n"; }
            else {
                j.pos = abs(j.pos - 10);
                if (j.pos == 0) j.pos = 1;
                cout << "[mov] ya visitada, retrocede a " << j.pos << "\n";
            }
        } else { j.recorrido.insert(j.pos); puede = true; }
    }
    j.estado = generarEstado();
    mostrarMensaje(j);
    if (!puede) return;
    mostrarElemento(j.pos, p);
    switch (recogerElemento(j.estado, j.pos, p)) {
    case 1: cout << "[recoge] arma, tiene " << ++j.armas << "\n"; break;
    case 2: cout << "[recoge] viveres, tiene " << ++j.viveres << "\n"; break;
    case 3: cout << "[recoge] tesoro, tiene " << ++j.tesoros << "\n"; break;
    }
}

int main()
{
    srand(time(NULL));
    int op;
    do {
        cout << "\nMENU\n1. Nueva partida\n2. Ayuda\n3. Salir\nOpcion: ";
        if (!(cin >> op)) break;
        if (op == 2) cout << "Junte cosas, evite las huellas del rival y caiga justo en la 50.\n";
        if (op == 1) {
            Jugador a, b;
            a.numero = 1; b.numero = 2;
            Premios p = asignarPosicionElementos();
            while (a.pos != 50 && b.pos != 50) {
                turno(a, b, p);
                if (a.pos != 50) turno(b, a, p);
            }
            float ra = calcularRiqueza(a.armas, a.viveres, a.tesoros);
            float rb = calcularRiqueza(b.armas, b.viveres, b.tesoros);
            cout << "\nRiqueza J1: " << ra << "\nRiqueza J2: " << rb << "\n";
            cout << (ra > rb ? "Gana J1" : rb > ra ? "Gana J2" : "Empate") << endl;
        }
    } while (op != 3);
}
