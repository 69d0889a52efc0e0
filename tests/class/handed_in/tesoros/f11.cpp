#include <iostream>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <conio.h>
using namespace std;
using Listas = array<array<int, 8>, 3>;
int sitio[2] = {1, 1}, humor[2] = {-1, -1}, carga[2][4], duenio[51];

int menu(string titulo, string a, string b) {
    int s = 0;
    while (true) {
        cout << titulo << "\n" << (s == 0 ? " > " : "   ") << a << "\n" << (s == 1 ? " > " : "   ") << b << endl;
        int k = getch();
        if (k == 224 || k == 0) k = getch();
        if (k == 13 || k == 10) return s;
        if (k == 72) s = 0;
        if (k == 80) s = 1;
        system("cls");
    }
}
int queHay(int p, Listas &L) {
    for (int t = 0; t < 3; t++) for (int x : L[t]) if (x == p) return t + 1;
    return 0;
}
Listas asignarPosicionElementos() {
    Listas L = {};
    for (auto &fila : L) for (int &x : fila) {
        int p;
        do { p = rand() % 49 + 2; } while (queHay(p, L));
        x = p;
    }
    return L;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return rand() % 3 - 3; }
void mostrarElemento(int p, Listas &L) {
    const char *t[] = {"Casilla vacia", "Casilla con arma", "Casilla con viveres", "Casilla con tesoro"};
    cout << t[queHay(p, L)] << endl;
}
int recogerElemento(int e, int p, Listas &L) {
    if (queHay(p, L) != -e) return 0;
    for (int &x : L[-e - 1]) if (x == p) x = 0;
    return -e;
}
void mostrarMensaje(int j) {
    const char *t[] = {"", "Fortaleza", "Hambre", "Super-heroe"};
    cout << "P" << j + 1 << " | Estado: " << t[-humor[j]] << " | Posicion: " << sitio[j] << endl;
}
float calcularRiqueza(int a, int v, int t) { return (a / 2 + 1) * 100 + v / 2.0 + t; }
void pintar(Listas &L) {
    for (int c = 1; c <= 50; c++) {
        printf("[%c%c%c]", sitio[0] == c ? '1' : ' ', " AVT"[queHay(c, L)], sitio[1] == c ? '2' : ' ');
        if (c % 10 == 0) printf("\n");
    }
}
int main() {
    srand(time(0));
    if (menu("#### ACUMULA TESOROS #### (flechas y enter)", "Nueva partida", "Salir")) return 0;
    Listas L = asignarPosicionElementos();
    int j = 0;
    while (sitio[0] < 50 && sitio[1] < 50) {
        system("cls");
        int d = LanzarDado(), n = sitio[j] + d;
        cout << "Le toca a P" << j + 1 << "\nEl dado cayo en " << d << endl;
        if (n > 50) { n = 50 - (n - 50); cout << "Choca con el fondo y regresa lo que sobra\n"; }
        humor[j] = generarEstado();
        if (duenio[n] == 2 - j) {
            if (carga[j][3] && menu("Tu rival ya estuvo ahi", "Sacrificar un tesoro", "Retroceder") == 0) {
                carga[j][3]--;
                cout << "Avanza, con un tesoro menos\n";
            } else {
                n = n > 10 ? n - 10 : 1;
                cout << "\033[31mRetrocede\033[0m\n";
            }
        } else {
            duenio[n] = j + 1;
            cout << "\033[32mAvanza\033[0m\n";
            mostrarElemento(n, L);
            int r = recogerElemento(humor[j], n, L);
            if (r) { carga[j][r]++; cout << "Recogido!\n"; }
        }
        sitio[j] = n;
        mostrarMensaje(j);
        pintar(L);
        system("pause");
        j ^= 1;
    }
    float r[2];
    for (j = 0; j < 2; j++) {
        r[j] = calcularRiqueza(carga[j][1], carga[j][2], carga[j][3]);
        cout << "Riqueza P" << j + 1 << ": " << r[j] << endl;
    }
    cout << (r[0] > r[1] ? "GANA P1" : r[0] < r[1] ? "GANA P2" : "EMPATE") << endl;
}
