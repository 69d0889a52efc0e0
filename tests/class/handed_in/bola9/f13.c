#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int datos[9][2];
int jugadorA[9], jugadorB[9], a, b;
int indice, lanzamientos;
time_t horaInicio;

int hoyo(int f, int c) {
    if (f == 0 || f == 19)
        if (c < 4 || c > 65 || (c > 32 && c < 37)) return 1;
    return 0;
}
void repartir() {
    int k;
    srand(horaInicio);
    for (k = 0; k < 9; k++) {
        datos[k][0] = rand() % 16 + 2;
        datos[k][1] = rand() % 64 + 3;
    }
}
void mesa() {
    int f, c, k;
    COORD cero = {0, 0};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), cero);
    for (f = 0; f < 20; f++) {
        for (c = 0; c < 70; c++) {
            for (k = indice; k < 9; k++)
                if (datos[k][0] == f && datos[k][1] == c) break;
            if (k < 9) printf("%d", k + 1);
            else if (hoyo(f, c)) printf("%c", 219);
            else if (f == 0 || f == 19) printf("_");
            else if (c == 0 || c == 69) printf("|");
            else printf(" ");
        }
        printf("\n");
    }
    printf("Lanza el jugador %d - bola %d - aciertos %d y %d - %3.0f seg.\n", lanzamientos % 2 + 1, indice + 1, a, b, difftime(time(NULL), horaInicio));
}
int lanzar(int df, int dc) {
    int *p = datos[indice], rebote = 0;
    while (rebote < 3) {
        if (hoyo(p[0] + df, p[1] + dc)) return 1;
        if (p[0] + df == 0) { df = 1; rebote++; }
        else if (p[0] + df == 19) { df = -1; }
        else if (p[1] + dc == 0) { dc = 1; rebote++; }
        else if (p[1] + dc == 69) { dc = -1; rebote++; }
        else {
            p[0] += df;
            p[1] += dc;
            mesa();
            Sleep(25);
        }
    }
    return 0;
}
int main() {
    int t, r;
    repartir();
    printf("TRABAJO FINAL: BILLAR\nTiene 3 minutos. Lance con las flechas.\nToque una tecla...");
    getch();
    system("cls");
    horaInicio = time(NULL);
    do {
        mesa();
        t = getch();
        if (t != 224) continue;
        t = getch();
        if (time(NULL) - horaInicio >= 180) break;
        r = -1;
        if (t == 72) r = lanzar(-1, -1);
        if (t == 77) r = lanzar(-1, 1);
        if (t == 80) r = lanzar(1, 1);
        if (t == 75) r = lanzar(1, -1);
        if (r == 1 && lanzamientos % 2 == 0) jugadorA[a++] = ++indice;
        if (r == 1 && lanzamientos % 2 == 1) jugadorB[b++] = ++indice;
        if (r >= 0) lanzamientos++;
    } while (indice < 9 && time(NULL) - horaInicio < 180);
    printf("\n           Entronadas  No entronadas\nJugador 1  %6d %12d\nJugador 2  %6d %12d\n", a, 9 - a, b, 9 - b);
    if (a > b) printf("Vencedor: jugador 1\n");
    if (b > a) printf("Vencedor: jugador 2\n");
    if (a == b) printf("Empatados\n");
    return 0;
}
