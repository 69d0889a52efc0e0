#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
using namespace std;

int datos[10][3]; //columna, fila, estado
int Jugador1[10], Jugador2[10];
int Total1, Total2, Errores1, Errores2;
int Turno = 1, Numero = 1;
int MovX, MovY, Choques;

void Ubicar(int x, int y)
{
   COORD Lugar;
   Lugar.X = x;
   Lugar.Y = y;
   SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), Lugar);
}

void Presentacion()
{
   system("color 2F");
   Ubicar(25, 5); cout << "CURSO DE ALGORITMOS";
   Ubicar(25, 7); cout << "PROYECTO: BILLAR BOLA 9";
   Ubicar(25, 9); cout << "Cargando";
   for (int i = 0; i < 5; i++) { cout << "."; Sleep(200); }
   Ubicar(25, 11); cout << "Pulse cualquier tecla";
   getch();
}

void Bolas()
{
   for (int i = 9; i > 0; i--)
      if (datos[i][2] == 1) { Ubicar(datos[i][0], datos[i][1]); cout << i; }
}

void Mesa()
{
   system("cls");
   for (int i = 5; i <= 74; i++) { Ubicar(i, 3); cout << (char)178; }
   for (int i = 5; i <= 74; i++) { Ubicar(i, 22); cout << (char)178; }
   for (int i = 3; i <= 22; i++) { Ubicar(5, i); cout << (char)178; }
   for (int i = 3; i <= 22; i++) { Ubicar(74, i); cout << (char)178; }
   for (int i = 6; i <= 9; i++) { Ubicar(i, 4); cout << (char)219; Ubicar(i, 21); cout << (char)219; }
   for (int i = 38; i <= 41; i++) { Ubicar(i, 4); cout << (char)219; Ubicar(i, 21); cout << (char)219; }
   for (int i = 70; i <= 73; i++) { Ubicar(i, 4); cout << (char)219; Ubicar(i, 21); cout << (char)219; }
   Ubicar(5, 0); cout << "Puntos jugador 1: " << Total1;
   Ubicar(50, 0); cout << "Puntos jugador 2: " << Total2;
   Ubicar(5, 1); cout << "Jugador en turno: " << Turno;
   Ubicar(50, 1); cout << "Bola a entronar: " << Numero;
   Bolas();
}

int Disparar()
{
   Choques = 0;
   while (1)
   {
      int x = datos[Numero][0], y = datos[Numero][1];
      if ((x == 6 && MovX < 0) || (x == 73 && MovX > 0)) { MovX = -MovX; Choques++; }
      if ((y == 4 && MovY < 0) || (y == 21 && MovY > 0)) { MovY = -MovY; Choques++; }
      if (Choques >= 3) return 0;
      Ubicar(x, y); cout << " ";
      x = x + MovX;
      y = y + MovY;
      datos[Numero][0] = x;
      datos[Numero][1] = y;
      Bolas();
      Sleep(45);
      if ((y == 4 || y == 21) && (x <= 9 || x >= 70 || (x >= 38 && x <= 41))) return 1;
   }
}

int main()
{
   srand(time(NULL));
   Presentacion();
   for (int i = 1; i <= 9; i++)
   {
      int Mal = 1;
      while (Mal == 1)
      {
         Mal = 0;
         datos[i][0] = 7 + rand() % 66;
         datos[i][1] = 5 + rand() % 16;
         for (int j = 1; j < i; j++)
            if (datos[i][0] == datos[j][0] && datos[i][1] == datos[j][1]) Mal = 1;
      }
      datos[i][2] = 1;
   }
   while (Numero <= 9)
   {
      Mesa();
      int Tecla = getch();
      if (Tecla == 224)
      {
         Tecla = getch();
         if (Tecla == 72) { MovX = 1; MovY = -1; }
         else if (Tecla == 80) { MovX = -1; MovY = 1; }
         else if (Tecla == 75) { MovX = -1; MovY = -1; }
         else if (Tecla == 77) { MovX = 1; MovY = 1; }
         else continue;
         if (Disparar() == 1)
         {
            datos[Numero][2] = 0;
            if (Turno == 1) { Jugador1[Total1] = Numero; Total1++; }
            if (Turno == 2) { Jugador2[Total2] = Numero; Total2++; }
            Ubicar(5, 23); cout << "Usted entrono la bola " << Numero;
            Numero++;
         }
         else
         {
            if (Turno == 1) Errores1++;
            if (Turno == 2) Errores2++;
            Ubicar(5, 23); cout << "Usted no logro entronar";
         }
         Sleep(900);
         if (Turno == 1) Turno = 2;
         if (Turno == 2) Turno = 1;
      }
   }
   system("cls");
   Ubicar(10, 2); cout << "RESULTADOS DEL JUEGO";
   Ubicar(10, 4); cout << "Jugador 1:  Entronadas " << Total1 << "  No entronadas " << Errores1;
   Ubicar(10, 5); cout << "Jugador 2:  Entronadas " << Total2 << "  No entronadas " << Errores2;
   Ubicar(10, 7);
   if (Total1 > Total2) cout << "Se declara ganador al Jugador 1";
   else cout << "Se declara ganador al Jugador 2";
   getch();
   return 0;
}
