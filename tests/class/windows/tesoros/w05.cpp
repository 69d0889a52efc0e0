#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <vector>
#include <algorithm>
#include <windows.h>
using namespace std;
typedef vector< vector<int> > Listas;

int metro[3] = {0, 1, 1}, animo[3], botin[3][4];
boolean huella[3][51];
const char *tipo[] = {"", "armas", "viveres", "tesoros"};

Listas asignarPosicionElementos() {
    vector<int> v;
    for (int i = 2; i <= 50; i++) v.push_back(i);
    random_shuffle(v.begin(), v.end());
    Listas l(3);
    for (int i = 0; i < 24; i++) l[i % 3].push_back(v[i]);
    return l;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return rand() % 3 - 3; }
void mostrarElemento(int p, Listas &l) {
    for (int k = 0; k < 3; k++)
        if (count(l[k].begin(), l[k].end(), p)) printf("  Elemento: %s\n", tipo[k + 1]);
}
int recogerElemento(int e, int p, Listas &l) {
    vector<int> &v = l[abs(e) - 1];
    if (!count(v.begin(), v.end(), p)) return 0;
    v.erase(find(v.begin(), v.end(), p));
    return abs(e);
}
void mostrarMensaje(int j) {
    const char *n[] = {"", "fortaleza", "hambre", "super-heroe"};
    printf("  Estado: %s\n  Posicion: %d\n", n[-animo[j]], metro[j]);
}
double calcularRiqueza(int a, int v, int t) { return a * 50 + 100 + v / 2.0 + t; }

int main() {
    srand(time(NULL));
    Listas l = asignarPosicionElementos();
    int j = 2;
    while (metro[j] != 50) {
        j = 3 - j;
        SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_INTENSITY | (j == 1 ? FOREGROUND_RED : FOREGROUND_GREEN));
        int d = LanzarDado(), n = metro[j] + d;
        animo[j] = generarEstado();
        printf("JUGADOR %d\n  Dado: %d\n", j, d);
        if (n > 50) puts("  No avanza");
        else if (huella[3 - j][n] && botin[j][3] == 0) {
            puts("  Retrocede");
            metro[j] = n <= 10 ? 1 : n - 10;
        } else if (huella[3 - j][n]) {
            puts("  Avanza, pierde un tesoro para no volver");
            botin[j][3]--;
            metro[j] = n;
        } else {
            puts("  Avanza");
            metro[j] = n;
            mostrarElemento(n, l);
            int e = recogerElemento(animo[j], n, l);
            if (e) { botin[j][e]++; printf("  Recoge %s\n", tipo[e]); }
        }
        huella[j][metro[j]] = TRUE;
        mostrarMensaje(j);
        Sleep(300);
    }
    double r1 = calcularRiqueza(botin[1][1], botin[1][2], botin[1][3]);
    double r2 = calcularRiqueza(botin[2][1], botin[2][2], botin[2][3]);
    printf("Riqueza jugador 1 = %.1f\nRiqueza jugador 2 = %.1f\n", r1, r2);
    char msg[50] = "Gana el jugador ", num[5];
    strcat(msg, itoa(r1 > r2 ? 1 : 2, num, 10));
    MessageBox(NULL, r1 == r2 ? "Empate" : msg, "Fin del juego", MB_OK | MB_ICONINFORMATION);
}
