/* PRACTICA FINAL - BILLAR */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <unistd.h>

char M[20][70];
int F[10], C[10];
int bolasJ1[9], bolasJ2[9];
int n1, n2, no1, no2, bola, turno;

void llenar()
{
   int i, j;
   for (i = 0; i < 20; i++)
      for (j = 0; j < 70; j++)
         M[i][j] = ' ';
   for (j = 0; j < 70; j++) M[0][j] = '-';
   for (j = 0; j < 70; j++) M[19][j] = '-';
   for (i = 0; i < 20; i++) M[i][0] = '|';
   for (i = 0; i < 20; i++) M[i][69] = '|';
   M[0][0] = (char)219;
   M[0][35] = (char)219;
   M[0][69] = (char)219;
   M[19][0] = (char)219;
   M[19][35] = (char)219;
   M[19][69] = (char)219;
}

void mostrar()
{
   int i, j;
   llenar();
   for (i = 9; i >= bola; i--) M[F[i]][C[i]] = i + 48;
   system("clear");
   printf("Jugador 1 = %d     Jugador 2 = %d\n", n1, n2);
   for (i = 0; i < 20; i++)
   {
      for (j = 0; j < 70; j++) printf("%c", M[i][j]);
      printf("\n");
   }
   printf("TURNO DEL JUGADOR %d - BOLA %d\n", turno, bola);
   fflush(stdout);
}

int main()
{
   int op, i, f, c, t, sf, sc, rebotes, cayo;
   srand(time(NULL));
   do
   {
      printf("\n MENU\n [1] Nueva partida\n [2] Controles\n [3] Salir\n");
      fflush(stdout);
      op = getch();
      if (op == '2')
      {
         printf(" flecha arriba: sube por la derecha\n");
         printf(" flecha abajo: baja por la izquierda\n");
         printf(" flecha izquierda: sube por la izquierda\n");
         printf(" flecha derecha: baja por la derecha\n");
      }
      if (op == '1')
      {
         n1 = 0; n2 = 0; no1 = 0; no2 = 0; bola = 1; turno = 1;
         llenar();
         for (i = 1; i <= 9; i++)
         {
            do
            {
               f = rand() % 20;
               c = rand() % 70;
            } while (M[f][c] != ' ');
            M[f][c] = i + 48;
            F[i] = f;
            C[i] = c;
         }
         while (bola <= 9)
         {
            mostrar();
            sf = 0; sc = 0;
            while (sf == 0)
            {
               t = getch();
               if (t == 0 || t == 224)
               {
                  t = getch();
                  if (t == 72) { sf = -1; sc = 1; }
                  if (t == 80) { sf = 1; sc = -1; }
                  if (t == 75) { sf = -1; sc = -1; }
                  if (t == 77) { sf = 1; sc = 1; }
               }
            }
            rebotes = 0;
            cayo = 0;
            while (rebotes < 3 && cayo == 0)
            {
               f = F[bola] + sf;
               c = C[bola] + sc;
               if (M[f][c] == (char)219) cayo = 1;
               else if (f == 0) { sf = 1; rebotes++; }
               else if (f == 19) { sf = -1; rebotes++; }
               else if (c == 0) { sc = 1; rebotes++; }
               else if (c == 69) { sc = -1; rebotes++; }
               else
               {
                  F[bola] = f;
                  C[bola] = c;
                  mostrar();
                  usleep(45000);
               }
            }
            if (turno == 1 && cayo == 1) { bolasJ1[n1] = bola; n1++; bola++; turno = 2; }
            else if (turno == 1 && cayo == 0) { no1++; turno = 2; }
            else if (turno == 2 && cayo == 1) { bolasJ2[n2] = bola; n2++; bola++; turno = 1; }
            else if (turno == 2 && cayo == 0) { no2++; turno = 1; }
         }
         system("clear");
         printf("REPORTE\n");
         printf("Jugador 1: %d entronadas, %d no entronadas. Sus bolas:", n1, no1);
         for (i = 0; i < n1; i++) printf(" %d", bolasJ1[i]);
         printf("\nJugador 2: %d entronadas, %d no entronadas. Sus bolas:", n2, no2);
         for (i = 0; i < n2; i++) printf(" %d", bolasJ2[i]);
         if (n1 > n2) printf("\nEL GANADOR ES EL JUGADOR 1\n");
         else printf("\nEL GANADOR ES EL JUGADOR 2\n");
      }
   } while (op != '3');
   return 0;
}
