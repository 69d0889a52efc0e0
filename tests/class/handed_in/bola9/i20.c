//Laboratorio: bola nueve
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

typedef struct {
   int posx, posy;
   int viva;
} BOLA;

BOLA B[9];
int lista_j1[9], lista_j2[9];
int c1, c2, m1, m2;

int Hoyo(int x, int y);
void Pintar(int jugador, int k);
int Rodar(int jugador, int k, int ax, int ay);

int main()
{
   int i, k, jugador = 1, tecla, res;

   srand(time(NULL));
   for (i = 0; i < 9; i++) {
      B[i].viva = 1;
      B[i].posx = 1 + rand() % 68;
      B[i].posy = 1 + rand() % 18;
      k = 0;
      while (k < i) {
         if (B[k].posx == B[i].posx && B[k].posy == B[i].posy) {
            B[i].posx = 1 + rand() % 68;
            k = 0;
         } else k++;
      }
   }

   while (c1 + c2 < 9) {
      for (k = 0; k < 9; k++) {
         if (!B[k].viva) continue;
         Pintar(jugador, k);
         res = -1;
         while (res == -1) {
            tecla = getch();
            if (tecla == 'H') res = Rodar(jugador, k, 1, -1);
            if (tecla == 'P') res = Rodar(jugador, k, -1, 1);
            if (tecla == 'K') res = Rodar(jugador, k, -1, -1);
            if (tecla == 'M') res = Rodar(jugador, k, 1, 1);
         }
         if (res == 1) B[k].viva = 0;
         if (jugador == 1) {
            if (res) lista_j1[c1++] = k + 1; else m1++;
            jugador = 2;
         } else {
            if (res) lista_j2[c2++] = k + 1; else m2++;
            jugador = 1;
         }
      }
   }

   system("cls");
   printf("\n  Juego terminado\n\n");
   printf("  Jugador 1 ... entronadas: %i ... no entronadas: %i\n", c1, m1);
   printf("  Jugador 2 ... entronadas: %i ... no entronadas: %i\n", c2, m2);
   printf("\n  Ha ganado el jugador %i\n", c2 > c1 ? 2 : 1);
   getch();
   return 0;
}

int Hoyo(int x, int y)
{
   return (y == 0 || y == 19) && (x < 3 || x > 66 || (x > 32 && x < 37));
}

void Pintar(int jugador, int k)
{
   int x, y, i;
   unsigned char c;
   system("cls");
   for (y = -1; y < 21; y++) {
      for (x = -1; x < 71; x++) {
         c = ' ';
         if (x == -1 || x == 70 || y == -1 || y == 20) c = 177;
         else if (Hoyo(x, y)) c = 219;
         for (i = 0; i < 9; i++)
            if (B[i].viva && B[i].posx == x && B[i].posy == y) c = '1' + i;
         if (B[k].posx == x && B[k].posy == y) c = '1' + k;
         putchar(c);
      }
      putchar('\n');
   }
   printf("Turno: jugador %i / bola %i / dispara con las direccionales\n", jugador, k + 1);
}

int Rodar(int jugador, int k, int ax, int ay)
{
   int toques = 0;
   while (!Hoyo(B[k].posx, B[k].posy)) {
      if (B[k].posx + ax == -1 || B[k].posx + ax == 70) { ax = -ax; toques++; }
      if (B[k].posy + ay == -1 || B[k].posy + ay == 20) { ay = -ay; toques++; }
      if (toques >= 3) return 0;
      B[k].posx += ax;
      B[k].posy += ay;
      Pintar(jugador, k);
      Sleep(15);
   }
   return 1;
}
