#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <time.h>
#include <windows.h>
#define IZQ 5
#define DER 74
#define ARR 3
#define ABA 22

struct bola { int x; int y; int num; };
struct bola B[9], uno[9], dos[9];
int n1, n2, f1, f2, k;

void xy(int x, int y)
{
    COORD c;
    c.X = x;
    c.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}
void bolitas()
{
    int i;
    for (i = 8; i >= k; i--) {
        xy(B[i].x, B[i].y);
        printf("%d", B[i].num);
    }
}
void tablero()
{
    int i;
    system("cls");
    for (i = IZQ - 1; i <= DER + 1; i++) {
        xy(i, ARR - 1); printf("%c", 176);
        xy(i, ABA + 1); printf("%c", 176);
    }
    for (i = ARR; i <= ABA; i++) {
        xy(IZQ - 1, i); printf("%c", 176);
        xy(DER + 1, i); printf("%c", 176);
    }
    xy(IZQ, ARR); printf("%c%c", 219, 219);
    xy(39, ARR); printf("%c%c", 219, 219);
    xy(DER - 1, ARR); printf("%c%c", 219, 219);
    xy(IZQ, ABA); printf("%c%c", 219, 219);
    xy(39, ABA); printf("%c%c", 219, 219);
    xy(DER - 1, ABA); printf("%c%c", 219, 219);
    bolitas();
}
int main()
{
    int i, j, vx, vy, tecla, choques, metida, quien = 1;
    printf("\n   B O L A   9\n\n   Se dispara con las flechas, maximo 3 rebotes por tiro\n");
    printf("   Presione una tecla para empezar...");
    getch();
    srand(time(NULL));
    for (i = 0; i < 9; i++) {
        B[i].num = i + 1;
        B[i].x = IZQ + 2 + rand() % 66;
        B[i].y = ARR + 1 + rand() % 18;
        for (j = 0; j < i; j++) {
            if (B[i].x == B[j].x && B[i].y == B[j].y) {
                B[i].x = IZQ + 2 + rand() % 66;
                j = -1;
            }
        }
    }
    do {
        tablero();
        xy(4, 0); printf("Dispara el jugador %d la bola %d", quien, k + 1);
        xy(4, 1); printf("Jugador 1: %d bolas     Jugador 2: %d bolas", n1, n2);
        vx = 0;
        vy = 0;
        do {
            tecla = getch();
            if (tecla == 72) { vx = -1; vy = -1; }
            if (tecla == 80) { vx = 1; vy = 1; }
            if (tecla == 75) { vx = -1; vy = 1; }
            if (tecla == 77) { vx = 1; vy = -1; }
        } while (vx == 0);
        choques = 0;
        metida = 0;
        while (metida == 0) {
            if (B[k].x == IZQ && vx == -1) {
                vx = 1;
                choques++;
            }
            if (B[k].x == DER && vx == 1) {
                vx = -1;
                choques++;
            }
            if (B[k].y == ARR && vy == -1) {
                vy = 1;
                choques++;
            }
            if (B[k].y == ABA && vy == 1)
                vy = -1;
            if (choques >= 3) break;
            xy(B[k].x, B[k].y); printf(" ");
            B[k].x += vx;
            B[k].y += vy;
            bolitas();
            Sleep(30);
            if (B[k].y == ARR) {
                if (B[k].x <= IZQ + 1) metida = 1;
                if (B[k].x == 39 || B[k].x == 40) metida = 1;
                if (B[k].x >= DER - 1) metida = 1;
            }
            if (B[k].y == ABA) {
                if (B[k].x <= IZQ + 1) metida = 1;
                if (B[k].x == 39 || B[k].x == 40) metida = 1;
                if (B[k].x >= DER - 1) metida = 1;
            }
        }
        if (quien == 1 && metida == 1) { uno[n1] = B[k]; n1++; k++; }
        if (quien == 2 && metida == 1) { dos[n2] = B[k]; n2++; k++; }
        if (quien == 1 && metida == 0) f1++;
        if (quien == 2 && metida == 0) f2++;
        if (quien == 1) quien = 2;
        else quien = 1;
    } while (k < 9);
    system("cls");
    printf("REPORTE FINAL\n\n");
    printf("Jugador 1\n  entronadas....: %d\n  no entronadas.: %d\n", n1, f1);
    printf("Jugador 2\n  entronadas....: %d\n  no entronadas.: %d\n", n2, f2);
    if (n1 > n2) printf("\nEl jugador 1 es el ganador\n");
    else printf("\nEl jugador 2 es el ganador\n");
    getch();
    return 0;
}
