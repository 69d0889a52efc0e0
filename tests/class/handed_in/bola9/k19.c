#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

typedef struct { int x, y; } Vec;
typedef struct { int nro; Vec pos; } Bola;
typedef struct { Bola guardadas[9]; int total, tiros; } Jugador;

static Bola bolas[9];
static Jugador js[2];

static int agujero(Vec p) {
    return p.y % 19 == 0 && (p.x < 3 || p.x > 66 || (p.x > 32 && p.x < 37));
}

static void refrescar(int desde, int j) {
    char linea[71];
    Vec p;
    int i;
    system("cls");
    printf(" BILLAR   turno: J%d   bola: %d   J1 %d - J2 %d\n", j + 1, desde + 1, js[0].total, js[1].total);
    memset(linea, '=', 70);
    linea[70] = 0;
    printf("[%s]\n", linea);
    for (p.y = 0; p.y < 20; p.y++) {
        for (p.x = 0; p.x < 70; p.x++) linea[p.x] = agujero(p) ? (char)219 : '.';
        for (i = 8; i >= desde; i--)
            if (bolas[i].pos.y == p.y) linea[bolas[i].pos.x] = 48 + bolas[i].nro;
        printf("[%s]\n", linea);
    }
    memset(linea, '=', 70);
    printf("[%s]\n", linea);
}

static Vec pedir(void) {
    const char teclas[] = "HMPKwdsa";
    const Vec dirs[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    int c, i;
    printf("Flechas o WASD para tirar");
    for (;;) {
        c = getch();
        for (i = 0; i < 8; i++)
            if (teclas[i] == c) return dirs[i % 4];
    }
}

static Vec rebotar(Vec v, int lateral) {
    if (lateral) v.x = -v.x;
    v.y = -v.y;
    return v;
}

int main(void) {
    int i, m, n = 0, j = 0;
    srand((unsigned)time(NULL));
    for (i = 0; i < 9; i += (m == i)) {
        bolas[i].nro = i + 1;
        bolas[i].pos.x = rand() % 68 + 1;
        bolas[i].pos.y = rand() % 18 + 1;
        for (m = 0; m < i; m++)
            if (bolas[m].pos.x == bolas[i].pos.x && bolas[m].pos.y == bolas[i].pos.y) break;
    }
    while (n < 9) {
        Vec v, *p = &bolas[n].pos;
        int rebotes = 0;
        refrescar(n, j);
        v = pedir();
        js[j].tiros++;
        do {
            int lado = p->x + v.x < 0 || p->x + v.x > 69;
            int banda = p->y + v.y < 0 || p->y + v.y > 19;
            if (lado || banda) {
                v = rebotar(v, lado);
                rebotes++;
            } else {
                p->x += v.x;
                p->y += v.y;
                refrescar(n, j);
                Sleep(30);
            }
        } while (rebotes < 3 && !agujero(*p));
        if (agujero(*p)) js[j].guardadas[js[j].total++] = bolas[n++];
        j = 1 - j;
    }
    system("cls");
    puts("== RESUMEN ==");
    for (i = 0; i < 2; i++)
        printf("J%d: entronadas=%d no entronadas=%d\n", i + 1, js[i].total, js[i].tiros - js[i].total);
    printf("Gana J%d\n", js[1].total > js[0].total ? 2 : 1);
    return 0;
}
