#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <termios.h>
struct bola { int id, x, y; };
struct bola mesa[9], caja[2][9];
int llevo[2], actual;
int tronera(int x, int y) {
    return (y < 2 || y > 17) && (x < 3 || x > 66 || (x > 32 && x < 37));
}
void cuadro(void) {
    printf("\033[H");
    for (int y = -1; y <= 20; y++) {
        for (int x = -1; x <= 70; x++) {
            int i = actual;
            while (i < 9 && (mesa[i].x != x || mesa[i].y != y)) i++;
            if (i < 9) printf("\033[1;33m%d\033[0m", mesa[i].id);
            else if (y < 0 || y == 20) printf("─");
            else if (x < 0 || x == 70) printf("│");
            else printf(tronera(x, y) ? "█" : " ");
        }
        printf("\n");
    }
}
int main(void) {
    struct termios antes, ahora;
    tcgetattr(0, &antes); ahora = antes;
    ahora.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &ahora);
    srand(time(NULL));
    for (int i = 0; i < 9; i++) {
        mesa[i] = (struct bola){i + 1, rand() % 64 + 3, rand() % 16 + 2};
        for (int j = 0; j < i; j++) if (mesa[j].x == mesa[i].x) { i--; break; }
    }
    printf("\033[2J");
    time_t cero = time(NULL);
    for (int q = 0; actual < 9; q ^= 1) {
        cuadro();
        int s = 180 - (time(NULL) - cero), c;
        if (s <= 0) break;
        printf("[%d:%02d] marcador %d-%d. Tira el jugador %d (bola %d)\033[K\n", s / 60, s % 60, llevo[0], llevo[1], q + 1, actual + 1);
        do { c = getchar(); } while (c != '[' && c != EOF);
        c = getchar();
        if (c == EOF || time(NULL) - cero >= 180) break;
        /* izquierda y derecha salen subiendo o bajando al azar; arriba y abajo eligen lado al azar */
        int dx = rand() % 2 ? 1 : -1, dy = rand() % 2 ? 1 : -1, bandas = 0;
        if (c == 'A') dy = -1;
        if (c == 'B') dy = 1;
        if (c == 'C') dx = 1;
        if (c == 'D') dx = -1;
        struct bola *p = &mesa[actual];
        while (bandas < 3) {
            if (p->x + dx < 0 || p->x + dx > 69) dx = -dx;
            if (p->y + dy < 0 || p->y + dy > 19) dy = -dy;
            p->x += dx; p->y += dy;
            cuadro(); usleep(25000);
            if (tronera(p->x, p->y)) { caja[q][llevo[q]++] = *p; actual++; break; }
            if (p->x % 69 == 0 || p->y % 19 == 0) bandas++;
        }
    }
    tcsetattr(0, TCSANOW, &antes);
    printf("\nRegistro final\n");
    for (int q = 0; q < 2; q++) printf("Jugador %d: %d dentro, %d no entronadas\n", q + 1, llevo[q], 9 - llevo[q]);
    if (llevo[0] != llevo[1]) printf("Ganador: jugador %d\n", 1 + (llevo[1] > llevo[0]));
    else printf("Igualados, empate\n");
    return 0;
}
