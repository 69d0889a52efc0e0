#include <stdio.h>
#include <stdlib.h>
#include "juego.h"
int *asignarPosicionElementos(void) {
  int *c = calloc(51, sizeof(int)), faltan = 24;
  while (faltan) {
    int p = 2 + rand() % 49;
    if (!c[p]) c[p] = faltan-- % 3 + 1;
  }
  return c;
}
int LanzarDado(void) { return 1 + rand() % 6; }
int generarEstado(void) { return -3 + rand() % 3; }
void mostrarElemento(int pos, int *c) {
  printf(" hay %s", c[pos] == 1 ? "armas" : c[pos] == 2 ? "viveres" : c[pos] == 3 ? "tesoros" : "polvo");
}
int recogerElemento(int estado, int pos, int *c) {
  if (c[pos] != -estado) return 0;
  c[pos] = 0;
  return -estado;
}
void mostrarMensaje(Jugador *j) { printf(" a la %d, estado %d,", j->pos, j->estado); }
double calcularRiqueza(int a, int v, int t) { return (a * 0.5 + 1) * 100 + v * 0.5 + t; }
