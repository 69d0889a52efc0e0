#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <conio.h>

char fondo[22][80];
struct bola { int valor, f, c; };
bola todas[9], caja[2][9];
int puntos[2], perdidos[2], primera = 0;

void cargar() {
    FILE *a = fopen(".\\config\\MESA.TXT", "r");
    if (a == NULL) { puts("No se encuentra la mesa"); exit(1); }
    for (int i = 0; i < 22; i++) fgets(fondo[i], 80, a);
    fclose(a);
}
void ver(int j) {
    char copia[22][80];
    memcpy(copia, fondo, sizeof copia);
    for (int i = 8; i >= primera; i--) copia[todas[i].f][todas[i].c] = 48 + todas[i].valor;
    system("cls");
    for (int i = 0; i < 22; i++)
        for (char *p = copia[i]; *p; p++) putchar(*p == '#' ? 219 : *p);
    printf("Jugador %d | bola %d | flechas para tirar\n", j + 1, primera + 1);
}
void partida() {
    puntos[0] = puntos[1] = perdidos[0] = perdidos[1] = primera = 0;
    for (int i = 0; i < 9; i++) {
        todas[i].valor = i + 1; todas[i].f = rand() % 18 + 2; todas[i].c = rand() % 68 + 2;
        for (int k = 0; k < i; k++) if (todas[k].f == todas[i].f && todas[k].c == todas[i].c) { i--; break; }
    }
    long inicio = clock();
    for (int j = 0; primera < 9; j = 1 - j) {
        ver(j);
        int t;
        do t = _getch(); while (t != 72 && t != 80 && t != 75 && t != 77);
        if ((clock() - inicio) / 1000 >= 180) { puts("Tiempo agotado"); break; }
        int df = (t == 72 || t == 77) ? -1 : 1, dc = (t == 77 || t == 80) ? 1 : -1, r = 0;
        bola *b = &todas[primera];
        while (r < 3 && fondo[b->f][b->c] != '#') {
            bool v = fondo[b->f + df][b->c] == '-', h = fondo[b->f][b->c + dc] == '|';
            if (v) df = -df;
            if (h) dc = -dc;
            r += v || h;
            b->f += df; b->c += dc;
            ver(j);
            _sleep(10);
        }
        if (fondo[b->f][b->c] == '#') { caja[j][puntos[j]++] = *b; primera++; }
        else perdidos[j]++;
    }
    for (int j = 0; j < 2; j++) printf("Jugador %d: entronadas=%d no entronadas=%d\n", j + 1, puntos[j], perdidos[j]);
    puts(puntos[0] > puntos[1] ? "Gana jugador 1" : puntos[0] < puntos[1] ? "Gana jugador 2" : "Empate");
}
int main() {
    char r[30];
    srand(time(0));
    cargar();
    do {
        partida();
        printf("Otra partida? (si/no): ");
        scanf("%s", r);
    } while (!stricmp(r, "si"));
}
