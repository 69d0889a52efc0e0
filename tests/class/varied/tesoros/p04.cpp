#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int posicion[3] = {0, 1, 1}, estadoDe[3], inv[3][4];
bool paso[3][60];

void asignarPosicionElementos(int a[], int v[], int t[]) {
    for (int i = 0; i < 8; i++) {
        a[i] = rand() % 50 + 1;
        v[i] = rand() % 50 + 1;
        t[i] = rand() % 50 + 1;
    }
}
int LanzarDado() { return 1 + rand() % 6; }
int generarEstado() { return rand() % 3 - 3; }
bool esta(int c, int l[]) {
    for (int i = 0; i < 8; i++) if (l[i] == c) return true;
    return false;
}
int tipo(int c, int a[], int v[], int t[]) {
    if (esta(c, a)) return 1;
    if (esta(c, v)) return 2;
    if (esta(c, t)) return 3;
    return 0;
}
void mostrarElemento(int c, int a[], int v[], int t[]) {
    switch (tipo(c, a, v, t)) {
        case 1: cout << "Elemento: ARMA\n"; break;
        case 2: cout << "Elemento: VIVERES\n"; break;
        case 3: cout << "Elemento: TESORO\n"; break;
        default: cout << "Elemento: ninguno\n";
    }
}
int recogerElemento(int e, int c, int a[], int v[], int t[]) {
    int x = tipo(c, a, v, t);
    if (x != -e) return 0;
    for (int i = 0; i < 8; i++) {
        if (a[i] == c) a[i] = -1;
        if (v[i] == c) v[i] = -1;
        if (t[i] == c) t[i] = -1;
    }
    return x;
}
void mostrarMensaje(int j) { cout << "Jugador " << j << " | casilla " << posicion[j] << " | estado " << estadoDe[j] << "\n"; }
float calcularRiqueza(int a, int v, int t) { return (a / 2.0f + 1) * 100 + v * 0.5f + t; }

int main() {
    srand(time(NULL));
    int a[8], v[8], t[8], j = 1;
    asignarPosicionElementos(a, v, t);
    paso[1][1] = paso[2][1] = true;
    cout << "JUEGO ACUMULA TESOROS\n";
    for (int k = 1; k <= 1000 && posicion[1] < 50 && posicion[2] < 50; k++, j = 3 - j) {
        cout << "------------- jugada " << k << " (Enter)\n";
        cin.get();
        int d = LanzarDado(), c = posicion[j] + d;
        if (c > 50) c = 50;
        cout << "Dado: " << d << "\n";
        if (paso[3 - j][c]) {
            if (inv[j][3] > 0) { inv[j][3]--; cout << "Paga un tesoro\n"; }
            else { c -= 10; if (c < 1) c = 1; cout << "Retrocede\n"; }
        } else cout << "Avanza\n";
        posicion[j] = c;
        estadoDe[j] = generarEstado();
        mostrarMensaje(j);
        mostrarElemento(c, a, v, t);
        int e = tipo(c, a, v, t), r = 0;
        if (!paso[1][c] && !paso[2][c]) r = recogerElemento(estadoDe[j], c, a, v, t);
        inv[j][r]++;
        paso[j][c] = true;
        cout << "Recogido: " << r << "\n";
        cout << "@recreo " << j << " " << d << " " << c << " " << estadoDe[j] << " " << e << " " << r << " "
             << calcularRiqueza(inv[j][1], inv[j][2], inv[j][3]) << endl;
    }
    float r1 = calcularRiqueza(inv[1][1], inv[1][2], inv[1][3]), r2 = calcularRiqueza(inv[2][1], inv[2][2], inv[2][3]);
    cout << "Riquezas: " << r1 << " y " << r2 << "\n";
    if (r1 > r2) cout << "GANADOR JUGADOR 1\n@recreo ganador 1\n";
    else if (r2 > r1) cout << "GANADOR JUGADOR 2\n@recreo ganador 2\n";
    else cout << "EMPATE\n@recreo empate\n";
}
