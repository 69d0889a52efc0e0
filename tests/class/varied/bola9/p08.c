#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char nombres[4][12] = {"arriba", "derecha", "izquierda", "abajo"};
int movx[4] = {1, 1, -1, -1};
int movy[4] = {-1, 1, 1, -1};
int B[9][3]; // x, y, quien la metio

int esHueco(int x, int y)
{
  if (y != 0 && y != 19) return 0;
  switch (x) {
  case 0: case 1: case 34: case 35: case 68: case 69: return 1;
  }
  return 0;
}

int bolaEn(int x, int y, int hasta)
{
  for (int i = 0; i < hasta; i++)
    if (B[i][2] == 0 && B[i][0] == x && B[i][1] == y) return i + 1;
  return 0;
}

void mostrarMesa()
{
  for (int y = 0; y < 20; y++) {
    printf("%2d |", y);
    for (int x = 0; x < 70; x++) {
      if (bolaEn(x, y, 9)) printf("%d", bolaEn(x, y, 9));
      else printf("%s", esHueco(x, y) ? "█" : " ");
    }
    printf("|\n");
  }
}

int leerDireccion()
{
  char s[40];
  while (1) {
    printf("Direccion del tiro: ");
    if (scanf("%39s", s) != 1) exit(1);
    for (int i = 0; i < 4; i++)
      if (strcmp(s, nombres[i]) == 0) return i;
  }
}

int main()
{
  int i, b = 0, t, buenas[2] = {0, 0}, malas[2] = {0, 0};
  srand(time(NULL));
  for (i = 0; i < 9; i++)
    do {
      B[i][0] = 1 + rand() % 68;
      B[i][1] = 1 + rand() % 18;
    } while (bolaEn(B[i][0], B[i][1], i));

  for (t = 0; b < 9 && t < 300; t++) {
    mostrarMesa();
    printf("Turno del jugador %d\n", t % 2 + 1);
    int d = leerDireccion(), x = B[b][0], y = B[b][1], dx = movx[d], dy = movy[d], r = 0;
    while (r < 3 && !esHueco(x, y)) {
      if ((x == 0 && dx < 0) || (x == 69 && dx > 0)) { dx = -dx; r++; }
      else if ((y == 0 && dy < 0) || (y == 19 && dy > 0)) { dy = -dy; r++; }
      else { x += dx; y += dy; }
    }
    printf("\n@recreo %d %d %d %d %s %d %d %d\n", t % 2 + 1, b + 1, B[b][0], B[b][1], nombres[d], x, y, esHueco(x, y));
    B[b][0] = x;
    B[b][1] = y;
    if (esHueco(x, y)) { B[b++][2] = t % 2 + 1; buenas[t % 2]++; }
    else malas[t % 2]++;
  }
  for (t = 0; t < 2; t++) {
    printf("Jugador %d entrono:", t + 1);
    for (i = 0; i < 9; i++) if (B[i][2] == t + 1) printf(" %d", i + 1);
    printf(" | cantidad %d | no entronadas %d | fallos %d\n", buenas[t], 9 - buenas[t], malas[t]);
  }
  if (buenas[0] == buenas[1]) printf("@recreo empate\n");
  else {
    t = buenas[0] > buenas[1] ? 1 : 2;
    printf("El ganador es el jugador %d\n@recreo ganador %d\n", t, t);
  }
  return 0;
}
