/* Bola 9 con lista enlazada y recursividad.
   Los dos rivales se apuntan uno al otro, asi no necesito variable de turno. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>

typedef struct nodo { int n, x, y; struct nodo *sig; } Nodo;
typedef struct rival { const char *alias; Nodo caja[9]; int tope, vanos; struct rival *otro; } Rival;

time_t cierre;   /* 0 = sin reloj */

int buscar(Nodo *l, int x, int y) { return !l ? 0 : l->x == x && l->y == y ? l->n : buscar(l->sig, x, y); }
int agujero(int x, int y) { return (y == 0 || y == 21) && (x < 3 || x > 68 || (x > 33 && x < 38)); }
int vencido(void) { return cierre && time(NULL) >= cierre; }

Nodo *sembrar(int n, Nodo *resto)
{
    if (n == 0) return resto;
    int x = 2 + rand() % 68, y = 2 + rand() % 18;
    if (buscar(resto, x, y)) return sembrar(n, resto);
    Nodo *p = malloc(sizeof *p);
    *p = (Nodo){ n, x, y, resto };
    return sembrar(n - 1, p);
}

void tapete(Nodo *l, int y)
{
    if (y == 0) printf("\033[H\033[J");
    if (y == 22) return;
    printf(" %c ", y % 21 ? 'a' + y - 1 : ' ');   /* letras de fila como en ajedrez */
    for (int x = 0; x < 72; x++) {
        int n = buscar(l, x, y);
        if (agujero(x, y)) printf("█");
        else if (y % 21 == 0 || x % 71 == 0) printf("▒");
        else putchar(n ? '0' + n : ' ');
    }
    putchar('\n');
    tapete(l, y + 1);
}

/* puede rebotar 3 veces; en la siguiente banda se detiene */
int rodar(Nodo *b, int dx, int dy, int credito)
{
    int x = b->x + dx, y = b->y + dy;
    if (agujero(x, y)) return 1;
    if (y % 21 == 0) return credito && rodar(b, dx, -dy, credito - 1);
    if (x % 71 == 0) return credito && rodar(b, -dx, dy, credito - 1);
    b->x = x;
    b->y = y;
    tapete(b, 0);
    printf("   rebotes disponibles: %.*s\n", credito, "***");
    fflush(stdout);
    usleep(22000);
    return rodar(b, dx, dy, credito);
}

int flecha(void)
{
    int k = getch() == 224 ? getch() : 0;
    return k == 72 || k == 75 || k == 77 || k == 80 ? k : flecha();
}

void duelo(Nodo *l, Rival *r)
{
    tapete(l, 0);
    if (!l || vencido()) return;
    printf("   Empuja %s (lleva %d, su rival %d). Objetivo: la %d\n", r->alias, r->tope, r->otro->tope, l->n);
    fflush(stdout);
    int k = flecha();
    if (vencido()) return;
    if (rodar(l, k == 72 || k == 77 ? 1 : -1, k == 72 || k == 75 ? -1 : 1, 3)) {
        Nodo *resto = l->sig;
        r->caja[r->tope++] = *l;
        free(l);
        l = resto;
    } else r->vanos++;
    duelo(l, r->otro);
}

int main(void)
{
    static Rival a = { "Zorro" }, b = { "Buho" };
    int modo = 1;
    a.otro = &b;
    b.otro = &a;
    srand(time(NULL));
    printf("DUELO DE BOLA 9 (con flechas)\n 1) Hasta vaciar la mesa\n 2) Contra reloj, tres minutos\nModalidad: ");
    scanf("%d", &modo);
    if (modo == 2) cierre = time(NULL) + 180;
    duelo(sembrar(9, NULL), &a);
    printf("%s: entronadas = %d, no entronadas = %d\n", a.alias, a.tope, a.vanos);
    printf("%s: entronadas = %d, no entronadas = %d\n", b.alias, b.tope, b.vanos);
    if (a.tope == b.tope) puts("Tablas.");
    else printf("%s se lleva el duelo.\n", a.tope > b.tope ? a.alias : b.alias);
    return 0;
}
