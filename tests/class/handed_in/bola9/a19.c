#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int X[9], Y[9], A[9], B[9];
int na = 0, nb = 0, n = 0;

int hueco(int x, int y)
{
  if (y != 0 && y != 19) return 0;
  if (x <= 4 || x >= 65) return 1;
  if (x >= 32 && x <= 37) return 1;
  return 0;
}

void pantalla(int turno)
{
  int x, y, k, c;
  system("cls");
  printf("turno: jugador %d   bola: %d   j1: %d   j2: %d\n", turno, n + 1, na, nb);
  for (y = 0; y < 20; y++) {
    for (x = 0; x < 70; x++) {
      c = ' ';
      if (x == 0 || x == 69 || y == 0 || y == 19) c = '+';
      if (hueco(x, y)) c = 219;
      for (k = 8; k >= n; k--)
        if (X[k] == x && Y[k] == y) c = '1' + k;
      putchar(c);
    }
    putchar('\n');
  }
}

int main()
{
  int i, k, t, dx, dy, reb, entra, turno = 1;
  time_t inicio;

  srand(time(NULL));
  i = 0;
  while (i < 9) {
    X[i] = rand() % 68 + 1;
    Y[i] = rand() % 18 + 1;
    t = 1;
    for (k = 0; k < i; k++)
      if (X[k] == X[i] && Y[k] == Y[i]) t = 0;
    i += t;
  }

  inicio = time(NULL);
  while (n < 9) {
    pantalla(turno);
    printf("tiempo usado: %d s (limite 120). dispara con las flechas\n", (int)(time(NULL) - inicio));
    t = getch();
    if (t == 224) t = getch();
    if (time(NULL) - inicio >= 120) break;
    dx = 0;
    dy = 0;
    if (t == 72) dy = -1;
    if (t == 80) dy = 1;
    if (t == 75) { dx = -1; dy = -1; }
    if (t == 77) { dx = 1; dy = 1; }
    if (dy == 0) continue;

    reb = 0;
    entra = 0;
    while (reb < 3) {
      if (hueco(X[n] + dx, Y[n] + dy)) {
        entra = 1;
        break;
      }
      if (X[n] + dx == 0 || X[n] + dx == 69) {
        dx = -dx;
        reb++;
        continue;
      }
      if (Y[n] + dy == 0 || Y[n] + dy == 19) {
        dy = -dy;
        reb++;
        continue;
      }
      X[n] += dx;
      Y[n] += dy;
      pantalla(turno);
      Sleep(25);
    }
    if (entra) {
      n++;
      if (turno == 1) A[na++] = n;
      else B[nb++] = n;
    }
    turno = 3 - turno;
  }

  printf("\nfin\n");
  printf("jugador 1: entronadas %d, no entronadas %d\n", na, 9 - na);
  printf("jugador 2: entronadas %d, no entronadas %d\n", nb, 9 - nb);
  if (na > nb) printf("ganador jugador 1\n");
  else if (nb > na) printf("ganador jugador 2\n");
  else printf("empate\n");
  getch();
  return 0;
}
