// Laboratorio 5: ludo con structs
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    char color[12];
    int inicio;
    int pasos;
} Ficha;

int leerLinea(char *msg, char *buf) {
    printf("%s", msg);
    if (!fgets(buf, 50, stdin)) exit(0);
    return atoi(buf);
}

int lanzar(void) {
    int d = rand() % 7;
    if (d == 0) d = 1;
    return d;
}

int global(Ficha *f) {
    if (f->pasos < 1 || f->pasos > 56) return -1;
    return (f->inicio + f->pasos) % 56;
}

void mover(Ficha *f, int d) {
    int s = 1;
    while (d--) {
        if (f->pasos == 62) s = -1;
        f->pasos += s;
    }
}

void estado(Ficha f[], int n) {
    puts("+----------+------+");
    for (int i = 0; i < n; i++) printf("| %-8s | %4d |\n", f[i].color, f[i].pasos);
    puts("+----------+------+");
}

int main(void) {
    Ficha f[4] = {{"rojo", 0, 0}, {"azul", 28, 0}, {"amarillo", 14, 0}, {"verde", 42, 0}};
    char buf[50];
    int n, actual = 0, llego = 0;
    srand(time(NULL));
    do n = leerLinea("Cuantos participantes son? ", buf);
    while (n < 2 || n > 4);
    estado(f, n);
    while (!llego) {
        printf("\n== Jugador %d ==\n", actual + 1);
        do leerLinea("L para el dado: ", buf);
        while (buf[0] != 'l' && buf[0] != 'L');
        int d = lanzar();
        mover(&f[actual], d);
        printf("Obtuviste %d puntos\n", d);
        for (int i = 0; i < n; i++)
            if (i != actual && global(&f[i]) >= 0 && global(&f[i]) == global(&f[actual])) {
                f[i].pasos = 0;
                printf("Ficha de color %s eliminada, empieza de nuevo\n", f[i].color);
            }
        printf("@recreo %d %d %d\n", actual + 1, d, f[actual].pasos);
        estado(f, n);
        llego = f[actual].pasos == 62;
        if (d != 6) actual = (actual + 1) % n;
    }
    printf("\nLa partida la gana el jugador %d, color %s. Enhorabuena!\n", actual + 1, f[actual].color);
    return 0;
}
