/* ===========================================
   PROYECTO FINAL - JUEGO BOLA 9
   =========================================== */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

#define OX 1
#define OY 2
#define LIMITE 180

typedef struct { int id, x, y; } Bola;
typedef struct { char nombre[30]; Bola lista[9]; int total, tiros; } Jugador;

static Bola bolas[9];
static Jugador jug[2];

void cursor(int x, int y) {
    COORD c;
    c.X = (SHORT)x;
    c.Y = (SHORT)y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

void color(int c) { SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), c); }

/* las troneras son bloques de 3x2 */
int enTronera(int x, int y) {
    return (y < 2 || y > 17) && (x < 3 || x > 66 || (x >= 34 && x <= 36));
}

void verBolas(int primera) {
    int i;
    for (i = 8; i >= primera; i--) {
        color(i == primera ? 14 : 15);
        cursor(OX + bolas[i].x, OY + bolas[i].y);
        putchar('0' + bolas[i].id);
    }
    color(7);
}

void verMesa(void) {
    int x, y;
    color(2);
    for (y = -1; y <= 20; y++) {
        cursor(OX - 1, OY + y);
        for (x = -1; x <= 70; x++) {
            if (y < 0 || y > 19 || x < 0 || x > 69) putchar(176);
            else putchar(enTronera(x, y) ? 219 : ' ');
        }
    }
}

void repartir(void) {
    char usada[20][70] = {{0}};
    int i = 0;
    while (i < 9) {
        int x = rand() % 70, y = rand() % 20;
        if (usada[y][x] || enTronera(x, y)) continue;
        usada[y][x] = 1;
        bolas[i].id = i + 1;
        bolas[i].x = x;
        bolas[i].y = y;
        i++;
    }
}

int golpear(int n, int dx, int dy) {
    Bola *b = &bolas[n];
    int rebotes = 0;
    do {
        if (b->x + dx < 0 || b->x + dx > 69) { dx = -dx; rebotes++; }
        else if (b->y + dy < 0 || b->y + dy > 19) { dy = -dy; rebotes++; }
        else {
            cursor(OX + b->x, OY + b->y);
            putchar(' ');
            b->x += dx;
            b->y += dy;
            verBolas(n);
            Sleep(20);
            if (enTronera(b->x, b->y)) return 1;
        }
    } while (rebotes < 3);
    return 0;
}

void jugar(void) {
    int n = 0, t = 0, i, k;
    time_t inicio;
    memset(jug, 0, sizeof jug);
    system("cls");
    for (i = 0; i < 2; i++) {
        printf("Ingrese el nombre del jugador %d: ", i + 1);
        scanf("%29s", jug[i].nombre);
    }
    repartir();
    system("cls");
    inicio = time(NULL);
    while (n < 9 && time(NULL) - inicio < LIMITE) {
        verMesa();
        verBolas(n);
        cursor(0, 0);
        printf("TURNO: %-20s BOLA: %d", jug[t].nombre, n + 1);
        while (!kbhit() && time(NULL) - inicio < LIMITE) {
            cursor(55, 0);
            printf("TIEMPO: %3d", (int)(LIMITE - (time(NULL) - inicio)));
            Sleep(100);
        }
        if (!kbhit() || getch() != 224) continue;
        k = getch();
        if (k != 72 && k != 75 && k != 77 && k != 80) continue;
        jug[t].tiros++;
        if (golpear(n, (k == 77 || k == 80) ? 1 : -1, (k == 72 || k == 77) ? -1 : 1))
            jug[t].lista[jug[t].total++] = bolas[n++];
        t = (t + 1) % 2;
    }
    system("cls");
    printf("%s\n\n", n == 9 ? "MESA VACIA" : "SE ACABO EL TIEMPO");
    for (i = 0; i < 2; i++)
        printf("%s\n\tEntronadas: %d\n\tNo entronadas: %d\n", jug[i].nombre, jug[i].total, jug[i].tiros - jug[i].total);
    if (jug[0].total == jug[1].total) printf("\nEMPATE\n");
    else printf("\nGANADOR: %s\n", jug[jug[1].total > jug[0].total].nombre);
    printf("\nPulse una tecla para volver al menu");
    getch();
}

int main(void) {
    int op;
    srand((unsigned)time(NULL));
    do {
        system("cls");
        printf("BOLA 9\n\n1. Jugar\n2. Instrucciones\n3. Salir\n\nOpcion: ");
        op = getch();
        if (op == '1') jugar();
        if (op == '2') {
            printf("\n\nCada flecha lanza la bola en una diagonal. Tiene tres rebotes por turno.\n");
            getch();
        }
    } while (op != '3');
    return 0;
}
