/*
 * Bola 9
 * Alumno: Rodrigo Tapia
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ANCHO = 70, ALTO = 20, BOLAS = 9 };
static const char *DIRECCION[8] = {"arriba", "derecha", "abajo", "izquierda", "up", "right", "down", "left"};
static int px[BOLAS + 1], py[BOLAS + 1];

static void leer(const char *aviso, char *s) {
    printf("%s", aviso);
    fflush(stdout);
    if (fgets(s, 64, stdin) == NULL) exit(0);
    s[strcspn(s, "\r\n")] = '\0';
    for (; *s; s++) *s = tolower((unsigned char)*s);
}

static int tronera(int x, int y) { return (y == 0 || y == ALTO - 1) && x % 34 <= 1; }

static void colocar(int n) {
    if (n > BOLAS) return;
    px[n] = rand() % (ANCHO - 2) + 1;
    py[n] = rand() % (ALTO - 2) + 1;
    for (int i = 1; i < n; i++)
        if (px[i] == px[n] && py[i] == py[n]) { colocar(n); return; }
    colocar(n + 1);
}

static int rodar(int *x, int *y, int dx, int dy, int rebotes) {
    if (tronera(*x, *y)) return 1;
    if (rebotes == 3) return 0;
    if (*x + dx < 0 || *x + dx == ANCHO) return rodar(x, y, -dx, dy, rebotes + 1);
    if (*y + dy < 0 || *y + dy == ALTO) return rodar(x, y, dx, -dy, rebotes + 1);
    *x += dx;
    *y += dy;
    return rodar(x, y, dx, dy, rebotes);
}

static void mesa(int menor) {
    for (int y = -1; y <= ALTO; y++) {
        for (int x = -1; x <= ANCHO; x++) {
            int b = menor;
            while (b <= BOLAS && (px[b] != x || py[b] != y)) b++;
            if (y < 0 || y == ALTO) putchar('-');
            else if (x < 0 || x == ANCHO) putchar('|');
            else if (b <= BOLAS) putchar('0' + b);
            else fputs(tronera(x, y) ? "█" : " ", stdout);
        }
        putchar('\n');
    }
}

static void partida(void) {
    char s[64], metidas[2][BOLAS + 1] = {"", ""};
    int n[2] = {0, 0}, fallos[2] = {0, 0}, b = 1, segundos = 0;
    colocar(1);
    for (int tiro = 0; tiro < 300 && b <= BOLAS; tiro++) {
        int j = tiro % 2, d = -1, x0 = px[b], y0 = py[b];
        time_t t = time(NULL);
        mesa(b);
        printf("Tiro %d. Jugador %d, bola %d.\n", tiro + 1, j + 1, b);
        while (d < 0) {
            leer("arriba, derecha, abajo o izquierda: ", s);
            for (int i = 0; i < 8; i++) if (!strcmp(s, DIRECCION[i])) d = i % 4;
        }
        t = time(NULL) - t;
        if (t > 20) { t = 20; d = rand() % 4; puts("Demasiado lento, tiro al azar."); }
        if ((segundos += t) >= 180) { puts("Tiempo agotado."); break; }
        int ok = rodar(&px[b], &py[b], d <= 1 ? 1 : -1, d % 3 ? 1 : -1, 0);
        printf("\n@recreo %d %d %d %d %s %d %d %d\n", j + 1, b, x0, y0, DIRECCION[d], px[b], py[b], ok);
        if (ok) metidas[j][n[j]++] = '0' + b++;
        else fallos[j]++;
    }
    printf("%-9s %-10s %-6s %-13s %s\n", "Jugador", "Bolas", "Total", "No entronadas", "Fallos");
    for (int j = 0; j < 2; j++) printf("%-9d %-10s %-6d %-13d %d\n", j + 1, metidas[j], n[j], BOLAS - n[j], fallos[j]);
    if (n[0] == n[1]) puts("Empate.\n@recreo empate");
    else printf("Ganador: jugador %d.\n@recreo ganador %d\n", 1 + (n[1] > n[0]), 1 + (n[1] > n[0]));
}

int main(void) {
    char s[64];
    srand((unsigned)time(NULL));
    leer("Desea ver las instrucciones? (Si/No): ", s);
    if (s[0] == 's')
        puts("La bola sale en diagonal y se detiene en el tercer rebote.\nGana el jugador que entrone mas bolas.");
    do {
        partida();
        leer("Revancha?\n 1. Si\n 2. No\n> ", s);
    } while (s[0] == '1' || s[0] == 's');
    return 0;
}
