#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

enum Objeto { NADA, ARMA, VIVERES, TESORO };
struct Explorador { int num, casilla, estado; vector<int> saco; vector<bool> marcas; };
typedef vector<vector<int> > Listas;
const string TEXTO[4] = {"nada", "arma", "viveres", "tesoro"};

string preguntar(string q) {
    string r;
    cout << q << flush;
    getline(cin, r);
    return r;
}

int objetoEn(int c, const Listas &l) {
    for (size_t t = 0; t < l.size(); t++)
        for (size_t i = 0; i < l[t].size(); i++)
            if (l[t][i] == c) return t + 1;
    return NADA;
}

int casillaLibre(const Listas &l) {
    int c = 2 + rand() % 49;
    return objetoEn(c, l) == NADA ? c : casillaLibre(l);
}

Listas asignarPosicionElementos() {
    Listas l(3);
    for (int i = 0; i < 24; i++) {
        int c = casillaLibre(l);
        l[i % 3].push_back(c);
    }
    return l;
}

int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { int e[] = {-1, -2, -3}; return e[rand() % 3]; }
void mostrarElemento(int c, const Listas &l) { cout << " * Contenido: " << TEXTO[objetoEn(c, l)] << endl; }
void mostrarMensaje(const Explorador &e) { cout << " * Explorador " << e.num << " en casilla " << e.casilla << ", estado " << e.estado << endl; }
double calcularRiqueza(double a, double v, double t) { return (a / 2 + 1) * 100 + 0.5 * v + t; }
double total(const Explorador &e) { return calcularRiqueza(e.saco[ARMA], e.saco[VIVERES], e.saco[TESORO]); }

int recogerElemento(int estado, int c, Listas &l) {
    for (int &x : l[-estado - 1])
        if (x == c) { x = 0; return -estado; }
    return NADA;
}

void jugar(Explorador &e, Explorador &otro, Listas &l, int quedan) {
    if (quedan == 0 || otro.casilla == 50) return;
    int d = LanzarDado(), c = e.casilla + d, hay = NADA, lleva = NADA;
    cout << "Explorador " << e.num << " lanza el dado: " << d << endl;
    if (c > 50) cout << " * Jugada perdida" << endl;
    else {
        if (otro.marcas[c]) {
            string r = e.saco[TESORO] ? preguntar("Pagar un tesoro?\n  1) Si\n  2) No\nOpcion: ") : "2";
            if (r == "1" || r == "s" || r == "S" || r == "Si" || r == "si") { e.saco[TESORO]--; cout << " * Paga y avanza" << endl; }
            else { c = c > 10 ? c - 10 : 1; cout << " * Retrocede" << endl; }
        } else cout << " * Avanza" << endl;
        e.casilla = c;
        e.estado = generarEstado();
        mostrarMensaje(e);
        mostrarElemento(c, l);
        hay = objetoEn(c, l);
        if (!(e.marcas[c] || otro.marcas[c])) lleva = recogerElemento(e.estado, c, l);
        e.marcas[c] = true;
        e.saco[lleva]++;
        cout << " * Se lleva: " << TEXTO[lleva] << endl;
    }
    cout << "@recreo " << e.num << ' ' << d << ' ' << e.casilla << ' ' << e.estado << ' ' << hay << ' ' << lleva << ' ' << total(e) << endl;
    jugar(otro, e, l, quedan - 1);
}

void partida() {
    Listas l = asignarPosicionElementos();
    for (int c = 2; c <= 50; c++)
        if (objetoEn(c, l)) cout << c << ":" << TEXTO[objetoEn(c, l)] << " ";
    cout << endl;
    Explorador a = {1, 1, -1, vector<int>(4), vector<bool>(51)};
    a.marcas[1] = true;
    Explorador b = a;
    b.num = 2;
    jugar(a, b, l, 1000);
    cout << "Explorador 1: " << total(a) << "\nExplorador 2: " << total(b) << endl;
    if (total(a) == total(b)) cout << "Hay empate.\n@recreo empate" << endl;
    else {
        int g = total(a) > total(b) ? 1 : 2;
        cout << "Triunfa el explorador " << g << ".\n@recreo ganador " << g << endl;
    }
}

int main() {
    srand(time(0));
    cout << fixed << setprecision(1);
    while (cin) {
        string op = preguntar("\n===== MENU =====\n1. Jugar\n2. Instrucciones\n3. Salir\nElija una opcion: ");
        if (op == "1") partida();
        else if (op == "2") cout << "Recorre el corredor y junta objetos. El ganador es el mas rico al final." << endl;
        else if (op == "3") break;
        else cout << "Opcion invalida" << endl;
    }
    return 0;
}
