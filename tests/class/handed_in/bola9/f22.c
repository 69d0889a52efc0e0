#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
#define N 70

/* la mesa es un solo vector, bajar una fila es sumar N */
unsigned char fondo[N*20];
int lugar[10];
char nombre[2][30];
struct { int numero, tiro; } cesta[2][9];
int llevo[2], tiros;

void sacar(int b, int seg)
{
  unsigned char copia[N*20];
  int k;
  memcpy(copia, fondo, sizeof copia);
  for (k = 9; k >= b; k--) copia[lugar[k]] = 48 + k;
  system("cls");
  for (k = 0; k < 20; k++) printf("   %.70s\n", (char *)copia + k*N);
  for (k = 0; k < 2; k++) printf("   %s %-12s metidas: %d\n", tiros%2 == k ? "-->" : "   ", nombre[k], llevo[k]);
  printf("   sigue la %d, van %d:%02d de 3:00\n", b, seg/60, seg%60);
}

int main()
{
  int k, b = 1, h, v, botes, op = 0;
  char linea[30];
  time_t cero;
  srand(time(NULL));
  while (op != 1) {
    printf("=== BILLARCITO ===\n[1] Empezar\n[2] Como se juega\n[0] Irse\n> ");
    if (!fgets(linea, 30, stdin) || linea[0] == '0') return 0;
    op = atoi(linea);
    if (op == 2) printf("La flechita --> marca a quien le toca. Se tira con las flechas del teclado.\n");
  }
  for (k = 0; k < 2; k++) {
    printf("Como se llama el jugador %d? ", k+1);
    scanf("%29s", nombre[k]);
  }
  for (k = 0; k < N*20; k++) {
    int c = k%N;
    if (k < N || k >= N*19) fondo[k] = (c < 4 || c > 65 || (c > 32 && c < 37)) ? 219 : '=';
    else fondo[k] = (c == 0 || c == N-1) ? '|' : ' ';
  }
  for (k = 1; k <= 9;) {
    lugar[k] = rand() % (N*20);
    for (h = 1; lugar[h] != lugar[k]; h++);
    if (h == k && fondo[lugar[k]] == ' ') k++;
  }
  cero = time(NULL);
  while (b <= 9 && time(NULL) - cero < 180) {
    sacar(b, time(NULL) - cero);
    while (!kbhit() && time(NULL) - cero < 180) Sleep(100);
    if (time(NULL) - cero >= 180 || getch() != 224) continue;
    k = getch();
    if (k == 72) h = -1, v = -N;
    else if (k == 77) h = 1, v = -N;
    else if (k == 80) h = 1, v = N;
    else if (k == 75) h = -1, v = N;
    else continue;
    for (botes = 0; botes < 3;) {
      int que = fondo[lugar[b] + h + v];
      if (que == 219) {
        k = tiros%2;
        cesta[k][llevo[k]].numero = b++;
        cesta[k][llevo[k]++].tiro = tiros + 1;
        break;
      }
      if (que == '=') v = -v, botes++;
      else if (que == '|') h = -h, botes++;
      else { lugar[b] += h + v; sacar(b, time(NULL) - cero); Sleep(30); }
    }
    tiros++;
  }
  printf("\nAsi quedo la cosa:\n");
  for (k = 0; k < 2; k++) {
    printf("%s metio %d y le faltaron %d\n", nombre[k], llevo[k], 9 - llevo[k]);
    for (h = 0; h < llevo[k]; h++) printf("    la %d en el tiro %d\n", cesta[k][h].numero, cesta[k][h].tiro);
  }
  if (llevo[0] == llevo[1]) printf("Empate!\n");
  else printf("Gana %s!\n", nombre[llevo[1] > llevo[0]]);
  return 0;
}
