#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <time.h>
#define META 62

typedef struct { const char *color; int entra; int paso; } jugador;

void mostrar(jugador *v, int n)
{
    printf("\033[2J\033[H");
    for (int i = 0; i < n; i++) {
        printf("%8s |", v[i].color);
        for (int k = 0; k <= META; k++) putchar(k == v[i].paso ? '*' : ' ');
        puts("|");
    }
}

int main(void)
{
    jugador v[] = {{"rojo", 1, 0}, {"azul", 29, 0}, {"amarillo", 15, 0}, {"verde", 43, 0}};
    char buf[40];
    int n = 0, i = 0, dado;
    srand(getpid() + time(NULL));
    puts("TURTLUDO\nPulse ENTER para empezar...");
    while (getchar() != '\n');
pedir:
    puts("Digite cuantos jugadores hay");
    fgets(buf, sizeof buf, stdin);
    if (sscanf(buf, "%d", &n) != 1 || n < 2 || n > 4) goto pedir;
    mostrar(v, n);
    while (1) {
        printf("Va el %s, digite l\n", v[i].color);
        if (fgets(buf, sizeof buf, stdin) == NULL) return 1;
        buf[strcspn(buf, "\r\n")] = 0;
        if (strcmp(buf, "l") != 0) continue;
        dado = rand() % 6 + 1;
        v[i].paso += dado;
        if (v[i].paso > META) v[i].paso -= 2 * (v[i].paso - META);
        for (int k = 0; k < n; k++) {
            if (k == i || v[k].paso == 0 || v[k].paso > 56 || v[i].paso > 56) continue;
            if ((v[k].paso + v[k].entra - v[i].paso - v[i].entra) % 56 == 0) v[k].paso = 0;
        }
        usleep(300000);
        mostrar(v, n);
        printf("Saco %d. @recreo %d %d %d\n", dado, i + 1, dado, v[i].paso);
        if (v[i].paso == META) break;
        if (dado < 6 && ++i == n) i = 0;
    }
    printf("El jugador %d (%s) es el campeon\n@recreo winner %d\n", i + 1, v[i].color, i + 1);
    return 0;
}
