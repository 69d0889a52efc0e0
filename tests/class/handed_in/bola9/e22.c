/* Practica final - billar */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int bx[10], by[10], duenio[10];
int mias1[9], mias2[9], e1 = 0, e2 = 0, f1 = 0, f2 = 0;
char n1[40], n2[40];

void escribe(int x, int y, int letra) {
    COORD d;
    d.X = x + 3; d.Y = y + 3;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), d);
    printf("%c", letra);
}
int hoyo(int x, int y) {
    if (y == 0 || y == 19) return x < 3 || x > 66 || x == 34 || x == 35 || x == 36;
    if (y == 1 || y == 18) return x == 0 || x == 69;
    return 0;
}
void repinta() {
    int i;
    for (i = 9; i > 0; i--) if (duenio[i] == 0) escribe(bx[i], by[i], 48 + i);
}
int main() {
    int i, x, y, n, quien = 1, tecla, derecha, baja, rebotes, acabo = 0;
    time_t reloj;
    srand(time(NULL));
    printf("Quien juega primero? ");
    scanf("%39s", n1);
    printf("Quien juega segundo? ");
    scanf("%39s", n2);
    system("cls");
    for (x = 0; x < 70; x++)
        for (y = 0; y < 20; y++) {
            if (hoyo(x, y)) escribe(x, y, 219);
            else if (y == 0 || y == 19) escribe(x, y, '=');
            else if (x == 0 || x == 69) escribe(x, y, 'H');
        }
    i = 1;
    while (i < 10) {
        bx[i] = rand() % 64 + 3;
        by[i] = rand() % 16 + 2;
        for (n = 1; n < i; n++) if (bx[n] == bx[i] && by[n] == by[i]) break;
        if (n == i) i++;
    }
    repinta();
    reloj = time(NULL);
    for (n = 1; n <= 9 && !acabo; n++) {
        while (duenio[n] == 0) {
            if (time(NULL) - reloj >= 240) { acabo = 1; break; }
            escribe(0, -3, '>');
            printf(" %-15s dale a la %d     tiempo %3d de 240", quien == 1 ? n1 : n2, n, (int)(time(NULL) - reloj));
            escribe(0, -2, ' ');
            printf(" %s(%d)  %s(%d)", n1, e1, n2, e2);
            if (!kbhit()) { Sleep(60); continue; }
            tecla = getch();
            if (tecla != 72 && tecla != 80 && tecla != 75 && tecla != 77) continue;
            derecha = tecla == 77 || tecla == 80;
            baja = tecla == 80 || tecla == 75;
            rebotes = 0;
            while (rebotes < 3 && duenio[n] == 0) {
                x = derecha ? bx[n] + 1 : bx[n] - 1;
                y = baja ? by[n] + 1 : by[n] - 1;
                escribe(bx[n], by[n], ' ');
                if (hoyo(x, y)) duenio[n] = quien;
                else if (x == 0 || x == 69) { derecha = !derecha; rebotes++; }
                else if (y == 0 || y == 19) { baja = !baja; rebotes++; }
                else { bx[n] = x; by[n] = y; }
                repinta();
                Sleep(50);
            }
            if (quien == 1) { if (duenio[n]) mias1[e1++] = n; else f1++; quien = 2; }
            else { if (duenio[n]) mias2[e2++] = n; else f2++; quien = 1; }
        }
    }
    system("cls");
    printf(acabo ? "Tiempo agotado\n" : "Mesa limpia\n");
    printf("%s: %d entronadas, %d no entronadas (tiros fallados)\n", n1, e1, f1);
    printf("%s: %d entronadas, %d no entronadas (tiros fallados)\n", n2, e2, f2);
    if (e1 == e2) printf("Empate entre los dos\n");
    else printf("El que gana es %s\n", e1 > e2 ? n1 : n2);
    getch();
    return 0;
}
