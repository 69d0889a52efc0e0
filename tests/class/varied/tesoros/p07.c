#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int armas[51], viveres[51], tesoros[51];
int huella[2][51];
int casilla[2] = {1, 1}, est[2] = {-1, -1};
int nA[2], nV[2], nT[2];

void poner(int lista[]) {
    int puestos = 0;
    while (puestos < 8) {
        int c = rand() % 49 + 2;
        if (armas[c] + viveres[c] + tesoros[c] == 0) {
            lista[c] = 1;
            puestos++;
        }
    }
}

void asignarPosicionElementos(int a[], int v[], int t[]) {
    poner(a);
    poner(v);
    poner(t);
}

int LanzarDado() { return (rand() % 6) + 1; }

int generarEstado() { return -1 - rand() % 3; }

void mostrarElemento(int c, int a[], int v[], int t[]) {
    if (a[c]) printf("Encuentra un arma. ");
    else if (v[c]) printf("Encuentra viveres. ");
    else if (t[c]) printf("Encuentra un tesoro. ");
    else printf("Casilla vacia. ");
}

int recogerElemento(int e, int c, int a[], int v[], int t[]) {
    if (e == -1 && a[c]) { a[c] = 0; return 1; }
    if (e == -2 && v[c]) { v[c] = 0; return 2; }
    if (e == -3 && t[c]) { t[c] = 0; return 3; }
    return 0;
}

void mostrarMensaje(int j) {
    printf("J%d queda en %d con estado %d. ", j + 1, casilla[j], est[j]);
}

float calcularRiqueza(int a, int v, int t) {
    return ((float)a / 2 + 1) * 100 + 0.5 * v + t;
}

int main() {
    int j = 0, cont = 0, d, c, el, re;
    char resp;
    srand(time(0));
    asignarPosicionElementos(armas, viveres, tesoros);
    for (c = 1; c <= 50; c++) printf("%d", armas[c] + 2 * viveres[c] + 3 * tesoros[c]);
    printf("\n");
    huella[0][1] = huella[1][1] = 1;
    do {
        d = LanzarDado();
        c = casilla[j] + d;
        el = re = 0;
        printf("J%d tira %d. ", j + 1, d);
        if (c > 50) printf("No puede mover.");
        else {
            if (huella[!j][c]) {
                resp = 'n';
                if (nT[j] > 0) {
                    printf("Desea pagar un tesoro (s/n)? ");
                    scanf(" %c", &resp);
                }
                if (resp == 's' || resp == 'S') nT[j]--;
                else {
                    c = c - 10 < 1 ? 1 : c - 10;
                    printf("Retrocede. ");
                }
            } else printf("Avanza. ");
            casilla[j] = c;
            huella[j][c] = 1;
            est[j] = generarEstado();
            mostrarMensaje(j);
            mostrarElemento(c, armas, viveres, tesoros);
            el = armas[c] + 2 * viveres[c] + 3 * tesoros[c];
            re = recogerElemento(est[j], c, armas, viveres, tesoros);
            if (re == 1) nA[j]++;
            if (re == 2) nV[j]++;
            if (re == 3) nT[j]++;
            if (re) printf("Lo guarda.");
        }
        printf("\n@recreo %d %d %d %d %d %d %.1f\n", j + 1, d, casilla[j], est[j], el, re, calcularRiqueza(nA[j], nV[j], nT[j]));
        j = !j;
    } while (casilla[!j] != 50 && ++cont < 1000);

    float x = calcularRiqueza(nA[0], nV[0], nT[0]), y = calcularRiqueza(nA[1], nV[1], nT[1]);
    printf("J1: %.1f  J2: %.1f\n", x, y);
    if (x == y) printf("Nadie gana\n@recreo empate\n");
    else printf("Gana J%d\n@recreo ganador %d\n", x > y ? 1 : 2, x > y ? 1 : 2);
    return 0;
}
