#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

class Jugador {
public:
    string nombre;
    int casilla = 1, estado = -1, armas = 0, viveres = 0, tesoros = 0;
    bool estuvo[51] = {};
};
int** asignarPosicionElementos() {
    int** c = new int*[3];
    bool lleno[51] = {};
    for (int f = 0; f < 3; f++) {
        c[f] = new int[8];
        for (int k = 0; k < 8; k++) {
            do c[f][k] = 2 + rand() % 49; while (lleno[c[f][k]]);
            lleno[c[f][k]] = true;
        }
    }
    return c;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { int e[] = {-1, -2, -3}; return e[rand() % 3]; }
int* buscar(int* fila, int p) {
    for (int k = 0; k < 8; k++) if (fila[k] == p) return fila + k;
    return NULL;
}
void mostrarElemento(int p, int** c) {
    cout << "Elemento....: " << (buscar(c[0], p) ? "Arma" : buscar(c[1], p) ? "Viveres" : buscar(c[2], p) ? "Tesoro" : "-") << endl;
}
int recogerElemento(int e, int p, int** c) {
    int* x = buscar(c[-e - 1], p);
    if (!x) return 0;
    *x = 0;
    return -e;
}
void mostrarMensaje(Jugador j) {
    cout << "Posicion....: " << j.casilla << endl;
    cout << "Estado......: " << (j.estado == -1 ? "Fortaleza" : j.estado == -2 ? "Hambre" : "Super-heroe") << endl;
    cout << "Inventario..: " << j.armas << " armas / " << j.viveres << " viveres / " << j.tesoros << " tesoros" << endl;
}
float calcularRiqueza(int a, int v, int t) { return (a / 2.0f + 1) * 100 + v * 0.5f + t; }
bool pagarPeaje(Jugador j) {
    if (j.tesoros == 0) return false;
    j.tesoros--;
    cout << "Casilla visitada: se entrega un tesoro como peaje" << endl;
    return true;
}
int main() {
    srand(time(0));
    Jugador J[2];
    for (int i = 0; i < 2; i++) { cout << "Participante " << i + 1 << ", escriba su nombre: "; getline(cin, J[i].nombre); }
    int** c = asignarPosicionElementos();
    string basura;
    for (int t = 0;; t = !t) {
        cout << "\nTurno.......: " << J[t].nombre << "  [Enter]";
        getline(cin, basura);
        int d = LanzarDado(), n = J[t].casilla + d;
        cout << "Dado........: " << d << endl;
        J[t].estado = generarEstado();
        if (n > 50) cout << "Movimiento..: ninguno" << endl;
        else if (J[!t].estuvo[n] && !pagarPeaje(J[t])) {
            J[t].casilla = n <= 10 ? 1 : n - 10;
            cout << "Movimiento..: retrocede" << endl;
        } else {
            J[t].casilla = n;
            J[t].estuvo[n] = true;
            cout << "Movimiento..: avanza" << endl;
            mostrarElemento(n, c);
            int r = recogerElemento(J[t].estado, n, c);
            if (r == 1) J[t].armas++;
            if (r == 2) J[t].viveres++;
            if (r == 3) J[t].tesoros++;
        }
        mostrarMensaje(J[t]);
        if (J[t].casilla == 50) break;
    }
    float a = calcularRiqueza(J[0].armas, J[0].viveres, J[0].tesoros);
    float b = calcularRiqueza(J[1].armas, J[1].viveres, J[1].tesoros);
    cout << "\nRiqueza de " << J[0].nombre << ": " << a << "\nRiqueza de " << J[1].nombre << ": " << b << endl;
    if (a == b) cout << "Hay empate" << endl;
    else cout << "Ganador: " << (a > b ? J[0].nombre : J[1].nombre) << endl;
}
