#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* fila: 0 posicion, 1 armas, 2 viveres, 3 tesoros, 4 estado */
int J[2][5] = {{1, 0, 0, 0, -1}, {1, 0, 0, 0, -1}};

int **asignarPosicionElementos(void)
{
    int **c = malloc(3 * sizeof(int *));
    char ocupada[51] = "";
    for (int f = 0; f < 3; f++) {
        c[f] = malloc(8 * sizeof(int));
        for (int k = 0; k < 8;) {
            int p = rand() % 49 + 2;
            if (!ocupada[p]) {
                ocupada[p] = 1;
                c[f][k++] = p;
            }
        }
    }
    return c;
}

int LanzarDado(void) { return rand() % 6 + 1; }

int generarEstado(void) { return rand() % 3 - 3; }

void mostrarElemento(int p, int **c)
{
    char *s[] = {"arma", "viveres", "tesoro"};
    for (int k = 0; k < 24; k++)
        if (c[k / 8][k % 8] == p)
            printf(", hay %s", s[k / 8]);
}

int recogerElemento(int e, int p, int **c)
{
    int *l = c[-e - 1];
    for (int k = 0; k < 8; k++)
        if (l[k] == p) {
            l[k] = 0;
            return -e;
        }
    return 0;
}

void mostrarMensaje(int j)
{
    char *s[] = {"superheroe", "hambre", "fortaleza"};
    printf(" => casilla %d (%s)\n", J[j][0], s[J[j][4] + 3]);
}

double calcularRiqueza(int a, int v, int t)
{
    return (a / 2.0 + 1) * 100 + v / 2.0 + t;
}

int main(void)
{
    srand((unsigned)time(0));
    int **c = asignarPosicionElementos();
    int visto[51] = {0}, j = 0;
    for (;; j ^= 1) {
        int d = LanzarDado(), p = J[j][0] + d;
        printf("Jugador %d: dado %d, ", j + 1, d);
        if (p > 50) {
            printf("no mueve");
            mostrarMensaje(j);
            continue;
        }
        J[j][4] = generarEstado();
        if (visto[p] != 2 - j) {
            visto[p] = j + 1;
            printf("avanza");
            mostrarElemento(p, c);
            int r = recogerElemento(J[j][4], p, c);
            if (r) {
                J[j][r]++;
                printf(" y recoge");
            }
        } else if (J[j][3]) {
            J[j][3]--;
            printf("avanza, paga un tesoro");
        } else {
            p = p > 10 ? p - 10 : 1;
            printf("retrocede");
        }
        J[j][0] = p;
        mostrarMensaje(j);
        if (p == 50)
            break;
    }
    double r[2];
    for (j = 0; j < 2; j++) {
        r[j] = calcularRiqueza(J[j][1], J[j][2], J[j][3]);
        printf("Riqueza jugador %d: %g\n", j + 1, r[j]);
    }
    if (r[0] == r[1])
        puts("Empate");
    else
        printf("Ganador: jugador %d\n", 1 + (r[1] > r[0]));
    for (j = 0; j < 3; j++)
        free(c[j]);
    free(c);
    return 0;
}
