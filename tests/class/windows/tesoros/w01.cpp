#include <iostream>
#include <cstdlib>
#include <ctime>
#include <windows.h>
using namespace std;

const int size = 50;
struct Coleccion { int lista[3][8]; };
struct Jugador { int num, pos, estado, cosas[4]; BOOL visto[51]; };
string ELEM[] = {"nada", "armas", "víveres", "tesoros"};
string EST[] = {"", "fortaleza", "hambre", "súper-héroe"};

Coleccion asignarPosicionElementos() {
    Coleccion c;
    BYTE usada[51];
    ZeroMemory(usada, sizeof(usada));
    for (int t = 0; t < 3; t++)
        for (int i = 0; i < 8; i++) {
            int p;
            do p = 2 + rand() % (size - 1); while (usada[p]);
            usada[p] = TRUE;
            c.lista[t][i] = p;
        }
    return c;
}
int LanzarDado() { return 1 + rand() % 6; }
int generarEstado() { return -(1 + rand() % 3); }
void mostrarElemento(int posicion, Coleccion &c) {
    int e = 0;
    for (int t = 0; t < 3; t++)
        for (int i = 0; i < 8; i++)
            if (c.lista[t][i] == posicion) e = t + 1;
    cout << "En la casilla hay: " << ELEM[e] << endl;
}
int recogerElemento(int estado, int posicion, Coleccion &c) {
    for (int i = 0; i < 8; i++)
        if (c.lista[-estado - 1][i] == posicion) {
            c.lista[-estado - 1][i] = 0;
            return -estado;
        }
    return 0;
}
void mostrarMensaje(Jugador j) {
    cout << "Jugador " << j.num << " - posición " << j.pos << " - estado " << EST[-j.estado] << endl;
}
float calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + 0.5 * v + t; }

int main() {
    SetConsoleOutputCP(1252);
    srand(GetTickCount());
    Coleccion c = asignarPosicionElementos();
    Jugador J[2] = {{1, 1}, {2, 1}};
    for (int t = 0; J[0].pos != size && J[1].pos != size; t = 1 - t) {
        Jugador &j = J[t];
        cout << "\nTurno del jugador " << j.num << endl;
        system("pause");
        int d = LanzarDado();
        cout << "Dado: " << d << endl;
        j.estado = generarEstado();
        if (j.pos + d > size) cout << "Se pasa del final, no se mueve\n";
        else {
            j.pos += d;
            cout << "Avanza a " << j.pos << endl;
            if (J[1 - t].visto[j.pos]) {
                char r = 'n';
                if (j.cosas[3] > 0) { cout << "Ya visitada. ¿Entregas un tesoro? (s/n): "; cin >> r; }
                if (r == 's') j.cosas[3]--;
                else { j.pos = __max(1, j.pos - 10); cout << "Retrocede a " << j.pos << endl; }
            } else {
                mostrarElemento(j.pos, c);
                int e = recogerElemento(j.estado, j.pos, c);
                if (e) { j.cosas[e]++; cout << "Recoge " << ELEM[e] << endl; }
            }
            j.visto[j.pos] = TRUE;
        }
        mostrarMensaje(j);
    }
    float r[2];
    for (int t = 0; t < 2; t++) {
        r[t] = calcularRiqueza(J[t].cosas[1], J[t].cosas[2], J[t].cosas[3]);
        cout << "Riqueza del jugador " << t + 1 << ": " << r[t] << endl;
    }
    if (r[0] == r[1]) cout << "Empate\n";
    else cout << "Ganó el jugador " << (r[0] > r[1] ? 1 : 2) << endl;
}
