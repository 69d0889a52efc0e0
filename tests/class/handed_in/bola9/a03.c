/* Bola 9 - version para Linux (gcc) */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <termios.h>

#define W 70
#define H 20
#define LIMITE 180

typedef struct { int id, f, c; } bola_t;
typedef struct { bola_t bolsa[9]; int total; int fallos; } jugador_t;

static struct termios original;

static void restaurar(void) { tcsetattr(0, TCSANOW, &original); }

static void modo_crudo(void)
{
    struct termios t;
    tcgetattr(0, &original);
    t = original;
    t.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &t);
    atexit(restaurar);
}

static int agujero(int f, int c)
{
    int esquina = (f < 2 || f >= H - 2) && (c < 2 || c >= W - 2);
    int centro = (f == 0 || f == H - 1) && c >= 33 && c <= 36;
    return esquina || centro;
}

static void pintar(bola_t *b, int primera, jugador_t *j, int turno, int seg)
{
    printf("\033[H\033[J+");
    for (int c = 0; c < W; c++) putchar('-');
    puts("+");
    for (int f = 0; f < H; f++) {
        putchar('|');
        for (int c = 0; c < W; c++) {
            int k = primera;
            while (k < 9 && (b[k].f != f || b[k].c != c)) k++;
            if (k == primera) printf("\033[1;33m%d\033[0m", b[k].id);
            else if (k < 9) printf("%d", b[k].id);
            else fputs(agujero(f, c) ? "█" : " ", stdout);
        }
        puts("|");
    }
    putchar('+');
    for (int c = 0; c < W; c++) putchar('-');
    printf("+\nA=%d B=%d | tira: jugador %c | bola: %d | %d:%02d\n",
           j[0].total, j[1].total, 'A' + turno, primera + 1, seg / 60, seg % 60);
    fflush(stdout);
}

static int flecha(void)
{
    int k;
    while ((k = getchar()) != EOF) {
        if (k == 27 && getchar() == '[') {
            k = getchar();
            if (k >= 'A' && k <= 'D') return k - 'A';
        }
    }
    return -1;
}

int main(void)
{
    /* arriba, abajo, derecha, izquierda */
    const int DF[4] = {-1, 1, -1, 1};
    const int DC[4] = {-1, 1, 1, -1};
    bola_t b[9];
    jugador_t j[2] = {0};
    char usada[H][W] = {{0}};
    int sig = 0, turno = 0;

    srand(time(NULL) ^ getpid());
    for (int i = 0; i < 9; i++) {
        do {
            b[i].f = rand() % H;
            b[i].c = rand() % W;
        } while (usada[b[i].f][b[i].c] || agujero(b[i].f, b[i].c));
        usada[b[i].f][b[i].c] = 1;
        b[i].id = i + 1;
    }
    modo_crudo();
    time_t fin = time(NULL) + LIMITE;

    while (sig < 9 && time(NULL) < fin) {
        int seg = fin - time(NULL);
        pintar(b, sig, j, turno, seg);
        int d = flecha();
        if (d < 0 || time(NULL) >= fin) break;
        int df = DF[d], dc = DC[d], reb = 0, dentro = 0;
        bola_t *p = &b[sig];
        while (!dentro) {
            int toca = 0;
            if (p->f + df < 0 || p->f + df >= H) { df = -df; toca = 1; }
            if (p->c + dc < 0 || p->c + dc >= W) { dc = -dc; toca = 1; }
            if (toca && ++reb > 3) break;   /* ya no le quedan rebotes */
            p->f += df;
            p->c += dc;
            pintar(b, sig, j, turno, seg);
            usleep(25000);
            dentro = agujero(p->f, p->c);
        }
        if (dentro) {
            j[turno].bolsa[j[turno].total++] = *p;
            sig++;
        } else {
            j[turno].fallos++;
        }
        turno ^= 1;
    }

    printf("\033[H\033[J%s\n\n", sig == 9 ? "Mesa limpia." : "Se acabó el tiempo.");
    for (int i = 0; i < 2; i++) {
        printf("Jugador %c -> entronadas: %d, no entronadas: %d, tiros fallados: %d\n",
               'A' + i, j[i].total, 9 - j[i].total, j[i].fallos);
    }
    if (j[0].total == j[1].total) puts("Resultado: empate");
    else printf("Ganador: jugador %c\n", j[0].total > j[1].total ? 'A' : 'B');
    return 0;
}
