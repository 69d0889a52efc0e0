#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>

const int DURACION = 120;
struct Ficha { int x, y; bool viva; } f[10];
Ficha cajon[3][9];
int puntos[3], errados[3], jug = 1;
time_t reloj;

void en(int x, int y, char c) { printf("\033[%d;%dH%c", y + 2, x + 1, c); }
bool agujero(int x, int y) { return y % 19 == 0 && x % 33 < 4; }
int restante() { return DURACION - (time(NULL) - reloj); }

void fichas() {
    for (int n = 9; n > 0; n--)
        if (f[n].viva) en(f[n].x, f[n].y, '0' + n);
    fflush(stdout);
}
void tablero(int n) {
    printf("\033[2J\033[1;1HBOLA 9 (partida a 2 minutos)");
    for (int y = 0; y < 20; y++)
        for (int x = 0; x < 70; x++) {
            if (agujero(x, y)) en(x, y, (char)219);
            else if (y % 19 == 0) en(x, y, (char)196);
            else if (x % 69 == 0) en(x, y, (char)179);
        }
    printf("\033[23;1HJuega: jugador %d   Bola: %d   Marcador %d a %d", jug, n, puntos[1], puntos[2]);
    fichas();
}
// devuelve false si se termina el tiempo
bool jugarBola(int n) {
    reloj = time(NULL);
    while (f[n].viva) {
        tablero(n);
        do {
            if (restante() <= 0) return false;
            printf("\033[1;55HTiempo %02d:%02d", restante() / 60, restante() % 60);
            fflush(stdout);
            Sleep(80);
        } while (!kbhit());
        if (getch() != 224) continue;
        int k = getch();
        int sx = (k == 75 || k == 72) ? -1 : 1, sy = (k == 72 || k == 77) ? -1 : 1;
        int quedan = 3;
        while (quedan && f[n].viva) {
            int x = f[n].x + sx, y = f[n].y + sy;
            if (agujero(x, y)) f[n].viva = false;
            else if (y % 19 == 0) sy = -sy, quedan--;
            else if (x % 69 == 0) sx = -sx, quedan--;
            else {
                en(f[n].x, f[n].y, ' ');
                f[n].x = x; f[n].y = y;
                fichas();
                Sleep(30);
            }
        }
        if (f[n].viva) errados[jug]++;
        else cajon[jug][puntos[jug]++] = f[n];
        jug = jug % 2 + 1;
    }
    return true;
}
int main() {
    srand(time(NULL));
    int corrimiento = rand() % 9;
    for (int n = 1; n <= 9; n++) f[n] = {2 + rand() % 66, 1 + (n * 4 + corrimiento) % 9 * 2 + rand() % 2, true};
    for (int n = 1; n <= 9 && jugarBola(n); n++);
    printf("\033[2J\033[1;1H*** RESULTADOS ***\n");
    for (int j = 1; j < 3; j++) printf("Jugador %d: entronadas %d, no entronadas %d\n", j, puntos[j], errados[j]);
    if (puntos[1] != puntos[2]) printf("Ganador: jugador %d\n", puntos[1] > puntos[2] ? 1 : 2);
    else printf("Empate\n");
}
