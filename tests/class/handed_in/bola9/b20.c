#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
int col[9], ren[9], arr1[9], arr2[9];
int faltan1 = 9, faltan2 = 9, b = 0;
char n1[30], n2[30];
int buchaca(int c, int r)
{
    if (r >= 2 && r <= 17) return 0;
    return c <= 3 || c >= 66 || (c >= 32 && c <= 37);
}
void tabla()
{
    int r, c, i, s;
    for (r = -1; r < 21; r++) {
        for (c = -1; c < 71; c++) {
            s = buchaca(c, r) ? 219 : ' ';
            if (c == -1 || c == 70) s = ':';
            if (r == -1 || r == 20) s = '=';
            for (i = 8; i >= b; i--) if (col[i] == c && ren[i] == r) s = '1' + i;
            printf("%c", s);
        }
        printf("\n");
    }
}
int main()
{
    int i, t, h, v, reb, quien = 1;
    time_t arranque;
    srand(time(NULL));
    printf("Dame el nombre 1: "); scanf("%29s", n1);
    printf("Dame el nombre 2: "); scanf("%29s", n2);
    for (i = 0; i < 9; i++) { col[i] = rand() % 62 + 4; ren[i] = rand() % 16 + 2; }
    time(&arranque);
    while (b < 9 && difftime(time(NULL), arranque) < 180) {
        tabla();
        printf("Vas %s, tirale a la %d con las flechitas (%.0f seg de 180)\n", quien == 1 ? n1 : n2, b + 1, difftime(time(NULL), arranque));
        t = 0;
        while (t != 72 && t != 80 && t != 75 && t != 77) t = getch();
        h = t == 72 || t == 77 ? 1 : -1;
        v = t == 80 || t == 77 ? 1 : -1;
        reb = 0;
        while (reb < 3 && !buchaca(col[b], ren[b])) {
            if (col[b] + h < 0 || col[b] + h > 69) { h = -h; reb++; }
            else if (ren[b] + v < 0 || ren[b] + v > 19) { v = -v; reb++; }
            else { col[b] += h; ren[b] += v; }
        }
        if (reb < 3) {
            printf("Entro la %d con %d rebotes!\n", ++b, reb);
            if (quien == 1) arr1[9 - faltan1--] = b;
            else arr2[9 - faltan2--] = b;
        } else printf("Fallaste, dio sus 3 rebotes\n");
        quien = quien == 1 ? 2 : 1;
    }
    printf("\n%s: entronadas %d, no entronadas %d\n", n1, 9 - faltan1, faltan1);
    printf("%s: entronadas %d, no entronadas %d\n", n2, 9 - faltan2, faltan2);
    if (faltan1 > faltan2) printf("GANO %s\n", n1);
    else if (faltan2 > faltan1) printf("GANO %s\n", n2);
    else printf("EMPATE\n");
    return 0;
}
