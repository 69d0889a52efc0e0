/* practica calificada: billar */
#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <time.h>
#include <windows.h>

char m[20][71];
int fil[10], col[10];
int uno[9], dos[9];
int cuno = 0, cdos = 0;
int funo = 0, fdos = 0;
int toca = 1, num = 1;

void limpiar()
{
  int f, c;
  for (f = 0; f < 20; f++) {
    for (c = 0; c < 70; c++) {
      m[f][c] = ' ';
      if (c == 0 || c == 69) m[f][c] = '*';
      if (f == 0 || f == 19) m[f][c] = '*';
    }
    m[f][70] = '\0';
  }
  m[1][1] = 219;  m[1][2] = 219;  m[2][1] = 219;
  m[1][68] = 219; m[1][67] = 219; m[2][68] = 219;
  m[18][1] = 219; m[18][2] = 219; m[17][1] = 219;
  m[18][68] = 219; m[18][67] = 219; m[17][68] = 219;
  m[1][34] = 219; m[1][35] = 219;
  m[18][34] = 219; m[18][35] = 219;
}

void ver()
{
  int f;
  limpiar();
  for (f = 9; f >= num; f--) m[fil[f]][col[f]] = 48 + f;
  system("cls");
  for (f = 0; f < 20; f++) printf("%s\n", m[f]);
  printf("JUGADOR %d es tu turno, te toca la bola %d\n", toca, num);
  printf("marcador %d - %d\n", cuno, cdos);
}

int main()
{
  int a, df, dc, r, ok;
  srand(time(NULL));
  limpiar();
  a = 1;
  while (a < 10) {
    fil[a] = rand() % 20;
    col[a] = rand() % 70;
    if (m[fil[a]][col[a]] == ' ') {
      m[fil[a]][col[a]] = 48 + a;
      a++;
    }
  }
  while (num < 10) {
    ver();
    printf("hacia donde quieres tirar? (flechas)\n");
    df = 0; dc = 0;
    do {
      a = getch();
      if (a == 224) {
        a = getch();
        if (a == 75) { df = 1; dc = -1; }
        if (a == 77) { df = -1; dc = 1; }
        if (a == 72) { df = -1; dc = -1; }
        if (a == 80) { df = 1; dc = 1; }
      }
    } while (df == 0);
    r = 0; ok = 0;
    for (;;) {
      if (m[fil[num] + df][col[num]] == '*') { df = -df; r++; }
      if (m[fil[num]][col[num] + dc] == '*') { dc = -dc; r++; }
      if (r > 2) break;
      fil[num] += df;
      col[num] += dc;
      if (m[fil[num]][col[num]] == (char)219) { ok = 1; break; }
      ver();
      Sleep(25);
    }
    if (ok == 1) {
      printf("LA METISTE!\n");
      if (toca == 1) { uno[cuno] = num; cuno++; }
      else { dos[cdos] = num; cdos++; }
      num++;
    } else {
      printf("se acabaron tus rebotes\n");
      if (toca == 1) funo++;
      else fdos++;
    }
    Sleep(500);
    toca++;
    if (toca == 3) toca = 1;
  }
  system("cls");
  printf("-------- FIN --------\n");
  printf("Jugador 1\n  entronadas = %d\n  no entronadas = %d\n", cuno, funo);
  printf("Jugador 2\n  entronadas = %d\n  no entronadas = %d\n", cdos, fdos);
  if (cuno == 9) {
    printf("Ganador: Jugador 1\n");
  } else if (cdos == 9) {
    printf("Ganador: Jugador 2\n");
  } else {
    printf("Es un empate, bien jugado los dos\n");
  }
  getch();
  return 0;
}
