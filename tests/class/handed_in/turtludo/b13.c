#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int px[4][64], py[4][64];
int pos[4];
char *color[4] = {"ROJO", "AZUL", "AMARILLO", "VERDE"};

void llenar() {
    int largo[14] = {3,6,6,2,6,6,2,6,6,2,6,5,1,6};
    int dx[14] = {0,1,0,1,0,1,0,-1,0,-1,0,-1,0,1};
    int dy[14] = {-1,0,-1,0,1,0,1,0,1,0,-1,0,-1,0};
    int i, k, c = 0;
    px[0][0] = -280;
    py[0][0] = 80;
    for (i = 0; i < 14; i++)
        for (k = 0; k < largo[i]; k++) {
            c++;
            px[0][c] = px[0][c-1] + 40*dx[i];
            py[0][c] = py[0][c-1] + 40*dy[i];
        }
    for (c = 0; c < 64; c++) {
        px[1][c] = -px[0][c]; py[1][c] = -py[0][c];
        px[2][c] = -py[0][c]; py[2][c] = px[0][c];
        px[3][c] = py[0][c];  py[3][c] = -px[0][c];
    }
}

int main() {
    int n = 0, t = 0, dado, k;
    char txt[50];
    srand(time(NULL));
    llenar();
    printf("TURTLUDO EN C\n\n");
    do {
        printf("Digite el numero de jugadores: ");
        if (scanf("%49s", txt) != 1) return 0;
        n = atoi(txt);
        if (n < 2 || n > 4) printf("Dato invalido\n");
    } while (n < 2 || n > 4);
    while (1) {
        do {
            printf("\nJugador %d %s, digite l: ", t+1, color[t]);
            if (scanf("%49s", txt) != 1) return 0;
        } while (txt[0] != 'l' && txt[0] != 'L');
        dado = rand() % 6 + 1;
        printf("Dado: %d\n", dado);
        pos[t] += dado;
        if (pos[t] > 63) {
            printf("Se paso y retrocede %d\n", pos[t] - 63);
            pos[t] = 126 - pos[t];
        }
        printf("%s queda en (%d,%d)\n", color[t], px[t][pos[t]], py[t][pos[t]]);
        for (k = 0; k < n; k++) {
            if (k != t && px[k][pos[k]] == px[t][pos[t]] && py[k][pos[k]] == py[t][pos[t]]) {
                pos[k] = 0;
                printf("%s es comido y vuelve a (%d,%d)\n", color[k], px[k][0], py[k][0]);
            }
        }
        if (pos[t] == 63) break;
        if (dado == 6) printf("Repite!\n");
        else t = (t + 1) % n;
    }
    printf("\nEL GANADOR ES EL JUGADOR %d\n", t+1);
    return 0;
}
