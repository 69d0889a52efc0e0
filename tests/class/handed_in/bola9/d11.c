/* bola 9 para linux */
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

struct bola { int n, x, y; } m[9], bolsa[2][9];
int tot[2], prim;

int es_tronera(int x, int y) {
    return (y == 1 || y == 20) && (x <= 3 || x >= 68 || (x >= 34 && x <= 37));
}
void pantalla(int j, int reb) {
    printf("\033[H");
    for (int y = 1; y <= 20; y++) {
        for (int x = 1; x <= 70; x++) {
            int i = prim;
            while (i < 9 && (m[i].x != x || m[i].y != y)) i++;
            if (i < 9) printf("\033[33m%d\033[0m", m[i].n);
            else if (es_tronera(x, y)) printf("█");
            else if (y == 1 || y == 20) printf("═");
            else if (x == 1 || x == 70) printf("║");
            else printf(" ");
        }
        puts("");
    }
    printf("turno: P%d  bola: %d  rebotes: %d\nP1 %d | P2 %d\n", j + 1, prim + 1, reb, tot[0], tot[1]);
    fflush(stdout);
}
int main(void) {
    struct termios viejo, nuevo;
    tcgetattr(0, &viejo);
    nuevo = viejo;
    nuevo.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &nuevo);
    srand(time(NULL));
    for (int i = 0; i < 9; i++) {
    otra:
        m[i] = (struct bola){i + 1, 3 + rand() % 66, 3 + rand() % 16};
        for (int k = 0; k < i; k++)
            if (m[k].x == m[i].x && m[k].y == m[i].y) goto otra;
    }
    printf("\033[2J");
    time_t t = time(NULL);
    int j = 0;
    while (prim < 9 && time(NULL) - t < 180) {
        pantalla(j, 0);
        puts("flechas para tirar");
        int c = getchar();
        if (c == EOF) break;
        if (c != 27 || getchar() != '[') continue;
        c = getchar() - 'A';
        if (c < 0 || c > 3 || time(NULL) - t >= 180) continue;
        int DX[] = {1, -1, 1, -1}, DY[] = {-1, 1, 1, -1};
        int dx = DX[c], dy = DY[c], reb = 0;
        while (reb < 3) {
            int x = m[prim].x + dx, y = m[prim].y + dy;
            if (es_tronera(x, y)) {
                bolsa[j][tot[j]++] = m[prim++];
                break;
            }
            if (x == 1 || x == 70) { dx = -dx; reb++; }
            else if (y == 1 || y == 20) { dy = -dy; reb++; }
            else { m[prim].x = x; m[prim].y = y; }
            pantalla(j, reb);
            usleep(30000);
        }
        j ^= 1;
    }
    tcsetattr(0, TCSANOW, &viejo);
    printf("\033[2J\033[H%s\n", prim == 9 ? "mesa vacia" : "fin del tiempo");
    for (j = 0; j < 2; j++) printf("P%d: %d dentro, %d no entronadas\n", j + 1, tot[j], 9 - tot[j]);
    if (tot[0] == tot[1]) puts("empate");
    else printf("gana P%d\n", tot[0] > tot[1] ? 1 : 2);
    return 0;
}
