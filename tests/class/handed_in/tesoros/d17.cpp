#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

class Corredor {
public:
    string nick;
    int metro = 1, estado = -1, arm = 0, viv = 0, tes = 0;
};
int pisado[51];

int** asignarPosicionElementos() {
    int** m = new int*[3];
    int ya[51] = {0};
    for (int f = 0; f < 3; f++) {
        m[f] = new int[8];
        for (int c = 0; c < 8; c++) {
            do { m[f][c] = rand() % 49 + 2; } while (ya[m[f][c]]);
            ya[m[f][c]] = 1;
        }
    }
    return m;
}
int LanzarDado() { return (rand() % 6) + 1; }
int generarEstado() { int e[] = {-1, -2, -3}; return e[rand() % 3]; }
void mostrarElemento(int p, int** m) {
    for (int c = 0; c < 8; c++) {
        if (m[0][c] == p) cout << "Se ve un arma. ";
        if (m[1][c] == p) cout << "Se ven viveres. ";
        if (m[2][c] == p) cout << "Se ve un tesoro. ";
    }
}
int recogerElemento(int e, int p, int** m) {
    int f = abs(e) - 1;
    for (int c = 0; c < 8; c++)
        if (m[f][c] == p) { m[f][c] = 0; return f + 1; }
    return 0;
}
void mostrarMensaje(Corredor c) {
    string e = "fortaleza";
    if (c.estado == -2) e = "hambre";
    if (c.estado == -3) e = "super-heroe";
    cout << "\n\033[33m" << c.nick << " termina en " << c.metro << " con " << e << "\033[0m\n\n";
}
float calcularRiqueza(int a, int v, int t) { return (a / 2.0f + 1) * 100 + 0.5f * v + t; }

int main() {
    srand(time(NULL));
    Corredor c[2];
    cout << "Nick 1: "; cin >> c[0].nick;
    cout << "Nick 2: "; cin >> c[1].nick;
    int** m = asignarPosicionElementos();
    int i = 0;
    while (true) {
        int d = LanzarDado();
        c[i].estado = generarEstado();
        cout << c[i].nick << " lanza y obtiene " << d << ". ";
        if (c[i].metro + d <= 50) {
            c[i].metro += d;
            if (pisado[c[i].metro] == 0 || pisado[c[i].metro] == i + 1) {
                pisado[c[i].metro] = i + 1;
                cout << "Avanza. ";
                mostrarElemento(c[i].metro, m);
                int e = recogerElemento(c[i].estado, c[i].metro, m);
                if (e == 1) c[i].arm++; else if (e == 2) c[i].viv++; else if (e == 3) c[i].tes++;
                if (e) cout << "Lo toma.";
            } else if (c[i].tes > 0) { c[i].tes--; cout << "Avanza dejando un tesoro."; }
            else { c[i].metro = c[i].metro > 10 ? c[i].metro - 10 : 1; cout << "Retrocede."; }
        } else cout << "No puede moverse.";
        mostrarMensaje(c[i]);
        if (c[i].metro == 50) break;
        i = 1 - i;
    }
    for (int k = 0; k < 2; k++)
        cout << "Riqueza de " << c[k].nick << ": " << calcularRiqueza(c[k].arm, c[k].viv, c[k].tes) << endl;
    cout << "*** GANA " << c[i].nick << " ***" << endl;
    system("pause");
}
