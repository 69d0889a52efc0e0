#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>
#include <time.h>

struct bola { int x, y; } b[9];
int duenio[9], errados[3];

int tecla(void) {
    struct termios v, n;
    tcgetattr(0, &v);
    n = v;
    n.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &n);
    int c = getchar();
    tcsetattr(0, TCSANOW, &v);
    return c;
}
int buchaca(int x, int y) { return y % 19 == 0 && x % 34 < 2; }
void ver(int desde) {
    system("clear");
    for (int y = -1; y < 21; y++, puts(""))
        for (int x = -1; x < 71; x++) {
            int k = desde;
            while (k < 9 && (b[k].x != x || b[k].y != y)) k++;
            if (y == -1 || y == 20) printf("-");
            else if (x == -1 || x == 70) printf("|");
            else if (k < 9) printf("%d", k + 1);
            else printf(buchaca(x, y) ? "\u2588" : " ");
        }
}
int main() {
    char *dir[] = {"up", "down", "right", "left"};
    int vx[] = {1, -1, -1, 1}, vy[] = {-1, 1, -1, 1};
    int i, k, n = 0, j = 1, seg = 0, total[3] = {0};
    srand(time(NULL));
    for (i = 0; i < 9; i += (k == i)) {
        b[i].x = rand() % 68 + 1;
        b[i].y = rand() % 18 + 1;
        for (k = 0; k < i && (b[k].x != b[i].x || b[k].y != b[i].y); k++);
    }
    for (i = 0; i < 300 && n < 9; i++, j = j % 2 + 1) {
        ver(n);
        printf("Jugador %d: golpea la bola %d con las flechas\n", j, n + 1);
        time_t t = time(NULL);
        k = -1;
        while (k < 0 || k > 3)
            if (tecla() == 27 && tecla() == '[') k = tecla() - 'A';
        seg += time(NULL) - t;
        if (seg >= 180) break;
        if (time(NULL) - t > 20) k = rand() % 4;
        int x = b[n].x, y = b[n].y, dx = vx[k], dy = vy[k], bandas = 0;
        while (!buchaca(x, y)) {
            int fx = x + dx < 0 || x + dx >= 70, fy = y + dy < 0 || y + dy >= 20;
            bandas += fx || fy;
            if (bandas == 3) break;
            if (fx) dx *= -1;
            if (fy) dy *= -1;
            x += dx; y += dy;
        }
        printf("@recreo %d %d %d %d %s %d %d %d\n", j, n + 1, b[n].x, b[n].y, dir[k], x, y, buchaca(x, y));
        b[n].x = x; b[n].y = y;
        if (buchaca(x, y)) { duenio[n++] = j; total[j]++; } else errados[j]++;
        usleep(200000);
    }
    for (j = 1; j < 3; j++) {
        printf("Jugador %d, bolas:", j);
        for (i = 0; i < 9; i++) if (duenio[i] == j) printf(" %d", i + 1);
        printf(" | %d si, %d no, %d errados\n", total[j], 9 - total[j], errados[j]);
    }
    j = total[1] > total[2] ? 1 : 2;
    if (total[1] == total[2]) puts("Empate\n@recreo draw");
    else printf("Ganador: %d\n@recreo winner %d\n", j, j);
}
