#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <time.h>
#include <windows.h>

int X[9], Y[9];
int guardadas[2][9], buenas[2], malas[2];

void gotoxy(int x, int y) {
  COORD pos;
  pos.X = x; pos.Y = y;
  SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), pos);
}

int hueco(int x, int y) {
  if ((y == 2 || y == 21) && (x == 2 || x == 36 || x == 71)) return 1;
  return 0;
}

void tablero(int n) {
  int x, y;
  system("cls");
  for (y = 1; y <= 22; y++) {
    gotoxy(1, y);
    for (x = 1; x <= 72; x++) {
      if (x == 1 || x == 72 || y == 1 || y == 22) printf("*");
      else if (hueco(x, y)) printf("%c", 219);
      else printf(" ");
    }
  }
  for (x = 8; x >= n; x--) { gotoxy(X[x], Y[x]); printf("%d", x + 1); }
}

int ocupado(int n) {
  int i;
  for (i = 0; i < n; i++)
    if (X[i] == X[n] && Y[i] == Y[n]) return 1;
  return 0;
}

int lanzar(int n, int tecla) {
  int mx = 0, my = 0, choques = 0, i;
  switch (tecla) {
    case 72: my = -1; break;           //arriba
    case 80: my = 1; break;            //abajo
    case 75: mx = -1; my = -1; break;  //izquierda
    case 77: mx = 1; my = 1; break;    //derecha
  }
  for (;;) {
    if (X[n] + mx < 2 || X[n] + mx > 71) { mx = -mx; choques++; }
    if (Y[n] + my < 2 || Y[n] + my > 21) { my = -my; choques++; }
    if (choques >= 3) return 0;
    gotoxy(X[n], Y[n]); printf(" ");
    X[n] += mx;
    Y[n] += my;
    for (i = 8; i >= n; i--) { gotoxy(X[i], Y[i]); printf("%d", i + 1); }
    Sleep(30);
    if (hueco(X[n], Y[n])) return 1;
  }
}

int main() {
  int n, j = 0, tecla;
  srand(time(NULL));
  for (n = 0; n < 9; n++)
    do { X[n] = 4 + rand() % 66; Y[n] = 3 + rand() % 18; } while (ocupado(n));
  n = 0;
  while (n < 9) {
    tablero(n);
    gotoxy(1, 23);
    printf("Juega: jugador %d   Bola en juego: %d   Marcador %d - %d", j + 1, n + 1, buenas[0], buenas[1]);
    do tecla = getch(); while (tecla != 72 && tecla != 80 && tecla != 75 && tecla != 77);
    if (lanzar(n, tecla)) {
      guardadas[j][buenas[j]] = n + 1;
      buenas[j]++;
      n++;
    } else malas[j]++;
    j = !j;
  }
  system("cls");
  printf("REPORTE FINAL\n");
  for (j = 0; j < 2; j++)
    printf("Jugador %d -> entronadas %d / no entronadas %d\n", j + 1, buenas[j], malas[j]);
  printf("Felicidades jugador %d, eres el ganador\n", buenas[0] > buenas[1] ? 1 : 2);
  getch();
  return 0;
}
