// Deber de fundamentos - juego de los tesoros
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Listas {
    int armas[8];
    int viveres[8];
    int tesoros[8];
};
int posA = 1, posB = 1, estA, estB;
int armA = 0, vivA = 0, tesA = 0, armB = 0, vivB = 0, tesB = 0;
bool pasoA[60], pasoB[60];

Listas asignarPosicionElementos() {
    Listas l;
    bool lleno[51];
    int n;
    for (int i = 0; i < 51; i++) lleno[i] = false;
    for (int i = 0; i < 8; i++) {
        do { n = 2 + rand() % 49; } while (lleno[n] == true);
        lleno[n] = true;
        l.armas[i] = n;
        do { n = 2 + rand() % 49; } while (lleno[n] == true);
        lleno[n] = true;
        l.viveres[i] = n;
        do { n = 2 + rand() % 49; } while (lleno[n] == true);
        lleno[n] = true;
        l.tesoros[i] = n;
    }
    return l;
}
int LanzarDado() {
    int d;
    d = 1 + rand() % 6;
    return d;
}
int generarEstado() {
    int e;
    e = 1 + rand() % 3;
    e = e * -1;
    return e;
}
void mostrarElemento(int posicion, Listas l) {
    int c = 0;
    for (int i = 0; i < 8; i++) {
        if (l.armas[i] == posicion) { cout << "Aqui hay un ARMA" << endl; c++; }
        if (l.viveres[i] == posicion) { cout << "Aqui hay VIVERES" << endl; c++; }
        if (l.tesoros[i] == posicion) { cout << "Aqui hay un TESORO" << endl; c++; }
    }
    if (c == 0) cout << "Casilla vacia" << endl;
}
int recogerElemento(int estado, int posicion, Listas &l) {
    int r = 0;
    for (int i = 0; i < 8; i++) {
        if (l.armas[i] == posicion && estado == -1) { r = 1; l.armas[i] = -1; }
        if (l.viveres[i] == posicion && estado == -2) { r = 2; l.viveres[i] = -1; }
        if (l.tesoros[i] == posicion && estado == -3) { r = 3; l.tesoros[i] = -1; }
    }
    return r;
}
void mostrarMensaje(char jugador) {
    if (jugador == 'A') {
        cout << "Nueva posicion de A: " << posA << endl;
        if (estA == -1) cout << "Estado de A: fortaleza" << endl;
        if (estA == -2) cout << "Estado de A: hambre" << endl;
        if (estA == -3) cout << "Estado de A: superheroe" << endl;
    } else {
        cout << "Nueva posicion de B: " << posB << endl;
        if (estB == -1) cout << "Estado de B: fortaleza" << endl;
        if (estB == -2) cout << "Estado de B: hambre" << endl;
        if (estB == -3) cout << "Estado de B: superheroe" << endl;
    }
}
double calcularRiqueza(double armas, double viveres, double tesoros) {
    return ((armas / 2) + 1) * 100 + (0.5 * viveres) + tesoros;
}

int main() {
    srand(time(0));
    int opcion = 0, dado, x;
    char sn;
    while (opcion != 1) {
        cout << "===== MENU =====" << endl << "1. Jugar" << endl << "2. Instrucciones" << endl << "3. Salir" << endl << "Opcion: ";
        if (!(cin >> opcion)) return 0;
        if (opcion == 2) cout << "Lance el dado y junte cosas. Hay que caer justo en la ultima casilla." << endl;
        if (opcion == 3) return 0;
    }
    Listas l = asignarPosicionElementos();
    while (true) {
        cout << "-------- Juega A --------" << endl;
        dado = LanzarDado();
        cout << "El dado cayo en " << dado << endl;
        estA = generarEstado();
        if (posA + dado <= 50) {
            posA = posA + dado;
            if (pasoB[posA] == true) {
                cout << "B ya estuvo en la casilla " << posA << endl;
                sn = 'N';
                if (tesA >= 1) {
                    cout << "Desea botar un tesoro para quedarse? S/N: ";
                    cin >> sn;
                }
                if (sn == 'S' || sn == 's') {
                    tesA = tesA - 1;
                    cout << "Boto un tesoro, AVANZA" << endl;
                } else {
                    cout << "RETROCEDE" << endl;
                    posA = posA - 10;
                    if (posA <= 0) posA = 1;
                }
            } else {
                cout << "AVANZA" << endl;
                pasoA[posA] = true;
                mostrarElemento(posA, l);
                x = recogerElemento(estA, posA, l);
                if (x == 1) { armA++; cout << "A se lleva el arma" << endl; }
                if (x == 2) { vivA++; cout << "A se lleva los viveres" << endl; }
                if (x == 3) { tesA++; cout << "A se lleva el tesoro" << endl; }
            }
        } else {
            cout << "Muy alto, se queda donde esta" << endl;
        }
        mostrarMensaje('A');
        if (posA == 50) break;

        cout << "-------- Juega B --------" << endl;
        dado = LanzarDado();
        cout << "El dado cayo en " << dado << endl;
        estB = generarEstado();
        if (posB + dado <= 50) {
            posB = posB + dado;
            if (pasoA[posB] == true) {
                cout << "A ya estuvo en la casilla " << posB << endl;
                sn = 'N';
                if (tesB >= 1) {
                    cout << "Desea botar un tesoro para quedarse? S/N: ";
                    cin >> sn;
                }
                if (sn == 'S' || sn == 's') {
                    tesB = tesB - 1;
                    cout << "Boto un tesoro, AVANZA" << endl;
                } else {
                    cout << "RETROCEDE" << endl;
                    posB = posB - 10;
                    if (posB <= 0) posB = 1;
                }
            } else {
                cout << "AVANZA" << endl;
                pasoB[posB] = true;
                mostrarElemento(posB, l);
                x = recogerElemento(estB, posB, l);
                if (x == 1) { armB++; cout << "B se lleva el arma" << endl; }
                if (x == 2) { vivB++; cout << "B se lleva los viveres" << endl; }
                if (x == 3) { tesB++; cout << "B se lleva el tesoro" << endl; }
            }
        } else {
            cout << "Muy alto, se queda donde esta" << endl;
        }
        mostrarMensaje('B');
        if (posB == 50) break;
    }
    cout << endl << "SE ACABO EL JUEGO" << endl;
    cout << "Riqueza de A = " << calcularRiqueza(armA, vivA, tesA) << endl;
    cout << "Riqueza de B = " << calcularRiqueza(armB, vivB, tesB) << endl;
    if (calcularRiqueza(armA, vivA, tesA) > calcularRiqueza(armB, vivB, tesB)) cout << "Gano el jugador A" << endl;
    if (calcularRiqueza(armA, vivA, tesA) < calcularRiqueza(armB, vivB, tesB)) cout << "Gano el jugador B" << endl;
    if (calcularRiqueza(armA, vivA, tesA) == calcularRiqueza(armB, vivB, tesB)) cout << "Nadie gana, es un empate" << endl;
    return 0;
}
