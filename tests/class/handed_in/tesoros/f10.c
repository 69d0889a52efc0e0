#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>
#define META 50
struct ficha { char *color; int lugar, estado, tiene[4], paso[META+7]; };

void asignarPosicionElementos(int col[][8]) {
    int t, puestos, x, hay[META+1] = {0};
    for (t = 0; t < 3; t++)
        for (puestos = 0; puestos < 8; ) {
            x = rand() % (META+1);
            if (x < 2 || hay[x]) continue;
            hay[x] = 1;
            col[t][puestos++] = x;
        }
}
int LanzarDado(void) { return rand() % 6 + 1; }
int generarEstado(void) { return -(1 + rand() % 3); }
void mostrarElemento(int p, int col[][8]) {
    char *n[3] = {"una espada (arma)", "un bolon (viveres)", "un cofre (tesoro)"};
    int t, i;
    for (t = 0; t < 3; t++) for (i = 0; i < 8; i++)
        if (col[t][i] == p) printf("\tEncuentra %s\n", n[t]);
}
int recogerElemento(int e, int p, int col[][8]) {
    int i = 0, t = -e - 1;
    while (i < 8 && col[t][i] != p) i++;
    if (i == 8) return 0;
    col[t][i] = 0;
    return t + 1;
}
void mostrarMensaje(struct ficha *f) {
    char *n[3] = {"super heroe", "hambre", "fortaleza"};
    printf("\t%s ahora en casilla %d, modo %s\n", f->color, f->lugar, n[f->estado + 3]);
}
double calcularRiqueza(int a, int v, int t) { return (a * 0.5 + 1) * 100 + v * 0.5 + t; }

void mover(struct ficha *f, struct ficha *o, int pasos, int col[][8]) {
    int n = f->lugar + pasos, r;
    f->estado = generarEstado();
    if (n > META) printf("\tDemasiado, se queda quieto\n");
    else if (o->paso[n] && !f->tiene[3]) {
        f->lugar = n - 10 < 1 ? 1 : n - 10;
        printf("\tRetrocede por pisar donde estuvo %s\n", o->color);
    } else {
        if (o->paso[n]) { f->tiene[3]--; printf("\tSuelta un tesoro para salvarse\n"); }
        f->lugar = n;
        f->paso[n] = 1;
        printf("\tAvanza\n");
        mostrarElemento(n, col);
        if ((r = recogerElemento(f->estado, n, col))) { f->tiene[r]++; printf("\tSe lo lleva\n"); }
    }
    mostrarMensaje(f);
    Sleep(300);
}
int main(void) {
    struct ficha am = {"AMARILLO", 1}, az = {"AZUL", 1};
    int col[3][8], dadoAm, dadoAz;
    double x, y;
    srand(time(NULL));
    asignarPosicionElementos(col);
    printf("*** CLASICO DE LOS TESOROS ***\nEnter para el pitazo inicial");
    getchar();
    while (az.lugar != META) {
        dadoAm = LanzarDado();
        printf("Juega AMARILLO y el dado marca %d\n", dadoAm);
        mover(&am, &az, dadoAm, col);
        if (am.lugar == META) break;
        dadoAz = LanzarDado();
        printf("Juega AZUL y el dado marca %d\n", dadoAz);
        mover(&az, &am, dadoAm, col);
    }
    x = calcularRiqueza(am.tiene[1], am.tiene[2], am.tiene[3]);
    y = calcularRiqueza(az.tiene[1], az.tiene[2], az.tiene[3]);
    printf("\nMARCADOR DE RIQUEZA: AMARILLO %.1f - AZUL %.1f\n", x, y);
    puts(x > y ? "Campeon AMARILLO" : y > x ? "Campeon AZUL" : "Empate");
    return 0;
}
