#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int pos[9][2];
int registro[2][9], total[2] = {0, 0};
int activa = 0;

int tronera(int x, int y) {
    int arribaAbajo = (y < 3 || y > 16);
    int esquina = (x < 4 || x > 65);
    int centro = (x > 32 && x < 37 && (y < 2 || y > 17));
    return (arribaAbajo && esquina) || centro;
}

void mostrar_mesa(int j) {
    int x, y, i, c;
    system("cls");
    printf("  Participante %d  -  bola %d  -  (%d a %d)\n", j + 1, activa + 1, total[0], total[1]);
    for (y = 0; y < 20; y++) {
        for (x = 0; x < 70; x++) {
            c = (x == 0 || y == 0 || x == 69 || y == 19) ? 177 : ' ';
            if (tronera(x, y)) c = 219;
            for (i = 8; i >= activa; i--)
                if (pos[i][0] == x && pos[i][1] == y) c = '1' + i;
            putchar(c);
        }
        putchar('\n');
    }
}

int main() {
    int i, j = 0, velx, vely, n;
    time_t inicio;
    srand(time(NULL));
    printf("UNIDAD 3 - BILLAR\nSe juega con las flechas durante 3 minutos.\n");
    system("pause");
    for (i = 0; i < 9; i++) {
        pos[i][0] = 5 + rand() % 60;
        pos[i][1] = 3 + rand() % 14;
        for (n = 0; n < i; n++)
            if (pos[n][0] == pos[i][0] && pos[n][1] == pos[i][1]) { i--; break; }
    }
    time(&inicio);
    do {
        mostrar_mesa(j);
        velx = vely = 0;
        while (velx == 0 && vely == 0) {
            switch (getch()) {
                case 72: vely = -1; break;
                case 80: vely = 1; break;
                case 75: velx = -1; break;
                case 77: velx = 1; break;
            }
        }
        n = 0;
        while (n < 3) {
            int *p = pos[activa];
            if (p[0] + velx < 1 || p[0] + velx > 68) { velx = -velx; n++; continue; }
            if (p[1] + vely < 1 || p[1] + vely > 18) { vely = -vely; n++; continue; }
            p[0] += velx;
            p[1] += vely;
            if (tronera(p[0], p[1])) {
                registro[j][total[j]++] = ++activa;
                break;
            }
            mostrar_mesa(j);
            Sleep(15);
        }
        j = 1 - j;
    } while (activa < 9 && time(NULL) - inicio < 180);
    printf("\nRegistro\n");
    for (i = 0; i < 2; i++)
        printf("Participante %d: entronadas %d, no entronadas %d\n", i + 1, total[i], 9 - total[i]);
    if (total[0] == total[1]) printf("No hay ganador (empate)\n");
    else printf("Ganador: participante %d\n", total[0] > total[1] ? 1 : 2);
    system("pause");
    return 0;
}
