#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
#include <windows.h>
using namespace std;

const int LARGO = 50;
const int CANT = 8;

class Tablero {
public:
    int sitio[3][CANT];
};

class Persona {
public:
    string nombre;
    int avance, estado, cuenta[3];
    Persona(string n) {
        nombre = n;
        avance = 1;
        estado = -1;
        cuenta[0] = cuenta[1] = cuenta[2] = 0;
    }
};

// prototipos
Tablero asignarPosicionElementos();
int LanzarDado();
int generarEstado();
void mostrarElemento(int, Tablero);
int recogerElemento(int, int, Tablero &);
void mostrarMensaje(Persona);
float calcularRiqueza(int, int, int);

int main() {
    srand(time(NULL));
    string a, b;
    cout << "\t.:: ACUMULA TESOROS ::.\n\n";
    cout << "Ingrese el nombre del jugador 1: ";
    getline(cin, a);
    cout << "Ingrese el nombre del jugador 2: ";
    getline(cin, b);
    Persona p[2] = {Persona(a), Persona(b)};
    Tablero tab = asignarPosicionElementos();
    int bandera[LARGO + 1] = {0};
    int ganador = -1;

    for (int jugada = 0; ganador == -1; jugada++) {
        int i = jugada % 2;
        int dado = LanzarDado();
        cout << "\nJugada #" << jugada + 1 << " - le corresponde a " << p[i].nombre << "\n";
        cout << "Valor del dado: " << dado << "\n";
        if (p[i].avance + dado > LARGO) {
            cout << "Debe caer justo en la meta. Permanece en su sitio.\n";
        } else {
            p[i].avance += dado;
            p[i].estado = generarEstado();
            int marca = bandera[p[i].avance];
            if (marca != 0 && marca != i + 1) {
                if (p[i].cuenta[2] > 0) {
                    p[i].cuenta[2]--;
                    cout << "Avanza a una casilla marcada y cede un tesoro.\n";
                } else {
                    cout << "Casilla marcada por el contrario. Retrocede.\n";
                    if (p[i].avance > 10) p[i].avance -= 10;
                    else p[i].avance = 1;
                }
            } else {
                cout << "Avanza.\n";
                bandera[p[i].avance] = i + 1;
                mostrarElemento(p[i].avance, tab);
                int tipo = recogerElemento(p[i].estado, p[i].avance, tab);
                if (tipo != 0) {
                    p[i].cuenta[tipo - 1]++;
                    cout << "Elemento agregado al inventario.\n";
                }
            }
        }
        mostrarMensaje(p[i]);
        if (p[i].avance == LARGO) ganador = i;
        Sleep(400);
    }

    cout << "\n\t.:: RESUMEN ::.\n";
    for (int i = 0; i < 2; i++) {
        cout << p[i].nombre << " -> Armas: " << p[i].cuenta[0] << ", Viveres: " << p[i].cuenta[1]
             << ", Tesoros: " << p[i].cuenta[2] << ", Riqueza: "
             << calcularRiqueza(p[i].cuenta[0], p[i].cuenta[1], p[i].cuenta[2]) << "\n";
    }
    cout << "El ganador del juego es " << p[ganador].nombre << "\n";
    system("pause");
    return 0;
}

Tablero asignarPosicionElementos() {
    Tablero t;
    bool repetido[LARGO + 1] = {false};
    for (int f = 0; f < 3; f++) {
        for (int c = 0; c < CANT; c++) {
            int n = 2 + rand() % (LARGO - 1);
            if (repetido[n]) {
                c--;
            } else {
                repetido[n] = true;
                t.sitio[f][c] = n;
            }
        }
    }
    return t;
}

int LanzarDado() {
    return (rand() % 6) + 1;
}

int generarEstado() {
    return 0 - (1 + rand() % 3);
}

void mostrarElemento(int posicion, Tablero coleccion) {
    string tipos[3] = {"Armas", "Viveres", "Tesoros"};
    for (int f = 0; f < 3; f++)
        for (int c = 0; c < CANT; c++)
            if (coleccion.sitio[f][c] == posicion)
                cout << "Elemento disponible: " << tipos[f] << "\n";
}

int recogerElemento(int estado, int posicion, Tablero &coleccion) {
    int recogido = 0;
    for (int c = 0; c < CANT; c++) {
        if (coleccion.sitio[-estado - 1][c] == posicion) {
            coleccion.sitio[-estado - 1][c] = 0;
            recogido = -estado;
        }
    }
    return recogido;
}

void mostrarMensaje(Persona jugador) {
    string estados[3] = {"Fortaleza", "Hambre", "Super-heroe"};
    cout << "Nueva posicion: " << jugador.avance << "   Estado: " << estados[-jugador.estado - 1] << "\n";
}

float calcularRiqueza(int armas, int viveres, int tesoros) {
    return (armas / 2.0f + 1) * 100 + 0.5f * viveres + tesoros;
}
