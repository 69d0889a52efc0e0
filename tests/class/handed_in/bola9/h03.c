#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <termios.h>
#include <sys/select.h>
#define IR(f,c) printf("\033[%d;%dH",(f)+2,(c)+1)

typedef struct { int id, f, c; } bola;
bola v[10], caja[2][9];
int n[2], sig = 1;

int tronera(int f, int c) {
    return (f <= 2 || f >= 19) && (c <= 3 || c >= 68 || (c >= 34 && c <= 37));
}
void celda(int f, int c) {
    int i;
    IR(f, c);
    for (i = sig; i <= 9; i++)
        if (v[i].f == f && v[i].c == c) { printf("\033[%dm%d\033[0m", i == sig ? 93 : 37, i); return; }
    if (f == 0 || f == 21 || c == 0 || c == 71) printf("\033[32m#\033[0m");
    else printf(tronera(f, c) ? "█" : " ");
}
int tecla(void) {
    fd_set s; struct timeval e = {0, 250000}; char a;
    FD_ZERO(&s); FD_SET(0, &s);
    if (select(1, &s, 0, 0, &e) < 1) return 0;
    if (read(0, &a, 1) < 1 || a != 27) return 0;
    read(0, &a, 1); read(0, &a, 1);
    return a;
}
int main(void) {
    struct termios antes, ahora;
    int i, f, c, j = 0, k, queda;
    time_t ini = time(0);
    tcgetattr(0, &antes); ahora = antes;
    ahora.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &ahora);
    srand(ini);
    for (i = 1; i <= 9; i++) {
        v[i].id = i; v[i].f = 3 + rand() % 16; v[i].c = 3 + rand() % 66;
        for (k = 1; k < i; k++) if (v[k].f == v[i].f && v[k].c == v[i].c) { i--; break; }
    }
    printf("\033[2J");
    for (f = 0; f <= 21; f++) for (c = 0; c <= 71; c++) celda(f, c);
    while (sig <= 9 && (queda = 180 - (time(0) - ini)) > 0) {
        int df, dc, reb = 0;
        bola *p = &v[sig];
        printf("\033[1;1H>> J%d  (%d)    %d:%02d    J1=%d J2=%d\033[K", j + 1, sig, queda / 60, queda % 60, n[0], n[1]);
        fflush(stdout);
        k = tecla();
        if (k < 'A' || k > 'D') continue;
        df = (k == 'A' || k == 'C') ? -1 : 1;
        dc = (k == 'B' || k == 'C') ? 1 : -1;
        while (1) {
            int pega = 0;
            if (p->f + df < 1 || p->f + df > 20) { df = -df; pega = 1; }
            if (p->c + dc < 1 || p->c + dc > 70) { dc = -dc; pega = 1; }
            reb += pega;
            if (reb == 3) break;
            f = p->f; c = p->c;
            p->f += df; p->c += dc;
            celda(f, c); celda(p->f, p->c);
            fflush(stdout); usleep(30000);
            if (tronera(p->f, p->c)) {
                caja[j][n[j]++] = *p; sig++;
                celda(p->f, p->c);
                break;
            }
        }
        j ^= 1;
    }
    printf("\033[2J\033[Hfin.\n      dentro  fuera\n");
    for (i = 0; i < 2; i++) printf("J%d    %4d   %4d\n", i + 1, n[i], 9 - n[i]);
    if (n[0] == n[1]) puts("empate"); else printf("gana J%d\n", n[0] > n[1] ? 1 : 2);
    tcsetattr(0, TCSANOW, &antes);
    return 0;
}
