/* Bola 9 para Linux. La bola deja una estela y una moneda decide quien abre. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <termios.h>

typedef struct { int num, x, y; } Bola;
typedef struct { Bola caja[9]; int n, fallos; } Jugador;
static Bola b[9];
static Jugador jug[2];
static char estela[20][70];
static int sig, quien;

static int tecla(void) {
    struct termios v, n;
    int c;
    tcgetattr(0, &v);
    n = v;
    n.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &n);
    c = getchar();
    tcsetattr(0, TCSANOW, &v);
    if (c == EOF) exit(0);
    return c;
}
static int tronera(int x, int y) {
    return y % 19 == 0 && (x < 3 || x > 66 || (x > 32 && x < 37));
}
static void banda(void) {
    int i;
    putchar('+');
    for (i = 0; i < 70; i++) putchar('-');
    puts("+");
}
static void pantalla(void) {
    char m[20][70];
    int x, y, i;
    memcpy(m, estela, sizeof m);
    for (i = 8; i >= sig; i--) m[b[i].y][b[i].x] = '0' + b[i].num;
    printf("\033[H");
    banda();
    for (y = 0; y < 20; y++) {
        putchar('|');
        for (x = 0; x < 70; x++)
            if (tronera(x, y)) printf("█"); else putchar(m[y][x]);
        puts("|");
    }
    banda();
    printf("Dispara el jugador %d con las flechas [bola %d]\033[K\n", quien + 1, sig + 1);
    fflush(stdout);
}
int main(void) {
    int i, j, c, dx, dy, r;
    time_t t;
    srand(time(NULL));
    for (i = 0; i < 9; i++) {
        b[i].num = i + 1;
otra:
        b[i].x = 1 + rand() % 68;
        b[i].y = 1 + rand() % 18;
        for (j = 0; j < i; j++) if (b[j].x == b[i].x && b[j].y == b[i].y) goto otra;
    }
    quien = rand() % 2;
    printf("Lanzando la moneda... salio %s, abre el jugador %d\nPulsa ENTER\n", quien ? "sello" : "cara", quien + 1);
    tecla();
    printf("\033[2J");
    t = time(NULL);
    while (sig < 9 && time(NULL) - t < 240) {
        Bola *p = &b[sig];
        memset(estela, ' ', sizeof estela);
        pantalla();
        if (tecla() != 27 || tecla() != '[') continue;
        c = tecla();
        if (c < 'A' || c > 'D') continue;
        dx = (c == 'A' || c == 'C') ? 1 : -1;
        dy = (c == 'B' || c == 'C') ? 1 : -1;
        for (r = 0; r < 3 && !tronera(p->x, p->y);) {
            if (p->x + dx < 0 || p->x + dx > 69) { dx = -dx; r++; }
            else if (p->y + dy < 0 || p->y + dy > 19) { dy = -dy; r++; }
            else {
                estela[p->y][p->x] = dx == dy ? '\\' : '/';
                p->x += dx;
                p->y += dy;
                pantalla();
                usleep(25000);
            }
        }
        if (tronera(p->x, p->y)) jug[quien].caja[jug[quien].n++] = b[sig++];
        else jug[quien].fallos++;
        quien = !quien;
    }
    printf("\033[2J\033[HRegistro final\n");
    for (i = 0; i < 2; i++) {
        printf("Jugador %d: %d entronadas, %d no entronadas. Bolas:", i + 1, jug[i].n, jug[i].fallos);
        for (j = 0; j < jug[i].n; j++) printf(" (%d)", jug[i].caja[j].num);
        puts("");
    }
    if (jug[0].n == jug[1].n) puts("Empate.");
    else printf("Gana el jugador %d.\n", jug[0].n > jug[1].n ? 1 : 2);
    return 0;
}
