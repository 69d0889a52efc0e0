#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <conio.h>
#include <time.h>

char nombre[2][40];
int pos[2] = {1, 1}, est[2], inv[2][4], paso[2][60];
int tabla[24];

int azar(int n) { return (int)(rand() / 32768.0 * n); }

int *asignarPosicionElementos() {
    int i = 0, k;
    while (i < 24) {
        tabla[i] = azar(49) + 2;
        for (k = 0; tabla[k] != tabla[i]; k++);
        if (k == i) i++;
    }
    return tabla;
}
int LanzarDado() { return azar(6) + 1; }
int generarEstado() { return azar(3) - 3; }
void mostrarElemento(int p, int *c) {
    int i;
    for (i = 0; i < 24; i++)
        if (c[i] == p) printf("Hay %s\n", i < 8 ? "armas" : i < 16 ? "viveres" : "tesoros");
}
int recogerElemento(int e, int p, int *c) {
    int i;
    for (i = 0; i < 24; i++)
        if (c[i] == p && i / 8 + 1 == -e) { c[i] = 0; return -e; }
    return 0;
}
void mostrarMensaje(int j) {
    printf("%s: posici\242n %d, estado %s\n", nombre[j], pos[j],
           est[j] == -1 ? "fortaleza" : est[j] == -2 ? "hambre" : "super-heroe");
}
float calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + v * 0.5 + t; }

int main() {
    int j, d, e, *c;
    float r1, r2;
    srand(time(0));
    for (j = 0; j < 2; j++) {
        printf("Nombre del jugador %d: ", j + 1);
        fflush(stdin);
        gets(nombre[j]);
        strupr(nombre[j]);
    }
    c = asignarPosicionElementos();
    for (j = 0; pos[0] < 50 && pos[1] < 50; j = !j) {
        printf("\nTurno de %s, pulse una tecla\n", nombre[j]);
        getch();
        d = LanzarDado();
        pos[j] += d;
        est[j] = generarEstado();
        printf("Dado %d, avanza\n", d);
        if (!paso[!j][pos[j]]) {
            mostrarElemento(pos[j], c);
            e = recogerElemento(est[j], pos[j], c);
            if (e) { inv[j][e]++; printf("Lo recoge!\n"); }
        } else if (inv[j][3]) {
            inv[j][3]--;
            printf("Paga un tesoro y se queda\n");
        } else {
            pos[j] = pos[j] > 10 ? pos[j] - 10 : 1;
            printf("Ya estuvo el rival: retrocede\n");
        }
        paso[j][pos[j]] = 1;
        mostrarMensaje(j);
        _sleep(200);
    }
    r1 = calcularRiqueza(inv[0][1], inv[0][2], inv[0][3]);
    r2 = calcularRiqueza(inv[1][1], inv[1][2], inv[1][3]);
    printf("\nRiqueza de %s: %.1f\nRiqueza de %s: %.1f\n", nombre[0], r1, nombre[1], r2);
    if (r1 == r2) puts("EMPATE");
    else printf("GANADOR: %s\n", nombre[r2 > r1]);
    getch();
    return 0;
}
