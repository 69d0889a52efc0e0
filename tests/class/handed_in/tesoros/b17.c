#include <stdio.h>
#include <stdlib.h>
#include <time.h>
struct jug { char nom[40]; int pos, est, c[4], fue[51]; } g[2];
int lista[3][8];

void asignarPosicionElementos() {
  int i, k, rep;
  for (i = 0; i < 24; i++) {
    do {
      lista[i/8][i%8] = rand() % 49 + 2;
      rep = 0;
      for (k = 0; k < i; k++) if (lista[k/8][k%8] == lista[i/8][i%8]) rep = 1;
    } while (rep);
  }
}
int LanzarDado() { return (rand() % 6) + 1; }
int generarEstado() { return (rand() % 3) - 3; }
void mostrarElemento(int pos, int l[3][8]) {
  char t[3][10] = {"ARMAS", "VIVERES", "TESOROS"};
  for (int i = 0; i < 24; i++)
    if (l[i/8][i%8] == pos) printf("\tLA CASILLA TIENE %s\n", t[i/8]);
}
int recogerElemento(int est, int pos, int l[3][8]) {
  for (int i = 0; i < 24; i++)
    if (l[i/8][i%8] == pos && i/8 + 1 == -est) { l[i/8][i%8] = 0; return -est; }
  return 0;
}
float calcularRiqueza(int armas, int viveres, int tesoros) {
  return armas / 2.0 + 1 * 100 + 0.5 * viveres + tesoros;
}
int main() {
  int i, d, e;
  float r[2];
  char es[4][15] = {"", "FORTALEZA", "HAMBRE", "SUPER HEROE"};
  srand(time(0));
  for (i = 0; i < 2; i++) {
    printf("DIGITE EL NOMBRE %d: ", i + 1);
    scanf("%39s", g[i].nom);
    g[i].pos = 1;
  }
  asignarPosicionElementos();
  for (i = 0; g[!i].pos != 50; i = !i) {
    d = LanzarDado();
    g[i].est = generarEstado();
    printf("JUEGA %s\n\tDADO %d\n", g[i].nom, d);
    if (g[i].pos + d > 50) printf("\tNO SE MUEVE\n");
    else {
      g[i].pos += d;
      if (!g[!i].fue[g[i].pos]) {
        g[i].fue[g[i].pos] = 1;
        printf("\tAVANZA\n");
        mostrarElemento(g[i].pos, lista);
        e = recogerElemento(g[i].est, g[i].pos, lista);
        if (e) { g[i].c[e]++; printf("\tRECOGIDO\n"); }
      } else if (g[i].c[3] > 0) {
        g[i].c[3]--;
        printf("\tAVANZA Y BOTA UN TESORO\n");
      } else {
        g[i].pos = g[i].pos > 10 ? g[i].pos - 10 : 1;
        printf("\tRETROCEDE\n");
      }
    }
    printf("\tPOSICION %d ESTADO %s\n", g[i].pos, es[-g[i].est]);
  }
  for (i = 0; i < 2; i++) {
    r[i] = calcularRiqueza(g[i].c[1], g[i].c[2], g[i].c[3]);
    printf("%s: ARMAS %d VIVERES %d TESOROS %d RIQUEZA %.2f\n", g[i].nom, g[i].c[1], g[i].c[2], g[i].c[3], r[i]);
  }
  if (r[0] == r[1]) printf("EMPATE\n");
  else printf("GANO %s\n", g[r[1] > r[0]].nom);
  return 0;
}
