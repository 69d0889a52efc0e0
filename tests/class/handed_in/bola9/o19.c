/* ORBITA-9 :: billar espacial
   La mesa es UN solo vector de 1400 casillas; una diagonal es sumar +-70 +-1. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>

#define COL(p) ((p) % 70)
#define FIL(p) ((p) / 70)
#define REPETIR(i, n) for (int i = 0; i < (n); i++)

static const int bocas[] = {0, 33, 67, 1330, 1363, 1397};
static struct nave { const char *clave; char bodega[10]; } flota[] = {{"ALFA", ""}, {"OMEGA", ""}};
static int sonda[9], activa, ciclo;

static int agujero(int p)
{
    REPETIR(i, 6) if (p >= bocas[i] && p < bocas[i] + 3) return 1;
    return 0;
}

static int ocupante(int p, int hasta)
{
    for (int i = activa; i < hasta; i++) if (sonda[i] == p) return '1' + i;
    return 0;
}

static void radar(int energia)
{
    printf("\033[H/"); REPETIR(i, 70) putchar('='); puts("\\");
    REPETIR(p, 1400) {
        int c = ocupante(p, 9);
        if (COL(p) == 0) putchar('[');
        if (c) putchar(c); else fputs(agujero(p) ? "█" : " ", stdout);
        if (COL(p) < 69) continue;
        printf("] ");
        switch (FIL(p)) {
        case 1: printf("MANDO"); break;
        case 2: printf("%s", flota[ciclo & 1].clave); break;
        case 5: printf("ESCUDO"); break;
        case 6: REPETIR(i, energia) putchar('*'); break;
        case 9: printf("A:%d", (int)strlen(flota[0].bodega)); break;
        case 10: printf("O:%d", (int)strlen(flota[1].bodega)); break;
        }
        puts("\033[K");
    }
    putchar('\\'); REPETIR(i, 70) putchar('='); puts("/");
    puts("flechas = propulsores diagonales");
    fflush(stdout);
}

int main(void)
{
    static const signed char H[256] = {[72] = 1, [77] = 1, [80] = -1, [75] = -1};
    static const signed char V[256] = {[72] = -70, [77] = 70, [80] = 70, [75] = -70};
    srand((unsigned)time(NULL));
    REPETIR(i, 9) do sonda[i] = 70 * (2 + rand() % 16) + 2 + rand() % 66; while (ocupante(sonda[i], i));
    printf("\033[2J");
    for (; activa < 9; ciclo++) {
        int k, energia = 3, *p = sonda + activa;
        radar(energia);
        do k = getch() == 224 ? getch() & 255 : 0; while (!H[k]);
        int h = H[k], v = V[k];
        while (energia && !agujero(*p)) {
            if (COL(*p) == (h < 0 ? 0 : 69)) h = -h, energia--;
            else if (FIL(*p) == (v < 0 ? 0 : 19)) v = -v, energia--;
            else *p += h + v;
            radar(energia);
            usleep(22000);
        }
        if (agujero(*p)) {
            char *b = flota[ciclo & 1].bodega;
            b[strlen(b)] = '1' + activa++;
        }
    }
    puts("\033[2J\033[H== BITACORA DE LA MISION ==");
    REPETIR(i, 2) {
        int n = strlen(flota[i].bodega);
        printf("%-5s capturadas: %d  perdidas: %d  bodega [%s]\n", flota[i].clave, n, 9 - n, flota[i].bodega);
    }
    printf("Nave vencedora: %s\n", flota[strlen(flota[1].bodega) > 4].clave);
    return 0;
}
