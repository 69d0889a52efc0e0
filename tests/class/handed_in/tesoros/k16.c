/* No uso contadores: anoto todo en una bitacora y cuando necesito saber
   algo (donde esta alguien, que tiene, quien piso) lo busco ahi. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct nota { int quien; char que; int valor; };
struct listas { int l[4][8]; };
struct nota *bitacora = NULL;
int notas = 0;

void anotar(int quien, char que, int valor)
{
    bitacora = realloc(bitacora, (notas + 1) * sizeof(struct nota));
    bitacora[notas].quien = quien;
    bitacora[notas].que = que;
    bitacora[notas].valor = valor;
    notas++;
}

int ultimo(int quien, char que)
{
    int i = notas - 1;
    while (bitacora[i].quien != quien || bitacora[i].que != que)
        i--;
    return bitacora[i].valor;
}

int veces(int quien, char que, int valor)
{
    int i, n = 0;
    for (i = 0; i < notas; i++)
        if (bitacora[i].quien == quien && bitacora[i].que == que && bitacora[i].valor == valor)
            n++;
    return n;
}

int tesorosDe(int quien)
{
    return veces(quien, 'R', 3) - veces(quien, 'D', 3);
}

struct listas asignarPosicionElementos()
{
    struct listas c;
    int faltan[4] = {25, 8, 8, 8}; /* 25 casillas quedan vacias */
    int casilla, n, t;
    for (casilla = 2; casilla <= 50; casilla++) {
        n = rand() % (51 - casilla);
        for (t = 0; n >= faltan[t]; t++)
            n -= faltan[t];
        faltan[t]--;
        if (t > 0)
            c.l[t][faltan[t]] = casilla;
    }
    return c;
}

int LanzarDado() { return 6 - rand() % 6; }

int generarEstado() { return -3 + rand() % 3; }

void mostrarElemento(int posicion, struct listas c)
{
    char *n[] = {"", "armas", "viveres", "tesoros"};
    int t, i;
    for (t = 1; t <= 3; t++)
        for (i = 0; i < 8; i++)
            if (c.l[t][i] == posicion)
                printf(" Ve %s.", n[t]);
}

int recogerElemento(int estado, int posicion, struct listas c)
{
    int i;
    for (i = 0; i < 8; i++)
        if (c.l[-estado][i] == posicion)
            return -estado;
    return 0;
}

void mostrarMensaje(int jugador)
{
    char *n[] = {"", "fortaleza", "hambre", "super-heroe"};
    printf(" Estado %s. Posicion %d.\n", n[-ultimo(jugador, 'E')], ultimo(jugador, 'P'));
}

float calcularRiqueza(int armas, int viveres, int tesoros)
{
    return 50 * armas + 100 + 0.5 * viveres + tesoros;
}

int main()
{
    struct listas c;
    int j = 2, dia = 0, d, p, r;
    float x, y;
    srand(time(NULL));
    c = asignarPosicionElementos();
    anotar(1, 'P', 1);
    anotar(2, 'P', 1);
    printf("BITACORA DE LA EXPEDICION\n");
    while (ultimo(j, 'P') != 50) {
        j = 3 - j;
        d = LanzarDado();
        p = ultimo(j, 'P') + d;
        anotar(j, 'E', generarEstado());
        printf("Dia %d. Jugador %d saca %d.", ++dia, j, d);
        if (p > 50) {
            p -= d;
            printf(" Se pasa y espera.");
        } else if (veces(3 - j, 'V', p)) {
            printf(" Halla huellas del otro.");
            if (tesorosDe(j) > 0) {
                anotar(j, 'D', 3);
                printf(" Abandona un tesoro y avanza.");
            } else {
                p = p - 10 < 1 ? 1 : p - 10;
                printf(" Retrocede.");
            }
        } else {
            printf(" Avanza.");
            if (!veces(j, 'V', p)) {
                anotar(j, 'V', p);
                mostrarElemento(p, c);
                r = recogerElemento(ultimo(j, 'E'), p, c);
                if (r) {
                    anotar(j, 'R', r);
                    printf(" Lo recoge.");
                }
            }
        }
        anotar(j, 'P', p);
        mostrarMensaje(j);
    }
    x = calcularRiqueza(veces(1, 'R', 1), veces(1, 'R', 2), tesorosDe(1));
    y = calcularRiqueza(veces(2, 'R', 1), veces(2, 'R', 2), tesorosDe(2));
    printf("Fin del viaje.\nJugador 1 con riqueza %.1f\nJugador 2 con riqueza %.1f\n", x, y);
    if (x == y)
        printf("Empatan.\n");
    else
        printf("Vence el jugador %d.\n", x > y ? 1 : 2);
    free(bitacora);
    return 0;
}
