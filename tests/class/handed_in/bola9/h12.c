#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <conio.h>

struct b { int n, f, c; };
struct b bs[10], uno[10], dos[10];
char M[20][71];
char n1[40], n2[40];
int p1, p2, k = 1;

void limpiar()
{
    int f, c;
    for (f = 0; f < 20; f++)
        for (c = 0; c < 70; c++) {
            M[f][c] = ' ';
            if (c == 0 || c == 69) M[f][c] = 'I';
            if (f == 0 || f == 19) M[f][c] = (c < 4 || c > 65 || (c > 32 && c < 37)) ? '\xDB' : '-';
        }
}
void sacar()
{
    int i;
    for (i = 9; i >= k; i--) M[bs[i].f][bs[i].c] = i + '0';
    printf("\n");
    for (i = 0; i < 20; i++) printf("%s\n", M[i]);
    limpiar();
}
int main()
{
    int i, j, t, sf, sc, r, jugada = 1;
    time_t hora;
    srand((unsigned)time(NULL));
    printf("Como se llama el primero? "); scanf("%39s", n1);
    printf("Como se llama el segundo? "); scanf("%39s", n2);
    for (i = 1; i < 10; i++) {
        bs[i].n = i; bs[i].f = rand() % 18 + 1; bs[i].c = rand() % 68 + 1;
        for (j = 1; j < i; j++) if (bs[j].f == bs[i].f && bs[j].c == bs[i].c) { i--; break; }
    }
    limpiar(); sacar();
    hora = time(NULL);
otra:
    printf("Jugada %d. %s, pegale a la %d con una flecha (pasaron %d s) ", jugada, jugada % 2 ? n1 : n2, k, (int)(time(NULL) - hora));
    fflush(stdout);
    do t = getch(); while (t != 72 && t != 75 && t != 77 && t != 80);
    if (time(NULL) - hora >= 180) { printf("\nMuy tarde, ya fueron los 3 minutos\n"); goto final; }
    sf = -1; sc = -1;
    if (t == 80 || t == 77) sf = 1;
    if (t == 72 || t == 77) sc = 1;
    printf("\n");
    r = 0;
    while (r < 3) {
        char hay;
        if (bs[k].f + sf < 0 || bs[k].f + sf > 19) sf = -sf;
        if (bs[k].c + sc < 0 || bs[k].c + sc > 69) sc = -sc;
        bs[k].f += sf; bs[k].c += sc;
        hay = M[bs[k].f][bs[k].c];
        if (hay == '\xDB') {
            if (jugada % 2) { uno[p1] = bs[k]; p1++; printf("  ADENTRO! la %d es de %s\n", k, n1); }
            else { dos[p2] = bs[k]; p2++; printf("  ADENTRO! la %d es de %s\n", k, n2); }
            k++;
            break;
        }
        if (hay == '-' || hay == 'I') { r++; printf("  toc! rebote %d en fila %d columna %d\n", r, bs[k].f, bs[k].c); }
        else M[bs[k].f][bs[k].c] = sf == sc ? '\\' : '/';
    }
    sacar();
    jugada++;
    if (k < 10) goto otra;
final:
    printf("\n%s metio %d y no metio %d\n", n1, p1, 9 - p1);
    printf("%s metio %d y no metio %d\n", n2, p2, 9 - p2);
    if (p1 == p2) printf("Iguales, empate\n");
    else printf("Campeon: %s\n", p1 > p2 ? n1 : n2);
    return 0;
}
