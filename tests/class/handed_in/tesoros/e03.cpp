#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
typedef vector<vector<int> > Coleccion;
struct Jugador { string color; char letra; int casilla, estado, bolsa[4]; bool fue[51]; };

Coleccion asignarPosicionElementos() {
    vector<int> libres;
    for (int i = 2; i <= 50; i++) libres.push_back(i);
    Coleccion c(3);
    for (int i = 0; i < 24; i++) {
        int k = rand() % libres.size();
        c[i / 8].push_back(libres[k]);
        libres.erase(libres.begin() + k);
    }
    return c;
}
int LanzarDado() { return 1 + rand() % 6; }
int generarEstado() { return rand() % 3 - 3; }
int queHay(int p, Coleccion &c) {
    for (int t = 0; t < 3; t++)
        for (int x : c[t]) if (x == p) return t + 1;
    return 0;
}
void mostrarElemento(int p, Coleccion &c) {
    string n[] = {"solo polvo", "un arma", "viveres", "un tesoro"};
    cout << "Miras alrededor y ves " << n[queHay(p, c)] << ".\n";
}
int recogerElemento(int estado, int p, Coleccion &c) {
    int t = queHay(p, c);
    if (t + estado != 0) return 0;
    for (int &x : c[t - 1]) if (x == p) x = -1;
    return t;
}
void mostrarMensaje(Jugador j) {
    string n[] = {"", "FORTALEZA", "HAMBRE", "SUPER-HEROE"};
    cout << "[" << j.color << "] casilla " << j.casilla << " / " << n[-j.estado] << endl;
}
double calcularRiqueza(int a, int v, int t) { return (a / 2 + 1) * 100 + 0.5 * v + t; }
void pista(Jugador &j) {
    cout << "|";
    for (int i = 1; i <= 50; i++) cout << (i == j.casilla ? j.letra : '_');
    cout << "|\n";
}
void jugar() {
    Jugador J[2] = {{"Rojo", 'R', 1, -1, {0}, {false}}, {"Azul", 'A', 1, -1, {0}, {false}}};
    Coleccion c = asignarPosicionElementos();
    string s;
    for (int t = 0; J[0].casilla != 50 && J[1].casilla != 50; t = 1 - t) {
        Jugador &j = J[t];
        cout << "\nJuega " << j.color << " (ENTER)";
        getline(cin, s);
        int d = LanzarDado(), n = j.casilla + d;
        j.estado = generarEstado();
        cout << "El dado marca " << d << endl;
        if (n > 50) { n = 100 - n; cout << "Rebotas en la pared hasta la " << n << endl; }
        if (J[1 - t].fue[n]) {
            s = "2";
            cout << "Hay huellas de tu rival en la " << n << "!\n";
            if (j.bolsa[3] > 0) {
                cout << "1) Soltar un tesoro\n2) Ir para atras\n> ";
                getline(cin, s);
            }
            if (s == "1") { j.bolsa[3]--; cout << "Sueltas el tesoro y te quedas ahi.\n"; }
            else { n = n > 10 ? n - 10 : 1; cout << "Retrocedes.\n"; }
        } else {
            cout << (n > j.casilla ? "Avanzas.\n" : "No ganas terreno.\n");
            j.fue[n] = true;
            mostrarElemento(n, c);
            int e = recogerElemento(j.estado, n, c);
            if (e) { j.bolsa[e]++; cout << "A la mochila!\n"; }
        }
        j.casilla = n;
        mostrarMensaje(j);
        pista(J[0]);
        pista(J[1]);
    }
    double r[2];
    for (int i = 0; i < 2; i++) {
        r[i] = calcularRiqueza(J[i].bolsa[1], J[i].bolsa[2], J[i].bolsa[3]);
        cout << "Fortuna de " << J[i].color << ": $" << r[i] << endl;
    }
    if (r[0] == r[1]) cout << "Nadie gana, es empate\n";
    else cout << "Felicidades " << J[r[1] > r[0]].color << ", ganaste!\n";
}
int main() {
    srand(time(0));
    string op;
    do {
        cout << "\n=== EL CORREDOR ===\n1. Jugar\n2. Ayuda\n3. Salir\nOpcion: ";
        if (!getline(cin, op)) break;
        if (op == "1") jugar();
        if (op == "2") cout << "Junta cosas y cae justo en la 50. No pises donde piso el otro.\n";
    } while (op != "3");
}
