// practica bola 9 (hecho en ubuntu)
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <termios.h>

int X[10], Y[10];
int primero[9], segundo[9];
int a = 0, b = 0, noa = 0, nob = 0;
int num = 1, turno = 1;

int mi_getch() {
    struct termios viejo, nuevo;
    int c;
    tcgetattr(0, &viejo);
    nuevo = viejo;
    nuevo.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &nuevo);
    c = getchar();
    tcsetattr(0, TCSANOW, &viejo);
    if (c == EOF) exit(0);
    return c;
}
void pantalla() {
    int i, j;
    printf("\033[H\033[J");
    printf("######################################################################\n");
    for (i = 1; i <= 18; i++) {
        printf("#");
        for (j = 1; j <= 68; j++) {
            if (num <= 1 && X[1] == j && Y[1] == i) printf("1");
            else if (num <= 2 && X[2] == j && Y[2] == i) printf("2");
            else if (num <= 3 && X[3] == j && Y[3] == i) printf("3");
            else if (num <= 4 && X[4] == j && Y[4] == i) printf("4");
            else if (num <= 5 && X[5] == j && Y[5] == i) printf("5");
            else if (num <= 6 && X[6] == j && Y[6] == i) printf("6");
            else if (num <= 7 && X[7] == j && Y[7] == i) printf("7");
            else if (num <= 8 && X[8] == j && Y[8] == i) printf("8");
            else if (num <= 9 && X[9] == j && Y[9] == i) printf("9");
            else if (i == 1 && j == 1) printf("█");
            else if (i == 1 && j == 35) printf("█");
            else if (i == 1 && j == 68) printf("█");
            else if (i == 18 && j == 1) printf("█");
            else if (i == 18 && j == 35) printf("█");
            else if (i == 18 && j == 68) printf("█");
            else printf(" ");
        }
        printf("#\n");
    }
    printf("######################################################################\n");
    printf("turno del jugador %d, bola %d\n", turno, num);
    printf("jugador 1 tiene %d y jugador 2 tiene %d\n", a, b);
    fflush(stdout);
}
int main() {
    int i, j, c, dir, rebote, adentro;
    srand(time(NULL));
    i = 1;
    while (i <= 9) {
        X[i] = rand() % 66 + 2;
        Y[i] = rand() % 16 + 2;
        c = 0;
        for (j = 1; j < i; j++) {
            if (X[i] == X[j] && Y[i] == Y[j]) c = 1;
        }
        if (c == 0) i++;
    }
    while (num <= 9) {
        pantalla();
        printf("presiona una flecha\n");
        // 1 = noreste  2 = sureste  3 = suroeste  4 = noroeste
        dir = 0;
        while (dir == 0) {
            if (mi_getch() == '[') {
                c = mi_getch();
                if (c == 'A') dir = 1;
                if (c == 'C') dir = 2;
                if (c == 'B') dir = 3;
                if (c == 'D') dir = 4;
            }
        }
        rebote = 0;
        adentro = 0;
        while (rebote < 3 && adentro == 0) {
            if (dir == 1) {
                if (Y[num] == 1) { dir = 2; rebote++; }
                else if (X[num] == 68) { dir = 4; rebote++; }
                else { X[num]++; Y[num]--; }
            } else if (dir == 2) {
                if (Y[num] == 18) { dir = 1; rebote++; }
                else if (X[num] == 68) { dir = 3; rebote++; }
                else { X[num]++; Y[num]++; }
            } else if (dir == 3) {
                if (Y[num] == 18) { dir = 4; rebote++; }
                else if (X[num] == 1) { dir = 2; rebote++; }
                else { X[num]--; Y[num]++; }
            } else {
                if (Y[num] == 1) { dir = 3; rebote++; }
                else if (X[num] == 1) { dir = 1; rebote++; }
                else { X[num]--; Y[num]--; }
            }
            pantalla();
            usleep(30000);
            if (X[num] == 1 && Y[num] == 1) adentro = 1;
            if (X[num] == 35 && Y[num] == 1) adentro = 1;
            if (X[num] == 68 && Y[num] == 1) adentro = 1;
            if (X[num] == 1 && Y[num] == 18) adentro = 1;
            if (X[num] == 35 && Y[num] == 18) adentro = 1;
            if (X[num] == 68 && Y[num] == 18) adentro = 1;
        }
        if (turno == 1) {
            if (adentro == 1) { primero[a] = num; a++; num++; }
            else noa++;
            turno = 2;
        } else {
            if (adentro == 1) { segundo[b] = num; b++; num++; }
            else nob++;
            turno = 1;
        }
    }
    printf("\033[H\033[J");
    printf("termino el juego\n");
    printf("jugador 1: metio %d, fallo %d\n", a, noa);
    printf("jugador 2: metio %d, fallo %d\n", b, nob);
    if (a > b) printf("el ganador es el jugador 1\n");
    else printf("el ganador es el jugador 2\n");
    return 0;
}
