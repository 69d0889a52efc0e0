// Practica 7 - billar - Nerea Etxeberria
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <time.h>

typedef struct { int x, y, de; } TBola;

int tecla(void) {
    struct termios a = {0}, b;
    tcgetattr(0, &a);
    b = a;
    b.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &b);
    int c = getchar();
    tcsetattr(0, TCSANOW, &a);
    if (c == EOF) exit(0);
    return c;
}

int enTronera(TBola b) {
    return (b.y == 0 || b.y == 19) && (b.x == 0 || b.x == 1 || b.x == 34 || b.x == 35 || b.x == 68 || b.x == 69);
}

void verMesa(TBola v[]) {
    for (int y = 0; y < 20; y++) {
        putchar('[');
        for (int x = 0; x < 70; x++) {
            int n = 0;
            for (int i = 8; i >= 0; i--)
                if (!v[i].de && v[i].x == x && v[i].y == y) n = i + 1;
            if (n) printf("%d", n);
            else fputs(enTronera((TBola){x, y, 0}) ? "█" : " ", stdout);
        }
        puts("]");
    }
}

int lanzar(int jug, int num, TBola b, int flecha) {
    const char *txt[] = {"arriba", "abajo", "derecha", "izquierda"};
    int dx = flecha % 2 == 0 ? 1 : -1, dy = (flecha == 1 || flecha == 2) ? 1 : -1;
    int x0 = b.x, y0 = b.y, botes = 0;
    do {
        int nx = b.x + dx, ny = b.y + dy;
        if (nx < 0 || nx > 69) { dx = -dx; botes++; }
        else if (ny < 0 || ny > 19) { dy = -dy; botes++; }
        else { b.x = nx; b.y = ny; }
    } while (botes != 3 && !enTronera(b));
    printf("@recreo %d %d %d %d %s %d %d %d\n", jug, num, x0, y0, txt[flecha], b.x, b.y, enTronera(b));
    return enTronera(b);
}

int main(void) {
    TBola v[9];
    int n = 0, jug = 1, tiros = 0, ac[3] = {0}, fa[3] = {0};
    srand(time(NULL));
    while (n < 9) {
        v[n] = (TBola){rand() % 68 + 1, rand() % 18 + 1, 0};
        int repe = 0;
        for (int i = 0; i < n; i++) repe |= v[i].x == v[n].x && v[i].y == v[n].y;
        if (!repe) n++;
    }
    for (n = 0; n < 9 && tiros < 300; tiros++, jug = 3 - jug) {
        int c;
        verMesa(v);
        printf("Jugador %d: pulsa una flecha para tirar la bola %d\n", jug, n + 1);
        fflush(stdout);
        do c = tecla() == 27 && tecla() == '[' ? tecla() : 0;
        while (c < 'A' || c > 'D');
        if (lanzar(jug, n + 1, v[n], c - 'A')) { v[n++].de = jug; ac[jug]++; }
        else fa[jug]++;
    }
    for (jug = 1; jug < 3; jug++) {
        printf("El jugador %d ha metido %d bolas (", jug, ac[jug]);
        for (n = 0; n < 9; n++) if (v[n].de == jug) printf(" %d", n + 1);
        printf(" ), no ha metido %d y ha fallado %d tiros.\n", 9 - ac[jug], fa[jug]);
    }
    if (ac[1] == ac[2]) puts("Habeis empatado.");
    else printf("Ha ganado el jugador %d.\n", ac[1] > ac[2] ? 1 : 2);
    return 0;
}
