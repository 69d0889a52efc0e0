/* Simulacion del juego, sale todo en una tabla */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define META 50
int ju[2][5]; /* posicion, armas, viveres, tesoros, estado */

int **asignarPosicionElementos(void)
{
    int **c = malloc(3 * sizeof(int *)), ya[META + 1] = {0};
    for (int i = 0; i < 3; i++) {
        c[i] = malloc(8 * sizeof(int));
        for (int k = 0; k < 8; ) {
            int p = 2 + rand() % (META - 1);
            if (ya[p]++ == 0) c[i][k++] = p;
        }
    }
    return c;
}
int LanzarDado(void) { return 1 + rand() % 6; }
int generarEstado(void) { return -3 + rand() % 3; }
void mostrarElemento(int p, int **c)
{
    const char *n[] = {"arma", "viveres", "tesoro"}, *s = "-";
    for (int i = 0; i < 3; i++)
        for (int k = 0; k < 8; k++)
            if (c[i][k] == p) s = n[i];
    printf("%-9s", s);
}
int recogerElemento(int e, int p, int **c)
{
    int *l = c[-1 - e];
    for (int k = 0; k < 8; k++)
        if (l[k] == p) { l[k] = 0; return -e; }
    return 0;
}
void mostrarMensaje(int j)
{
    const char *n[] = {"superheroe", "hambre", "fortaleza"};
    printf("%-5d%-12s", ju[j][0], n[ju[j][4] + 3]);
}
double calcularRiqueza(int a, int v, int t) { return 50.0 * a + 100 + 0.5 * v + t; }

int main(void)
{
    int primero[META + 1] = {0}, n = 0;
    double r[2];
    srand(time(NULL));
    int **c = asignarPosicionElementos();
    ju[0][0] = ju[1][0] = 1;
    puts("N    JUG  DADO MOVIMIENTO   POS  ESTADO      ELEMENTO RECOGE");
    while (ju[0][0] != META && ju[1][0] != META) {
        int j = n++ % 2, d = LanzarDado(), p = ju[j][0] + d, libre = 0;
        const char *m = "avanza";
        ju[j][4] = generarEstado();
        if (p > META) { p -= d; m = "espera"; }
        else if (primero[p] == 0 || primero[p] == j + 1) { primero[p] = j + 1; libre = 1; }
        else if (ju[j][3]) { ju[j][3]--; m = "avanza(paga)"; }
        else { p = p > 10 ? p - 10 : 1; m = "retrocede"; }
        ju[j][0] = p;
        printf("%-5d%-5d%-5d%-13s", n, j + 1, d, m);
        mostrarMensaje(j);
        mostrarElemento(p, c);
        int e = libre ? recogerElemento(ju[j][4], p, c) : 0;
        if (e) ju[j][e]++;
        puts(e ? "si" : "no");
    }
    for (n = 0; n < 2; n++) {
        r[n] = calcularRiqueza(ju[n][1], ju[n][2], ju[n][3]);
        printf("Jugador %d: %d armas %d viveres %d tesoros => riqueza %.1f\n", n + 1, ju[n][1], ju[n][2], ju[n][3], r[n]);
    }
    if (r[0] != r[1]) printf("Vencedor: jugador %d\n", r[0] > r[1] ? 1 : 2);
    else puts("Sin vencedor (empate)");
    return 0;
}
