#include <iostream>
#include <list>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Bodega { list<int> de[4]; };
struct Corredor { const char *quien; int m, e, a, v, t; bool fue[60]; };
Corredor humano = {"Tu", 1, -1}, cpu = {"La compu", 1, -1};
Bodega B;

bool esta(list<int> &l, int p) { for (int x : l) if (x == p) return true; return false; }

Bodega asignarPosicionElementos() {
    Bodega b;
    for (int tipo = 1; tipo <= 3; tipo++)
        while (b.de[tipo].size() < 8) {
            int p = 50 - rand() % 49;
            if (!esta(b.de[1], p) && !esta(b.de[2], p) && !esta(b.de[3], p)) b.de[tipo].push_back(p);
        }
    return b;
}
int LanzarDado() { return 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0)); }
int generarEstado() { return -3 + rand() % 3; }
void mostrarElemento(int p, Bodega &b) {
    if (esta(b.de[1], p)) cout << "  hay arma\n";
    else if (esta(b.de[2], p)) cout << "  hay viveres\n";
    else if (esta(b.de[3], p)) cout << "  hay tesoro\n";
    else cout << "  no hay nada\n";
}
int recogerElemento(int e, int p, Bodega &b) {
    if (!esta(b.de[-e], p)) return 0;
    b.de[-e].remove(p);
    return -e;
}
void mostrarMensaje(Corredor &c) {
    cout << "  " << c.quien << " @ " << c.m << " m, " << (c.e == -3 ? "superheroe" : c.e == -2 ? "hambre" : "fortaleza") << "\n";
}
double calcularRiqueza(double a, double v, double t) { return (a / 2 + 1) * 100 + v / 2 + t; }

void jugar(Corredor &c, Corredor &otro) {
    string r;
    cout << "Turno: " << c.quien << "\n";
    if (&c == &humano) { cout << "  (enter tira el dado)"; getline(cin, r); }
    int d = LanzarDado();
    cout << "  dado -> " << d << "\n";
    if (c.m + d > 50) cout << "  faltaban " << 50 - c.m << ", no se mueve\n";
    else {
        c.m += d;
        c.e = generarEstado();
        if (otro.fue[c.m]) {
            bool paga = c.t > 0;
            if (paga && &c == &humano) {
                cout << "  visitada! escribe T para dar un tesoro o R para retroceder: ";
                getline(cin, r);
                paga = r == "T" || r == "t";
            }
            if (paga) { c.t--; cout << "  avanza dando un tesoro\n"; }
            else { c.m = c.m > 10 ? c.m - 10 : 1; cout << "  retrocede\n"; }
        } else {
            c.fue[c.m] = true;
            cout << "  avanza\n";
            mostrarElemento(c.m, B);
            switch (recogerElemento(c.e, c.m, B)) {
                case 1: c.a++; cout << "  +1 arma\n"; break;
                case 2: c.v++; cout << "  +1 viveres\n"; break;
                case 3: c.t++; cout << "  +1 tesoro\n"; break;
            }
        }
    }
    mostrarMensaje(c);
    if (c.m != 50) jugar(otro, c);
}
int main() {
    srand(time(NULL));
    B = asignarPosicionElementos();
    cout << "HUMANO vs MAQUINA\n";
    jugar(humano, cpu);
    double h = calcularRiqueza(humano.a, humano.v, humano.t), m = calcularRiqueza(cpu.a, cpu.v, cpu.t);
    cout << "Tu riqueza: " << h << "\nRiqueza de la compu: " << m << "\n";
    cout << (h > m ? "Ganaste!" : h < m ? "Gana la compu" : "Empate") << endl;
}
