#include <stdio.h>
#include <stdlib.h>
#include <locale.h>
#include <windows.h>
#include <mmsystem.h>

typedef struct { BYTE en[3][8]; } COLECCION;
typedef struct { int n, p, e, c[4]; BYTE v[51]; } JUGADOR;
LPCSTR nom[] = {"nada", "armas", "víveres", "tesoros"};

COLECCION asignarPosicionElementos(void)
{
    COLECCION c;
    int i, x, ya[51] = {0};
    for (i = 0; i < 24;) {
        x = rand() % 49 + 2;
        if (!ya[x]++) { c.en[i / 8][i % 8] = x; i++; }
    }
    return c;
}
int LanzarDado(void) { return rand() % 6 + 1; }
int generarEstado(void) { return -1 - rand() % 3; }
void mostrarElemento(int p, COLECCION *c)
{
    int t, q = 0;
    for (t = 0; t < 3; t++) if (memchr(c->en[t], p, 8)) q = t + 1;
    printf("La casilla tiene %s\n", nom[q]);
}
int recogerElemento(int e, int p, COLECCION *c)
{
    BYTE *b = memchr(c->en[-e - 1], p, 8);
    if (b == NULL) return 0;
    *b = 0;
    return -e;
}
void mostrarMensaje(JUGADOR *j)
{
    LPCSTR s[] = {"", "fortaleza", "hambre", "súper-héroe"};
    printf("Nueva posición: %d  Estado: %s\n", j->p, s[-j->e]);
}
float calcularRiqueza(int a, int v, int t) { return (a / 2.0f + 1) * 100 + 0.5f * v + t; }

void main()
{
    JUGADOR g[2] = {{1, 1}, {2, 1}}, *j;
    COLECCION c;
    SYSTEMTIME hora;
    int t = 0, d, q;
    setlocale(LC_CTYPE, "Spanish");
    GetLocalTime(&hora);
    srand(hora.wSecond * 1000 + hora.wMilliseconds);
    c = asignarPosicionElementos();
    do {
        j = &g[t];
        t = 1 - t;
        printf("\n== Jugador %d ==\nENTER para lanzar", j->n);
        fflush(stdin);
        getchar();
        d = LanzarDado();
        j->e = generarEstado();
        printf("Salió %d\n", d);
        if (j->p + d > 50) printf("No puede avanzar\n");
        else if (!g[t].v[j->p += d]) {
            printf("Avanza\n");
            mostrarElemento(j->p, &c);
            if ((q = recogerElemento(j->e, j->p, &c))) { j->c[q]++; printf("Recogió %s\n", nom[q]); }
        } else if (j->c[3] > 0) { j->c[3]--; printf("Avanza y entrega un tesoro\n"); }
        else { j->p = max(j->p - 10, 1); printf("Retrocede\n"); }
        j->v[j->p] = 1;
        mostrarMensaje(j);
    } while (j->p != 50);
    for (t = 0; t < 2; t++)
        printf("Riqueza del jugador %d: %.1f\n", t + 1, calcularRiqueza(g[t].c[1], g[t].c[2], g[t].c[3]));
    printf("¡Ganó el jugador %d!\n", j->n);
    PlaySound(TEXT("SystemAsterisk"), NULL, SND_ALIAS | SND_ASYNC);
    system("pause");
}
