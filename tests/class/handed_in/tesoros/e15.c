#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct col { int p[3][8]; };
struct jug { int n, pos, est, cant[4], vis[51]; };

struct col asignarPosicionElementos() {
  struct col c;
  int t[51] = {0}, i = 0, x;
  while (i < 24) {
    x = rand() % 49 + 2;
    if (t[x]++ == 0) { c.p[i / 8][i % 8] = x; i++; }
  }
  return c;
}
int LanzarDado() {
  return rand() % 6 + 1;
}
int generarEstado() {
  return rand() % 3 - 3;
}
void mostrarElemento(int pos, struct col *c) {
  int i, k;
  for (i = 0; i < 3; i++)
    for (k = 0; k < 8; k++)
      if (c->p[i][k] == pos)
        printf("hay %s. ", i == 0 ? "arma" : i == 1 ? "viveres" : "tesoro");
}
int recogerElemento(int est, int pos, struct col *c) {
  int k, f = -est - 1;
  for (k = 0; k < 8; k++)
    if (c->p[f][k] == pos) { c->p[f][k] = -1; return f + 1; }
  return 0;
}
void mostrarMensaje(struct jug j) {
  printf("queda en %d con estado %s\n", j.pos, j.est == -1 ? "fortaleza" : j.est == -2 ? "hambre" : "super-heroe");
}
float calcularRiqueza(int armas, int viveres, int tesoros) {
  return armas / 2.0 + 1 * 100 + 0.5 * viveres + tesoros;
}
int main() {
  struct jug j[2] = {{1, 1}, {2, 1}};
  struct col c;
  int t = 0, d, e, fin = 0;
  float x, y;
  srand(time(NULL));
  c = asignarPosicionElementos();
  printf("los dos salen de la casilla 1\n");
  while (!fin) {
    d = LanzarDado();
    j[t].est = generarEstado();
    printf("jugador %d saca %d. ", j[t].n, d);
    if (j[t].pos + d > 50) {
      printf("no avanza. ");
    } else if (j[1 - t].vis[j[t].pos + d] && j[t].cant[3] > 0) {
      j[t].pos += d;
      printf("usa un tesoro y avanza. ");
    } else if (j[1 - t].vis[j[t].pos + d]) {
      j[t].pos += d - 10;
      if (j[t].pos < 1) j[t].pos = 1;
      printf("retrocede. ");
    } else {
      j[t].pos += d;
      j[t].vis[j[t].pos] = 1;
      printf("avanza. ");
      mostrarElemento(j[t].pos, &c);
      e = recogerElemento(j[t].est, j[t].pos, &c);
      if (e) { j[t].cant[e]++; printf("lo recoge. "); }
    }
    mostrarMensaje(j[t]);
    if (j[t].pos == 50) fin = 1;
    t = 1 - t;
  }
  x = calcularRiqueza(j[0].cant[1], j[0].cant[2], j[0].cant[3]);
  y = calcularRiqueza(j[1].cant[1], j[1].cant[2], j[1].cant[3]);
  printf("jugador 1 riqueza %g\njugador 2 riqueza %g\n", x, y);
  if (x > y) printf("gana jugador 1\n");
  else if (y > x) printf("gana jugador 2\n");
  else printf("empate\n");
  return 0;
}
