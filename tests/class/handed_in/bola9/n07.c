/* Bola 9 hecho como maquina de estados (lo vimos en matematica discreta).
   El paño es un solo vector, asi que una diagonal es sumar un numero. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>

#define W 70
#define H 20

enum estado { ARMAR, APUNTAR, RODAR, RELEVO, ACTA, APAGADO };
typedef struct { int cifra, casilla; } Esfera;

static char pano[W * H];
static Esfera esfera[9], vitrina[2][9];
static int llenas[2], pifias[2], viva, mano, h, v, bandas;
static const char *bando[2] = { "SOL", "LUNA" };

static void foto(void)
{
    char copia[W * H];
    memcpy(copia, pano, sizeof copia);
    for (int i = 8; i >= viva; i--) copia[esfera[i].casilla] = '0' + esfera[i].cifra;
    printf("\033[H");
    for (int i = 0; i < W * H; i++) {
        if (copia[i] == 'O') fputs("█", stdout); else putchar(copia[i]);
        if (i % W == W - 1) putchar('\n');
    }
    printf("SOL  ");
    for (int i = 0; i < llenas[0]; i++) printf("(%d)", vitrina[0][i].cifra);
    printf("\nLUNA ");
    for (int i = 0; i < llenas[1]; i++) printf("(%d)", vitrina[1][i].cifra);
    printf("\n\033[K");
    if (viva < 9) printf(">> la mano es de %s, elige flecha", bando[mano]);
    fflush(stdout);
}

static enum estado armar(void)
{
    static const int boca[] = { 0, 1, 34, 35, 68, 69 };
    for (int i = 0; i < W * H; i++)
        pano[i] = (i < W || i >= W * (H - 1)) ? '~' : (i % W == 0 || i % W == W - 1) ? ':' : ' ';
    for (int i = 0; i < 6; i++) pano[boca[i]] = pano[W * (H - 1) + boca[i]] = 'O';
    for (int n = 0; n < 9;) {
        int c = rand() % (W * H), libre = pano[c] == ' ';
        for (int i = 0; i < n; i++) if (esfera[i].casilla == c) libre = 0;
        if (libre) { esfera[n] = (Esfera){ n + 1, c }; n++; }
    }
    printf("\033[2J");
    return APUNTAR;
}

static enum estado apuntar(void)
{
    foto();
    if (getch() != 224) return APUNTAR;
    int k = getch();
    if (k != 72 && k != 75 && k != 77 && k != 80) return APUNTAR;
    h = (k == 77 || k == 80) ? 1 : -1;
    v = (k == 72 || k == 77) ? -W : W;
    bandas = 0;
    for (int i = 0; i < W * H; i++) if (pano[i] == '.') pano[i] = ' ';  /* borro la estela vieja */
    return RODAR;
}

static enum estado rodar(void)
{
    int *p = &esfera[viva].casilla;
    switch (pano[*p + h + v]) {
    case 'O':
        vitrina[mano][llenas[mano]++] = esfera[viva++];
        return RELEVO;
    case '~': v = -v; bandas++; break;
    case ':': h = -h; bandas++; break;
    default:
        pano[*p] = '.';
        *p += h + v;
        foto();
        usleep(25000);
    }
    if (bandas < 3) return RODAR;
    pifias[mano]++;
    return RELEVO;
}

static enum estado relevo(void) { mano ^= 1; return viva < 9 ? APUNTAR : ACTA; }

static enum estado acta(void)
{
    foto();
    puts("\nACTA DE LA PARTIDA");
    for (int i = 0; i < 2; i++) printf("%-5s adentro: %d  afuera: %d\n", bando[i], llenas[i], pifias[i]);
    printf("La victoria es para %s\n", bando[llenas[1] > llenas[0]]);
    return APAGADO;
}

int main(void)
{
    enum estado (*paso[])(void) = { armar, apuntar, rodar, relevo, acta };
    srand(time(NULL));
    for (enum estado e = ARMAR; e != APAGADO; e = paso[e]());
    return 0;
}
