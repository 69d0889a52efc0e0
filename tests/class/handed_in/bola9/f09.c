/* Laboratorio: billar en terminal (Linux) */
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

struct bola { int num, f, c; struct bola *sig; };
struct bola *primera = NULL;
struct bola metidas[2][9];
int tam[2];

int tronera(int f, int c) {
    return (f <= 1 || f >= 18) && (c <= 2 || c >= 67 || c == 34 || c == 35);
}
struct bola *buscar(int f, int c) {
    struct bola *p = primera;
    while (p && (p->f != f || p->c != c)) p = p->sig;
    return p;
}
void cuadro(int j, int reb, long seg) {
    printf("\033[H\033[J");
    for (int f = 0; f < 20; f++) {
        for (int c = 0; c < 70; c++) {
            struct bola *p = buscar(f, c);
            if (p) printf("\033[%dm%d\033[0m", p == primera ? 93 : 37, p->num);
            else if (tronera(f, c)) printf("█");
            else if (f == 0 || f == 19) putchar('-');
            else putchar(c == 0 || c == 69 ? '|' : ' ');
        }
        if (f == 2) printf(" tira P%d", j + 1);
        if (f == 4) printf(" reb %d/3", reb);
        if (f == 6) printf(" %ld s", seg);
        if (f == 8 || f == 9) printf(" P%d: %d", f - 7, tam[f - 8]);
        putchar('\n');
    }
    puts("flechas: disparar la bola amarilla");
    fflush(stdout);
}
int main(void) {
    struct termios antes, ahora;
    int j = 0;
    srand(time(NULL) ^ getpid());
    for (int n = 9; n >= 1; n--) {
        struct bola *b = malloc(sizeof *b);
        do { b->f = 2 + rand() % 16; b->c = 1 + rand() % 68; } while (buscar(b->f, b->c));
        b->num = n; b->sig = primera; primera = b;
    }
    tcgetattr(0, &antes);
    ahora = antes;
    ahora.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &ahora);
    time_t fin = time(NULL) + 180;
    while (primera && time(NULL) < fin) {
        static const int DF[] = {-1, 1, -1, 1}, DC[] = {-1, 1, 1, -1};
        cuadro(j, 0, fin - time(NULL));
        int k = getchar();
        if (k == EOF) break;
        if (k != 27 || getchar() != '[') continue;
        k = getchar() - 'A';
        if (k < 0 || k > 3 || time(NULL) >= fin) continue;
        int df = DF[k], dc = DC[k], reb = 0;
        struct bola *b = primera;
        while (reb < 3 && !tronera(b->f, b->c)) {
            if (b->f + df < 1 || b->f + df > 18) { df = -df; reb++; }
            else if (b->c + dc < 1 || b->c + dc > 68) { dc = -dc; reb++; }
            else { b->f += df; b->c += dc; }
            cuadro(j, reb, fin - time(NULL));
            usleep(25000);
        }
        if (tronera(b->f, b->c)) {
            metidas[j][tam[j]++] = *b;
            primera = b->sig;
            free(b);
        }
        j = 1 - j;
    }
    tcsetattr(0, TCSANOW, &antes);
    for (j = 0; j < 2; j++) printf("P%d  entronadas=%d  no entronadas=%d\n", j + 1, tam[j], 9 - tam[j]);
    if (tam[0] == tam[1]) puts("empate");
    else printf("ganador: P%d\n", tam[0] > tam[1] ? 1 : 2);
    return 0;
}
