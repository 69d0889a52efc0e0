#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
#define DURACION 180

typedef struct { int n, col, ren; } bola;
typedef struct { char nombre[30]; bola bolsa[9]; int buenas, malas; } jugador;
bola lista[9];
jugador js[2];
int enJuego = 0, segInicial;

int segundero() {
    time_t ahora = time(NULL);
    return localtime(&ahora)->tm_sec;
}
int transcurrido() {
    int d = segundero() - segInicial;
    if (d < 0) d += 60;
    return d;
}
int buchaca(int c, int r) {
    if (r != 1 && r != 18) return 0;
    return c == 1 || c == 2 || c == 34 || c == 35 || c == 67 || c == 68;
}
void dibuja(int t) {
    system("cls");
    for (int r = 0; r < 20; r++) {
        char linea[71] = {0};
        for (int c = 0; c < 70; c++)
            linea[c] = (r == 0 || r == 19) ? '-' : (c == 0 || c == 69) ? ':' : buchaca(c, r) ? 219 : ' ';
        for (int i = 8; i >= enJuego; i--)
            if (lista[i].ren == r) linea[lista[i].col] = '0' + lista[i].n;
        puts(linea);
    }
    printf("Le toca a %s, bola %d (flechas)\n", js[t].nombre, enJuego + 1);
    printf("%s %d | %s %d | Tiempo restante: %d s\n", js[0].nombre, js[0].buenas, js[1].nombre, js[1].buenas, DURACION - transcurrido());
    fflush(stdout);
}
int main() {
    int t = 0;
    srand(time(NULL));
    printf("Bola 9. El juego dura 3 minutos.\n");
    for (int i = 0; i < 2; i++) { printf("Nombre %d: ", i + 1); scanf("%29s", js[i].nombre); }
    for (int i = 0; i < 9;) {
        int libre = 1;
        bola nueva = {i + 1, rand() % 64 + 3, rand() % 16 + 2};
        for (int k = 0; k < i; k++) if (lista[k].col == nueva.col && lista[k].ren == nueva.ren) libre = 0;
        if (libre) lista[i++] = nueva;
    }
    segInicial = segundero();
    while (enJuego < 9 && transcurrido() < DURACION) {
        dibuja(t);
        if (!kbhit()) { Sleep(250); continue; }
        if (getch() != 224) continue;
        int f = getch(), h, v, botes = 0;
        if (f == 72) h = 1, v = -1;
        else if (f == 75) h = -1, v = -1;
        else if (f == 80) h = -1, v = 1;
        else if (f == 77) h = 1, v = 1;
        else continue;
        bola *b = lista + enJuego;
        do {
            if (b->col + h < 1 || b->col + h > 68) h = -h, botes++;
            if (b->ren + v < 1 || b->ren + v > 18) v = -v, botes++;
            b->col += h; b->ren += v;
            dibuja(t);
            Sleep(25);
        } while (botes < 3 && !buchaca(b->col, b->ren));
        if (buchaca(b->col, b->ren)) { js[t].bolsa[js[t].buenas++] = *b; enJuego++; }
        else js[t].malas++;
        t = 1 - t;
    }
    printf("\n== Fin ==\n");
    for (t = 0; t < 2; t++) printf("%s: entronadas %d, no entronadas %d\n", js[t].nombre, js[t].buenas, js[t].malas);
    if (js[0].buenas == js[1].buenas) printf("Empate\n");
    else printf("Gana %s\n", js[js[0].buenas < js[1].buenas].nombre);
    return 0;
}
