#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

struct Listas { int armas[8]; int viveres[8]; int tesoros[8]; };
struct Jugador { string nombre; int pos, estado, a, v, t; };

Listas asignarPosicionElementos() {
    int n[49];
    for (int i = 0; i < 49; i++) n[i] = i + 2;
    for (int i = 48; i > 0; i--) swap(n[i], n[rand() % (i + 1)]);
    Listas l;
    for (int i = 0; i < 8; i++) {
        l.armas[i] = n[i];
        l.viveres[i] = n[i + 8];
        l.tesoros[i] = n[i + 16];
    }
    return l;
}

int LanzarDado() {
    return rand() % 6 + 1;
}

int generarEstado() {
    return -(rand() % 3) - 1;
}

void mostrarElemento(int pos, Listas l) {
    for (int i = 0; i < 8; i++) {
        if (l.armas[i] == pos) cout << "Objeto en la casilla: arma\n";
        if (l.viveres[i] == pos) cout << "Objeto en la casilla: viveres\n";
        if (l.tesoros[i] == pos) cout << "Objeto en la casilla: tesoro\n";
    }
}

int recogerElemento(int estado, int pos, Listas &l) {
    for (int i = 0; i < 8; i++) {
        if (l.armas[i] == pos) {
            if (estado = -1) { l.armas[i] = 0; return 1; }
        }
        if (l.viveres[i] == pos) {
            if (estado = -2) { l.viveres[i] = 0; return 2; }
        }
        if (l.tesoros[i] == pos) {
            if (estado = -3) { l.tesoros[i] = 0; return 3; }
        }
    }
    return 0;
}

void mostrarMensaje(Jugador j) {
    string e[] = {"Fortaleza", "Hambre", "Super-heroe"};
    cout << "[" << j.nombre << "] casilla " << j.pos << " - " << e[-j.estado - 1] << "\n";
}

float calcularRiqueza(int a, int v, int t) {
    return (a / 2.0 + 1) * 100 + 0.5 * v + t;
}

void jugar() {
    Jugador j[2] = {{"Caballero", 1, -1, 0, 0, 0}, {"Mago", 1, -1, 0, 0, 0}};
    bool visito[2][51] = {};
    Listas l = asignarPosicionElementos();
    int n = 0;
    do {
        int dado = LanzarDado();
        cout << "\nTurno: " << j[n].nombre << "\nValor del dado: " << dado << "\n";
        if (j[n].pos + dado <= 50) {
            j[n].pos += dado;
            j[n].estado = generarEstado();
            if (!visito[1 - n][j[n].pos]) {
                visito[n][j[n].pos] = true;
                cout << "Avanza\n";
                mostrarElemento(j[n].pos, l);
                switch (recogerElemento(j[n].estado, j[n].pos, l)) {
                    case 1: j[n].a++; cout << "+1 arma\n"; break;
                    case 2: j[n].v++; cout << "+1 viveres\n"; break;
                    case 3: j[n].t++; cout << "+1 tesoro\n"; break;
                }
            } else if (j[n].t > 0) {
                j[n].t--;
                cout << "Casilla del rival: avanza a cambio de un tesoro\n";
            } else {
                j[n].pos = j[n].pos > 10 ? j[n].pos - 10 : 1;
                cout << "Casilla del rival: retrocede\n";
            }
        } else {
            cout << "No se mueve\n";
        }
        mostrarMensaje(j[n]);
        n = 1 - n;
    } while (j[0].pos != 50 && j[1].pos != 50);
    float x = calcularRiqueza(j[0].a, j[0].v, j[0].t);
    float y = calcularRiqueza(j[1].a, j[1].v, j[1].t);
    cout << "\nRiqueza del Caballero: $" << x << "\nRiqueza del Mago: $" << y << "\n";
    if (x > y) cout << "Vence el Caballero\n";
    else if (y > x) cout << "Vence el Mago\n";
    else cout << "Empate\n";
}

int main() {
    srand(time(NULL));
    char op;
    while (true) {
        cout << "\nACUMULA TESOROS\na) Nueva partida\nb) Salir\n> ";
        if (!(cin >> op) || op == 'b' || op == 'B') break;
        if (op == 'a' || op == 'A') jugar();
    }
    return 0;
}
