#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ctype.h>
#include "juego.h"
int main(void) {
  Jugador j[2] = {{.num = 1, .pos = 1}, {.num = 2, .pos = 1}};
  srand(time(NULL));
  int *c = asignarPosicionElementos();
  j[0].marca[1] = j[1].marca[1] = 1;
  for (int i = 1; i <= 50; i++) putchar("-avt"[c[i]]);
  putchar('\n');
  for (int k = 0; k < 1000 && j[0].pos != 50 && j[1].pos != 50; k++) {
    Jugador *a = j + k % 2, *b = j + (k + 1) % 2;
    int d = LanzarDado(), p = a->pos + d;
    printf("Jugador %d saca %d:", a->num, d);
    if (p > 50) { printf(" demasiado\n@recreo %d,%d,%d,,\n", a->num, d, a->pos); continue; }
    if (b->marca[p]) {
      char r = 'n';
      if (a->cuenta[3]) { printf("\nRenuncia a un tesoro? s/n\n"); scanf(" %c", &r); }
      if (tolower(r) == 's') a->cuenta[3]--;
      else p = p <= 10 ? 1 : p - 10;
    }
    printf(p > a->pos ? " avanza" : " retrocede");
    a->pos = p;
    a->estado = generarEstado();
    mostrarMensaje(a);
    mostrarElemento(p, c);
    int e = c[p], r = a->marca[p] || b->marca[p] ? 0 : recogerElemento(a->estado, p, c);
    a->cuenta[r]++;
    a->marca[p] = 1;
    printf("%s\n@recreo %d,%d,%d,%d,%d,%d\n", r ? " y lo toma" : "", a->num, d, p, a->estado, e, r);
  }
  double w[2];
  for (int i = 0; i < 2; i++) {
    w[i] = calcularRiqueza(j[i].cuenta[1], j[i].cuenta[2], j[i].cuenta[3]);
    printf("Riqueza del %d: %g\n", i + 1, w[i]);
  }
  if (w[0] == w[1]) puts("Tablas\n@recreo draw");
  else printf("Gana el %d\n@recreo winner %d\n", 1 + (w[0] < w[1]), 1 + (w[0] < w[1]));
  free(c);
}
