#include <iostream>
#include <map>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

class Jugador {
public:
    string apodo;
    int posicion, estado, armas, viveres, tesoros;
    map<int, bool> recorrido;
    Jugador(string a) {
        apodo = a;
        posicion = 1;
        estado = armas = viveres = tesoros = 0;
    }
};

vector<vector<int> > asignarPosicionElementos() {
    vector<vector<int> > c(3);
    map<int, bool> tomada;
    int puestos = 0;
    while (puestos < 24) {
        int p = 2 + rand() % 49;
        if (tomada[p]) continue;
        tomada[p] = true;
        c[puestos % 3].push_back(p);
        puestos++;
    }
    return c;
}

int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return -(rand() % 3 + 1); }

void mostrarElemento(int posicion, vector<vector<int> > &c) {
    string n[3] = {"un arma", "viveres", "un tesoro"};
    for (int t = 0; t < 3; t++)
        for (int p : c[t])
            if (p == posicion) cout << "   Se ve " << n[t] << endl;
}

int recogerElemento(int estado, int posicion, vector<vector<int> > &c) {
    int t = abs(estado);
    for (int &p : c[t - 1])
        if (p == posicion) {
            p = 999;
            return t;
        }
    return 0;
}

void mostrarMensaje(Jugador &j) {
    string n[3] = {"Fortaleza", "Hambre", "Super-heroe"};
    cout << "   [" << j.apodo << " | casilla " << j.posicion << " | " << n[abs(j.estado) - 1] << "]" << endl;
}

float calcularRiqueza(float armas, float viveres, float tesoros) {
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros;
}

void mover(Jugador &j, Jugador &otro, vector<vector<int> > &c) {
    int dado = LanzarDado();
    j.estado = generarEstado();
    cout << ">> " << j.apodo << " lanza: " << dado << endl;
    if (j.posicion + dado > 50) {
        cout << "   Demasiado, no avanza" << endl;
    } else {
        j.posicion += dado;
        if (!otro.recorrido[j.posicion]) {
            cout << "   Avanza" << endl;
            j.recorrido[j.posicion] = true;
            mostrarElemento(j.posicion, c);
            switch (recogerElemento(j.estado, j.posicion, c)) {
                case 1: j.armas++; cout << "   +1 arma" << endl; break;
                case 2: j.viveres++; cout << "   +1 viveres" << endl; break;
                case 3: j.tesoros++; cout << "   +1 tesoro" << endl; break;
            }
        } else if (j.tesoros > 0) {
            cout << "   Territorio de " << otro.apodo << ": usa un tesoro y avanza" << endl;
        } else {
            cout << "   Territorio de " << otro.apodo << ": retrocede" << endl;
            j.posicion -= 10;
        }
    }
    mostrarMensaje(j);
}

int main() {
    srand(time(0));
    Jugador a("Tigre"), b("Condor");
    vector<vector<int> > c = asignarPosicionElementos();
    cout << "Tigre contra Condor. Enter para empezar...";
    cin.get();
    cout << endl;
    while (a.posicion != 50 && b.posicion != 50) {
        mover(a, b, c);
        if (a.posicion != 50) mover(b, a, c);
    }
    float ra = calcularRiqueza(a.armas, a.viveres, a.tesoros);
    float rb = calcularRiqueza(b.armas, b.viveres, b.tesoros);
    cout << "\nRiqueza de Tigre: " << ra << "\nRiqueza de Condor: " << rb << endl;
    if (ra == rb) cout << "Empate" << endl;
    else cout << "Gana " << (ra > rb ? a.apodo : b.apodo) << endl;
    return 0;
}
