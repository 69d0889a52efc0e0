#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQUIERDA 75
#define DERECHA 77

class Pelota {
public:
    int x, y, valor;
    bool viva;
};
Pelota p[9], caja1[9], caja2[9];
int puntos1 = 0, puntos2 = 0;

void posicion(int x, int y) {
    COORD pos;
    pos.X = x;
    pos.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), pos);
}
void verPelotas() {
    for (int i = 8; i >= 0; i--) {
        if (p[i].viva == true) {
            posicion(p[i].x, p[i].y);
            printf("%d", p[i].valor);
        }
    }
}
void verMesa() {
    system("cls");
    printf("%c", 201);
    for (int i = 0; i < 68; i++) printf("%c", 205);
    printf("%c\n", 187);
    for (int j = 0; j < 18; j++) {
        printf("%c", 186);
        for (int i = 0; i < 68; i++) printf(" ");
        printf("%c\n", 186);
    }
    printf("%c", 200);
    for (int i = 0; i < 68; i++) printf("%c", 205);
    printf("%c\n", 188);
    posicion(1, 1); printf("%c", 219);
    posicion(34, 1); printf("%c", 219);
    posicion(68, 1); printf("%c", 219);
    posicion(1, 18); printf("%c", 219);
    posicion(34, 18); printf("%c", 219);
    posicion(68, 18); printf("%c", 219);
}
bool cayo(int x, int y) {
    if (x == 1 && (y == 1 || y == 18)) return true;
    if (x == 34 && (y == 1 || y == 18)) return true;
    if (x == 68 && (y == 1 || 18)) return true;
    return false;
}
bool mover(int n, int mx, int my) {
    int golpes = 0;
    for (;;) {
        if (p[n].x + mx > 68) { mx = -1; golpes = golpes + 1; }
        if (p[n].x + mx < 1) { mx = 1; golpes = golpes + 1; }
        if (p[n].y + my > 18) { my = -1; golpes = golpes + 1; }
        if (p[n].y + my < 1) { my = 1; golpes = golpes + 1; }
        if (golpes > 2) return false;
        posicion(p[n].x, p[n].y);
        printf(" ");
        p[n].x = p[n].x + mx;
        p[n].y = p[n].y + my;
        verPelotas();
        Sleep(45);
        if (cayo(p[n].x, p[n].y)) return true;
    }
}
int main() {
    srand(time(NULL));
    system("color 2F");
    for (int i = 0; i < 9; i++) {
        int igual;
        do {
            igual = 0;
            p[i].x = rand() % 64 + 3;
            p[i].y = rand() % 16 + 2;
            for (int j = 0; j < i; j++) if (p[j].x == p[i].x && p[j].y == p[i].y) igual = 1;
        } while (igual == 1);
        p[i].valor = i + 1;
        p[i].viva = true;
    }
    int n = 0, jugada = 1;
    while (n != 9) {
        verMesa();
        verPelotas();
        posicion(0, 21);
        if (jugada % 2 == 1) printf("Es el turno del JUGADOR 1\n");
        if (jugada % 2 == 0) printf("Es el turno del JUGADOR 2\n");
        printf("Debe meter la bola %d (use las flechitas)\n", n + 1);
        printf("Puntaje: %d a %d", puntos1, puntos2);
        int tecla = 0;
        while (tecla != ARRIBA && tecla != ABAJO && tecla != IZQUIERDA && tecla != DERECHA) tecla = getch();
        bool gol = false;
        if (tecla == ARRIBA) gol = mover(n, -1, -1);
        if (tecla == ABAJO) gol = mover(n, 1, 1);
        if (tecla == IZQUIERDA) gol = mover(n, -1, 1);
        if (tecla == DERECHA) gol = mover(n, 1, -1);
        if (gol == true) {
            p[n].viva = false;
            if (jugada % 2 == 1) { caja1[puntos1] = p[n]; puntos1++; }
            if (jugada % 2 == 0) { caja2[puntos2] = p[n]; puntos2++; }
            n++;
            posicion(30, 21);
            printf("BUEN TIRO!");
            Sleep(900);
        }
        jugada++;
    }
    system("cls");
    printf("JUGADOR 1  Entronadas: %d  No entronadas: %d\n", puntos1, 9 - puntos1);
    printf("JUGADOR 2  Entronadas: %d  No entronadas: %d\n", puntos2, 9 - puntos2);
    if (puntos1 > puntos2) printf("\n>>> GANA EL JUGADOR 1 <<<\n");
    if (puntos1 < puntos2) printf("\n>>> GANA EL JUGADOR 2 <<<\n");
    getch();
}
