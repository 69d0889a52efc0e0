#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#include <string.h>
#include <time.h>

int bola[9][2], lista[2][9], n[2], fallo[2];

int hueco(int x, int y)
{
    return (y == 0 || y == 19) && (x < 2 || x == 34 || x == 35 || x > 67);
}

void dibuja(int k)
{
    int x, y, i, c;
    for (y = -1; y <= 20; y++) {
        for (x = -1; x <= 70; x++) {
            c = y == -1 || y == 20 ? '-' : x == -1 || x == 70 ? '|' : ' ';
            for (i = 8; i >= k; i--)
                if (bola[i][0] == x && bola[i][1] == y) c = '1' + i;
            if (c == ' ' && hueco(x, y)) printf("█"); else printf("%c", c);
        }
        printf("\n");
    }
}

int main()
{
    const char *letras = "WDSA", *dirs[4] = {"up", "right", "down", "left"};
    char c, otra;
    int i, k, t, d, x, y, dx, dy, r, seg;
    srand(time(NULL));
    do {
        for (i = 0; i < 9; i++) {
            bola[i][0] = rand() % 68 + 1;
            bola[i][1] = rand() % 18 + 1;
            for (k = 0; k < i; k++)
                if (bola[k][0] == bola[i][0] && bola[k][1] == bola[i][1]) { i--; break; }
        }
        n[0] = n[1] = fallo[0] = fallo[1] = k = seg = 0;
        for (t = 0; k < 9 && t < 300; t++) {
            time_t t0 = time(NULL);
            dibuja(k);
            do {
                printf("Jugador %d, bola %d. W arriba, D derecha, S abajo, A izquierda: ", t % 2 + 1, k + 1);
                fflush(stdin);
                scanf(" %c", &c);
            } while (strchr(letras, toupper(c)) == NULL);
            d = strchr(letras, toupper(c)) - letras;
            seg += time(NULL) - t0;
            if (seg >= 180) break;
            if (time(NULL) - t0 > 20) { printf("Muy lento, tiro al azar\n"); d = rand() % 4; }
            dx = d < 2 ? 1 : -1;
            dy = d == 1 || d == 2 ? 1 : -1;
            x = bola[k][0]; y = bola[k][1];
            for (r = 0; r < 3 && !hueco(x, y);) {
                if (x + dx < 0 || x + dx > 69) { dx = -dx; r++; }
                else if (y + dy < 0 || y + dy > 19) { dy = -dy; r++; }
                else { x += dx; y += dy; }
            }
            printf("@recreo %d %d %d %d %s %d %d %d\n", t % 2 + 1, k + 1, bola[k][0], bola[k][1], dirs[d], x, y, hueco(x, y));
            bola[k][0] = x; bola[k][1] = y;
            if (hueco(x, y)) lista[t % 2][n[t % 2]++] = ++k; else fallo[t % 2]++;
        }
        for (t = 0; t < 2; t++) {
            printf("Jugador %d entrono %d [", t + 1, n[t]);
            for (i = 0; i < n[t]; i++) printf(" %d", lista[t][i]);
            printf(" ], no entrono %d, fallo %d tiros\n", 9 - n[t], fallo[t]);
        }
        if (n[0] > n[1]) printf("Gana el jugador 1\n@recreo winner 1\n");
        if (n[0] < n[1]) printf("Gana el jugador 2\n@recreo winner 2\n");
        if (n[0] == n[1]) printf("Empate\n@recreo draw\n");
        printf("Otra partida? (S/N): ");
        scanf(" %c", &otra);
    } while (otra == 'S' || otra == 's');
    return 0;
}
