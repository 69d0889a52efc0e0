#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

#define MAXREB 3
#define SEGUNDOS 180

int pos[9][2];
int entronadas[2][9];
int puntos[2];

int tronera(int x, int y) {
    return (y == 1 || y == 18) && (x < 3 || x > 66 || x == 34 || x == 35);
}

void mostrarMesa(int n, int jug) {
    char m[20][71];
    int i, j;
    for (i = 0; i < 20; i++) {
        memset(m[i], (i == 0 || i == 19) ? '_' : ' ', 70);
        for (j = 1; j < 69; j++)
            if (tronera(j, i)) m[i][j] = (char)219;
        if (i > 0) m[i][0] = m[i][69] = '|';
        m[i][70] = '\0';
    }
    for (i = 8; i >= n; i--) m[pos[i][1]][pos[i][0]] = 49 + i;
    system("cls");
    for (i = 0; i < 20; i++) puts(m[i]);
    printf("Jugador %d -> bola %d (maximo %d rebotes)\n", jug + 1, n + 1, MAXREB);
}

void acomodar(void) {
    int i, j, ok;
    for (i = 0; i < 9; i++) {
        ok = 0;
        while (!ok) {
            pos[i][0] = rand() % 62 + 4;
            pos[i][1] = rand() % 14 + 3;
            ok = 1;
            for (j = 0; j < i; j++)
                if (memcmp(pos[i], pos[j], sizeof pos[i]) == 0) ok = 0;
        }
    }
}

int golpear(int n, int jug, int h, int v) {
    int rebote = 0;
    while (rebote < MAXREB) {
        if (pos[n][1] + v < 1 || pos[n][1] + v > 18)
            v = -v;
        if (pos[n][0] + h < 1 || pos[n][0] + h > 68) {
            h = -h;
            rebote++;
        }
        pos[n][0] += h;
        pos[n][1] += v;
        mostrarMesa(n, jug);
        Sleep(15);
        if (tronera(pos[n][0], pos[n][1])) return 1;
    }
    return 0;
}

void partida(void) {
    int n = 0, jug = 0, c, i;
    time_t t = time(NULL);
    puntos[0] = puntos[1] = 0;
    acomodar();
    while (n < 9 && time(NULL) - t < SEGUNDOS) {
        int h = 0, v = 0;
        mostrarMesa(n, jug);
        printf("Puntaje: %d a %d. Tiempo restante: %ld\n", puntos[0], puntos[1], (long)(SEGUNDOS - (time(NULL) - t)));
        while (h == 0) {
            c = getch();
            if (c == 72) { h = -1; v = -1; }
            if (c == 77) { h = 1; v = -1; }
            if (c == 80) { h = 1; v = 1; }
            if (c == 75) { h = -1; v = 1; }
        }
        if (time(NULL) - t >= SEGUNDOS) break;
        if (golpear(n, jug, h, v)) {
            entronadas[jug][puntos[jug]++] = ++n;
            printf("Adentro!\n");
            Sleep(600);
        }
        jug = (jug + 1) % 2;
    }
    printf("\nJuego terminado\n");
    for (i = 0; i < 2; i++)
        printf("Jugador %d: %d bolas entronadas y %d sin entronar\n", i + 1, puntos[i], 9 - puntos[i]);
    if (puntos[0] == puntos[1]) printf("Empataron\n");
    else printf("Gano el jugador %d\n", puntos[0] > puntos[1] ? 1 : 2);
}

int main(void) {
    char otra = 'n';
    srand(time(NULL));
    do {
        partida();
        printf("Otra partida? (s/n): ");
        if (scanf(" %c", &otra) != 1) break;
    } while (otra == 's' || otra == 'S');
    return 0;
}
