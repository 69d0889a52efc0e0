#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQ 75
#define DER 77

struct bola { int x; int y; int n; } B[9], G1[9], G2[9];
char nom1[40], nom2[40];
int g1, g2, t1, t2, act, rebotes, jug = 1;

void ver() {
  int x, y, i, s;
  system("clear");
  for (y = 0; y <= 21; y++) {
    for (x = 0; x <= 71; x++) {
      s = ' ';
      if (x == 0 || x == 71) s = 186;
      if (y == 0 || y == 21) s = 205;
      if (x == 0 && y == 0) s = 201;
      if (x == 71 && y == 0) s = 187;
      if (x == 0 && y == 21) s = 200;
      if (x == 71 && y == 21) s = 188;
      if ((y == 1 || y == 20) && ((x >= 1 && x <= 4) || (x >= 34 && x <= 37) || (x >= 67 && x <= 70))) s = 219;
      for (i = 8; i >= act; i--) if (B[i].x == x && B[i].y == y) s = 48 + B[i].n;
      putchar(s);
    }
    putchar('\n');
  }
  if (jug == 1) printf("Turno de: %s", nom1); else printf("Turno de: %s", nom2);
  printf("   marcador %d a %d\n", g1, g2);
  fflush(stdout);
}

int mover(int a, int b) {
  while (1) {
    if (B[act].x + a < 1 || B[act].x + a > 70) {
      a = -a;
      rebotes++;
      if (rebotes >= 3) return 0;
    }
    if (B[act].y + b < 1 || B[act].y + b > 20) {
      b = -b;
      rebotes++;
      if (rebotes >= 3) return 0;
    }
    B[act].x += a;
    B[act].y += b;
    ver();
    usleep(30000);
    if (B[act].y == 1 || B[act].y == 20)
      if (B[act].x <= 4 || B[act].x >= 67 || (B[act].x >= 34 && B[act].x <= 37)) {
        rebotes = 0;
        return 1;
      }
  }
}

int main() {
  int i, j, c, res;
  srand(time(NULL));
  printf("Ingrese jugador 1: "); scanf("%39s", nom1);
  printf("Ingrese jugador 2: "); scanf("%39s", nom2);
  for (i = 0; i < 9; i++) {
  denuevo:
    B[i].n = i + 1;
    B[i].x = 3 + rand() % 66;
    B[i].y = 3 + rand() % 16;
    for (j = 0; j < i; j++) if (B[j].x == B[i].x && B[j].y == B[i].y) goto denuevo;
  }
  while (act < 9) {
    ver();
    res = -1;
    c = getch();
    if (c == 224) {
      c = getch();
      if (c == ARRIBA) res = mover(1, -1);
      if (c == ABAJO) res = mover(-1, 1);
      if (c == IZQ) res = mover(-1, -1);
      if (c == DER) res = mover(1, 1);
    }
    if (res != -1) {
      if (jug == 1) {
        t1++;
        if (res == 1) { G1[g1] = B[act]; g1++; act++; }
        jug = 2;
      } else {
        t2++;
        if (res == 1) { G2[g2] = B[act]; g2++; act++; }
        jug = 1;
      }
    }
  }
  system("clear");
  printf("NOMBRE\tENTRONADAS\tNO ENTRONADAS\n");
  printf("%s\t%d\t\t%d\n", nom1, g1, t1 - g1);
  printf("%s\t%d\t\t%d\n", nom2, g2, t2 - g2);
  if (g1 > g2) printf("\nGanador: %s\n", nom1); else printf("\nGanador: %s\n", nom2);
  return 0;
}
