#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <termios.h>

struct bola { int numero; int f; int c; };
struct bola lista[9];
struct bola del1[9], del2[9];
int n1 = 0, n2 = 0, no1 = 0, no2 = 0, primera = 0;

int troneras(int f, int c) {
    if (f == 0 || f == 19)
        if (c < 4 || c > 65 || (c > 31 && c < 38)) return 1;
    return 0;
}
void grafica() {
    int f, c, i, hay;
    system("clear");
    for (f = 0; f < 20; f++) {
        for (c = 0; c < 70; c++) {
            hay = 0;
            for (i = primera; i < 9 && !hay; i++)
                if (lista[i].f == f && lista[i].c == c) hay = lista[i].numero;
            if (hay) printf("%d", hay);
            else if (troneras(f, c)) printf("█");
            else if (f == 0 || f == 19) printf("-");
            else if (c == 0 || c == 69) printf("|");
            else printf(" ");
        }
        printf("\n");
    }
    printf("Bolas de jugador 1:");
    for (i = 0; i < n1; i++) printf(" (%d)", del1[i].numero);
    printf("\nBolas de jugador 2:");
    for (i = 0; i < n2; i++) printf(" (%d)", del2[i].numero);
    printf("\n");
}
int main() {
    struct termios viejo, nuevo;
    int i, j, t, turno = 1, df, dc, rebotes;
    time_t hora = time(NULL);
    srand(hora);
    for (i = 0; i < 9; i++) {
        lista[i].numero = i + 1; lista[i].f = 1 + rand() % 18; lista[i].c = 1 + rand() % 68;
        for (j = 0; j < i; j++) if (lista[j].f == lista[i].f && lista[j].c == lista[i].c) { i--; break; }
    }
    tcgetattr(0, &viejo); nuevo = viejo;
    nuevo.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &nuevo);
    while (primera < 9) {
        grafica();
        printf("Jugador %d aprieta una flechita (segundo %d de 180)\n", turno, (int)(time(NULL) - hora));
        t = getchar();
        if (t == EOF || time(NULL) - hora >= 180) break;
        if (t != 27 || getchar() != '[') continue;
        t = getchar();
        if (t < 'A' || t > 'D') continue;
        df = (t == 'A' || t == 'D') ? -1 : 1;
        dc = (t == 'A' || t == 'C') ? 1 : -1;
        rebotes = 0;
        while (rebotes < 3) {
            int f = lista[primera].f + df, c = lista[primera].c + dc;
            if (troneras(f, c)) break;
            if (f == 0 || f == 19) { df = -df; rebotes++; }
            else if (c == 0 || c == 69) { dc = -dc; rebotes++; }
            else { lista[primera].f = f; lista[primera].c = c; grafica(); usleep(30000); }
        }
        if (turno == 1) {
            if (rebotes < 3) del1[n1++] = lista[primera++]; else no1++;
            turno = 2;
        } else {
            if (rebotes < 3) del2[n2++] = lista[primera++]; else no2++;
            turno = 1;
        }
    }
    tcsetattr(0, TCSANOW, &viejo);
    printf("\nTermino el juego\nEl jugador 1 entrono %d bolas y fallo %d\nEl jugador 2 entrono %d bolas y fallo %d\n", n1, no1, n2, no2);
    if (n1 != n2) printf("Por lo tanto gana el jugador %d\n", n1 > n2 ? 1 : 2);
    else printf("Por lo tanto es empate\n");
    return 0;
}
