#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

// columna y fila de cada paso del rojo
int CX[63] = {0,0,0,0,1,2,3,4,5,6,6,6,6,6,6,6,7,8,8,8,8,8,8,8,9,10,11,12,13,14,14,14,13,12,11,10,9,8,
              8,8,8,8,8,8,7,6,6,6,6,6,6,6,5,4,3,2,1,1,2,3,4,5,6};
int CY[63] = {5,6,7,8,8,8,8,8,8,8,9,10,11,12,13,14,14,14,13,12,11,10,9,8,8,8,8,8,8,8,7,6,6,6,6,6,6,6,
              5,4,3,2,1,0,0,0,1,2,3,4,5,6,6,6,6,6,6,7,7,7,7,7,7};
char *NOMBRE[5] = {"", "Rojo", "Azul", "Amarillo", "Verde"};
int TINTA[5] = {7, 12, 9, 14, 10};
int paso[5], cant;

void color(int c) { SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), c); }

int celda(int j, int p) {
    int x = CX[p], y = CY[p];
    switch (j) {
        case 2: return (14 - y) * 15 + (14 - x);
        case 3: return (14 - x) * 15 + y;
        case 4: return x * 15 + (14 - y);
    }
    return y * 15 + x;
}

void tablero() {
    int m[225] = {0}, j, p;
    for (j = 1; j <= 4; j++)
        for (p = 0; p < 63; p++) m[celda(j, p)] = -1;
    for (j = 1; j <= cant; j++) m[celda(j, paso[j])] = j;
    for (p = 0; p < 225; p++) {
        if (m[p] > 0) { color(TINTA[m[p]]); printf("(%d)", m[p]); color(7); }
        else printf(m[p] ? "[ ]" : "   ");
        if (p % 15 == 14) printf("\n");
    }
}

void jugar() {
    int j = 1, o, d, c;
    do {
        printf("Ingrese el numero de jugadores: ");
        if (scanf("%d", &cant) != 1) { scanf("%*s"); cant = 0; }
        if (cant < 2 || cant > 4) printf("ERROR: de 2 a 4\n");
    } while (cant < 2 || cant > 4);
    tablero();
    for (;;) {
        printf("Turno: %s. Pulse L\n", NOMBRE[j]);
        do c = getch(); while (c != 'l' && c != 'L');
        d = 1 + rand() % 6;
        system("cls");
        paso[j] += d;
        if (paso[j] > 62) paso[j] = 124 - paso[j];
        for (o = 1; o <= cant; o++)
            if (o != j && celda(o, paso[o]) == celda(j, paso[j])) {
                paso[o] = 0;
                printf("%s captura a %s\n", NOMBRE[j], NOMBRE[o]);
            }
        tablero();
        printf("Dado: %d\n", d);
        printf("@recreo %d %d %d\n", j, d, paso[j]);
        Sleep(150);
        if (paso[j] == 62) break;
        if (d != 6 && ++j > cant) j = 1;
    }
    color(TINTA[j]);
    printf("*** GANADOR: Jugador %d - %s ***\n", j, NOMBRE[j]);
    color(7);
    printf("@recreo ganador %d\n", j);
}

int main() {
    srand((unsigned)time(NULL));
    printf("=========== T U R T L U D O ===========\n");
    printf("INSTRUCCIONES\n 1. El jugador 1 (rojo) comienza.\n 2. Con un 6 repites.\n");
    printf(" 3. El ganador es quien cae exacto en la meta.\n\n");
    jugar();
    printf("Presione una tecla para salir...");
    getch();
    return 0;
}
