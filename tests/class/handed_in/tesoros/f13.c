#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int *asignarPosicionElementos(void);
int LanzarDado(void);
int generarEstado(void);
void mostrarElemento(int, int *);
int recogerElemento(int, int, int *);
void mostrarMensaje(int);
float calcularRiqueza(int, int, int);

/* columnas: 0 posicion, 1 armas, 2 viveres, 3 tesoros, 4 estado */
int D[2][5] = {{1,0,0,0,-1},{1,0,0,0,-1}};
char nom[2][40], pasillo[60];

int main(void)
{
    int *c, i, n, d, op, e;
    float R[2];
    srand((unsigned)time(NULL));
    for (i = 0; i < 2; i++) { printf("Alias del explorador #%d (sin espacios): ", i+1); scanf("%39s", nom[i]); }
    c = asignarPosicionElementos();
    memset(pasillo, 9, 60);
    for (i = 0; D[0][0] != 50 && D[1][0] != 50; i = (i+1) % 2) {
        do {
            printf("\nEs el turno de %s. Digite 1 para lanzar o 2 para ver su maleta: ", nom[i]);
            if (scanf("%d", &op) != 1) { if (getchar() == EOF) return 0; op = 0; }
            if (op == 2) printf("Armas %d, viveres %d, tesoros %d\n", D[i][1], D[i][2], D[i][3]);
        } while (op != 1);
        d = LanzarDado();
        printf("Usted obtuvo %d.\n", d);
        n = D[i][0] + d;
        if (n > 50) { printf("Excede el corredor, permanece en su sitio.\n"); mostrarMensaje(i); continue; }
        D[i][4] = generarEstado();
        if (pasillo[n] == 1-i) {
            op = 0;
            if (D[i][3] > 0) { printf("Lugar ya explorado. Desea ceder un tesoro? (1=Si 0=No): "); scanf("%d", &op); }
            if (op == 1) { D[i][3]--; D[i][0] = n; printf("Usted avanza y cede un tesoro.\n"); }
            else { D[i][0] = D[i][0] <= 10 ? 1 : D[i][0]-10; printf("Lugar ya explorado, usted retrocede.\n"); }
        } else {
            pasillo[n] = i; D[i][0] = n;
            printf("Usted avanza.\n");
            mostrarElemento(n, c);
            e = recogerElemento(D[i][4], n, c);
            if (e) { D[i][e]++; printf("Guardado en la maleta.\n"); }
        }
        mostrarMensaje(i);
    }
    for (i = 0; i < 2; i++) {
        R[i] = calcularRiqueza(D[i][1], D[i][2], D[i][3]);
        printf("La fortuna de %s asciende a %.2f\n", nom[i], R[i]);
    }
    if (R[0] == R[1]) printf("Se declara un empate.\n");
    else printf("Se declara ganador a %s.\n", nom[R[0] < R[1]]);
    return 0;
}
int *asignarPosicionElementos(void)
{
    static int v[24];
    int i, k;
    for (i = 0; i < 24; i++) {
        v[i] = 2 + rand() % 49;
        for (k = 0; k < i; k++) if (v[k] == v[i]) { i--; break; }
    }
    return v;
}
int LanzarDado(void) { return rand() % 6 + 1; }
int generarEstado(void) { return 0 - (rand() % 3 + 1); }
void mostrarElemento(int p, int *c)
{
    int i = 0;
    while (i < 24 && c[i] != p) i++;
    printf("Contenido del lugar: %s.\n", i < 8 ? "arma" : i < 16 ? "viveres" : i < 24 ? "tesoro" : "nada");
}
int recogerElemento(int e, int p, int *c)
{
    int i;
    for (i = (-e-1)*8; i < -e*8; i++) if (c[i] == p) { c[i] = 0; return -e; }
    return 0;
}
void mostrarMensaje(int j)
{
    printf("%s se ubica en la posicion %d en estado de %s.\n", nom[j], D[j][0], D[j][4] == -1 ? "fortaleza" : D[j][4] == -2 ? "hambre" : "super-heroe");
}
float calcularRiqueza(int a, int v, int t) { return ((float)a/2 + 1)*100 + 0.5*v + t; }
