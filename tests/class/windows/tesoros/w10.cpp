#include <iostream>
#include <stdlib.h>
#include <string.h>
#include <time.h>
using namespace std;

int index = 0;
int y1[2] = {1, 1};
int situacion[2], armas[2], viveres[2], tesoros[2];
bool anduvo[2][51];

void esperar(int ms) {
    clock_t fin = clock() + ms;
    while (clock() < fin);
}
int **asignarPosicionElementos() {
    int **c = new int*[3];
    bool lleno[51] = {false};
    for (int a = 0; a < 3; a++) {
        c[a] = new int[8];
        for (int b = 0; b < 8; b++) {
            do { c[a][b] = 2 + rand() * 49 / (RAND_MAX + 1); } while (lleno[c[a][b]]);
            lleno[c[a][b]] = true;
        }
    }
    return c;
}
int LanzarDado() { return 1 + rand() * 6 / (RAND_MAX + 1); }
int generarEstado() { return -1 - rand() * 3 / (RAND_MAX + 1); }
void mostrarElemento(int p, int **c) {
    for (int b = 0; b < 8; b++) {
        if (c[0][b] == p) cout << "Hay un arma. ";
        if (c[1][b] == p) cout << "Hay viveres. ";
        if (c[2][b] == p) cout << "Hay un tesoro. ";
    }
}
int recogerElemento(int e, int p, int **c) {
    for (int b = 0; b < 8; b++)
        if (c[-1 - e][b] == p) { c[-1 - e][b] = -1; return -e; }
    return 0;
}
void mostrarMensaje(int j) {
    cout << "\nPosicion " << y1[j] << ", estado ";
    cout << (situacion[j] == -3 ? "super-heroe" : situacion[j] == -2 ? "hambre" : "fortaleza") << "\n\n";
}
double calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + 0.5 * v + t; }

main() {
    srand(time(NULL));
    system("COLOR 2F");
    int **c = asignarPosicionElementos();
    while (y1[0] != 50 && y1[1] != 50) {
        int d = LanzarDado(), n = y1[index] + d;
        situacion[index] = generarEstado();
        cout << "Turno del jugador " << index + 1 << ". Dado: " << d << ". ";
        if (n > 50) { n -= d; cout << "Se queda donde esta."; }
        else if (anduvo[1 - index][n]) {
            char r[20] = "no";
            if (tesoros[index]) { cout << "Botar un tesoro para quedarte? (si/no) "; cin >> r; }
            if (strcmpi(r, "si") == 0) { tesoros[index]--; cout << "Avanza."; }
            else { n -= 10; if (n < 1) n = 1; cout << "Retrocede."; }
        } else {
            cout << "Avanza. ";
            mostrarElemento(n, c);
            switch (recogerElemento(situacion[index], n, c)) {
                case 1: armas[index]++; cout << "Toma el arma."; break;
                case 2: viveres[index]++; cout << "Toma los viveres."; break;
                case 3: tesoros[index]++; cout << "Toma el tesoro.";
            }
        }
        y1[index] = n;
        anduvo[index][n] = true;
        mostrarMensaje(index);
        esperar(250);
        index = 1 - index;
    }
    double a = calcularRiqueza(armas[0], viveres[0], tesoros[0]);
    double b = calcularRiqueza(armas[1], viveres[1], tesoros[1]);
    cout << "Riqueza 1: " << a << "\nRiqueza 2: " << b << endl;
    if (a == b) cout << "Nadie gana, empate\n";
    else cout << "El ganador es el jugador " << (a > b ? 1 : 2) << endl;
    system("PAUSE");
}
