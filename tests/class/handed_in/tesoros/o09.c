/* Simulacion en forma de tabla: una fila por cada turno */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { POS, ARM, VIV, TES, EST, CAMPOS };
#define RAYA "+-----+------+------+------------+---------+---------+-----+-------------+-------+"

const char *cosa[] = { "-", "arma", "viveres", "tesoro" };

int **asignarPosicionElementos(void)
{
    int urna[49], quedan = 49;
    int **c = malloc(3 * sizeof(int *));
    for (int i = 0; i < 49; i++) urna[i] = i + 2;
    for (int t = 0; t < 3; t++) {
        c[t] = malloc(8 * sizeof(int));
        for (int i = 0; i < 8; i++) {
            int k = rand() % quedan;
            c[t][i] = urna[k];
            urna[k] = urna[--quedan];
        }
    }
    return c;
}

int LanzarDado(void) { return 1 + rand() % 6; }
int generarEstado(void) { return -1 - rand() % 3; }

void mostrarElemento(int posicion, int **c)
{
    int t = 0;
    for (int i = 0; i < 24; i++)
        if (c[i / 8][i % 8] == posicion) t = i / 8 + 1;
    printf(" %-7s |", cosa[t]);
}

int recogerElemento(int estado, int posicion, int **c)
{
    for (int i = 0; i < 8; i++)
        if (c[-estado - 1][i] == posicion) {
            c[-estado - 1][i] = 0;
            return -estado;
        }
    return 0;
}

void mostrarMensaje(int *j)
{
    const char *e[] = { "", "fortaleza", "hambre", "super-heroe" };
    printf(" %3d | %-11s | %d/%d/%d |\n", j[POS], e[-j[EST]], j[ARM], j[VIV], j[TES]);
}

double calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + 0.5 * v + t; }

int main(void)
{
    int j[2][CAMPOS] = { { 1 }, { 1 } }, dueno[51] = { 0 };
    const char *color[] = { "ROJO", "AZUL" };
    srand(time(NULL) ^ getpid());
    int **c = asignarPosicionElementos();

    puts(RAYA);
    puts("|  N  | JUG. | DADO | MOVIMIENTO | HAY     | RECOGE  | POS | ESTADO      | A/V/T |");
    puts(RAYA);
    for (int n = 0; j[0][POS] != 50 && j[1][POS] != 50; n++) {
        int q = n % 2, *yo = j[q], d = LanzarDado(), p = yo[POS] + d, nueva = 0, r = 0;
        const char *mov = "avanza";
        yo[EST] = generarEstado();
        if (p > 50) { p = yo[POS]; mov = "espera"; }
        else if (dueno[p] == 0) { dueno[p] = q + 1; nueva = 1; }
        else if (dueno[p] != q + 1) {
            if (yo[TES]) { yo[TES]--; mov = "avanza(*)"; }
            else { p = p > 10 ? p - 10 : 1; mov = "retrocede"; }
        }
        yo[POS] = p;
        printf("| %3d | %s |  %d   | %-10s |", n + 1, color[q], d, mov);
        mostrarElemento(p, c);
        if (nueva) r = recogerElemento(yo[EST], p, c);
        if (r) yo[r]++;
        printf(" %-7s |", cosa[r]);
        mostrarMensaje(yo);
    }
    puts(RAYA);
    puts("(*) pago un tesoro por no retroceder\n");

    double r0 = calcularRiqueza(j[0][ARM], j[0][VIV], j[0][TES]);
    double r1 = calcularRiqueza(j[1][ARM], j[1][VIV], j[1][TES]);
    printf("%-9s%8s%8s\n%-9s%8.1f%8.1f\n", "", color[0], color[1], "RIQUEZA", r0, r1);
    printf("%-9s%8s\n", "GANADOR", r0 == r1 ? "(empate)" : color[r1 > r0]);
    for (int t = 0; t < 3; t++) free(c[t]);
    free(c);
    return 0;
}
