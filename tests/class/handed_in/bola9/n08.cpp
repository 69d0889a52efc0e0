// avance del billar, me falta la parte de los jugadores
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <unistd.h>

int X[9], Y[9];
int puntos1, puntos2;
int jugador = 1;

void gotoxy(int x, int y) { printf("%c[%d;%df", 0x1B, y, x); }

void cuadro() {
    for (int i = 2; i <= 71; i++) { gotoxy(i, 2); printf("%c", 196); }
    for (int i = 2; i <= 71; i++) { gotoxy(i, 21); printf("%c", 196); }
    for (int i = 2; i <= 21; i++) { gotoxy(2, i); printf("%c", 179); }
    for (int i = 2; i <= 21; i++) { gotoxy(71, i); printf("%c", 179); }
    gotoxy(2, 2); printf("%c%c", 219, 219);
    gotoxy(36, 2); printf("%c%c", 219, 219);
    gotoxy(70, 2); printf("%c%c", 219, 219);
    gotoxy(2, 21); printf("%c%c", 219, 219);
    gotoxy(36, 21); printf("%c%c", 219, 219);
    gotoxy(70, 21); printf("%c%c", 219, 219);
}

void bolas() {
    for (int i = 8; i >= 0; i--) { gotoxy(X[i], Y[i]); printf("%d", i + 1); }
    gotoxy(2, 23);
    fflush(stdout);
}

int tronera(int x, int y) {
    // FALTA
    return 0;
}

void ganador() {
    // FALTA comparar puntos1 y puntos2
}

int main() {
    srand(time(NULL));
    printf("\033[2J");
    for (int i = 0; i < 9; i++) {
        int rep = 1;
        while (rep == 1) {
            X[i] = 5 + rand() % 63;
            Y[i] = 4 + rand() % 16;
            rep = 0;
            for (int j = 0; j < i; j++) if (X[i] == X[j] && Y[i] == Y[j]) rep = 1;
        }
    }
    cuadro();
    gotoxy(2, 22); printf("Turno jugador %d    (flechas = tirar, x = salir)", jugador);
    bolas();
    while (1) {
        int c = getch();
        if (c == 'x') break;
        if (c != 224) continue;
        c = getch();
        int dx = 0, dy = 0;
        if (c == 72) { dx = 1; dy = -1; }
        if (c == 75) { dx = -1; dy = -1; }
        if (c == 80) { dx = -1; dy = 1; }
        if (c == 77) { dx = 1; dy = 1; }
        if (dx == 0) continue;
        int rebote = 0;
        while (rebote < 3) {
            if (Y[0] + dy == 2 || Y[0] + dy == 21) { dy = -dy; rebote++; continue; }
            if (X[0] + dx == 2 || X[0] + dx == 71) { dx = -dx; rebote++; continue; }
            gotoxy(X[0], Y[0]); printf(" ");
            X[0] += dx;
            Y[0] += dy;
            bolas();
            usleep(60000);
            //if (tronera(X[0], Y[0])) puntos1++;
        }
        // aqui va el cambio de turno
    }
    ganador();
    return 0;
}
