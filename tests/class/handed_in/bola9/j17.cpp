/*
   EXAMEN PARCIAL - pregunta 3
   juego de las 9 bolas
*/
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

struct Bola { int n; int x; int y; };
Bola mesa[9], delUno[9], delDos[9];
int quedan = 9, u = 0, d = 0, fu = 0, fd = 0;
int dir, reb, dentro;

void gotoxy(int x, int y)
{
	HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);
	COORD c; c.X = x; c.Y = y;
	SetConsoleCursorPosition(h, c);
}
void ocultar()
{
	CONSOLE_CURSOR_INFO ci; ci.dwSize = 1; ci.bVisible = FALSE;
	SetConsoleCursorInfo(GetStdHandle(STD_OUTPUT_HANDLE), &ci);
}
void ponerBolas()
{
	for (int i = quedan - 1; i >= 0; i--) { gotoxy(mesa[i].x, mesa[i].y); printf("%d", mesa[i].n); }
}
void ponerMesa()
{
	system("cls");
	printf("%c", 218); for (int i = 0; i < 70; i++) printf("%c", 196); printf("%c\n", 191);
	for (int i = 0; i < 20; i++) printf("%c%70s%c\n", 179, "", 179);
	printf("%c", 192); for (int i = 0; i < 70; i++) printf("%c", 196); printf("%c\n", 217);
	gotoxy(1, 1); printf("%c", 219);
	gotoxy(35, 1); printf("%c", 219);
	gotoxy(70, 1); printf("%c", 219);
	gotoxy(1, 20); printf("%c", 219);
	gotoxy(35, 20); printf("%c", 219);
	gotoxy(70, 20); printf("%c", 219);
	ponerBolas();
}
void avanzar(int a, int b)
{
	gotoxy(mesa[0].x, mesa[0].y); printf(" ");
	mesa[0].x += a; mesa[0].y += b;
	ponerBolas();
	Sleep(25);
	if (mesa[0].x == 1 && mesa[0].y == 1) dentro = 1;
	if (mesa[0].x == 35 && mesa[0].y == 1) dentro = 1;
	if (mesa[0].x == 70 && mesa[0].y == 1) dentro = 1;
	if (mesa[0].x == 1 && mesa[0].y == 20) dentro = 1;
	if (mesa[0].x == 35 && mesa[0].y == 20) dentro = 1;
	if (mesa[0].x == 70 && mesa[0].y == 20) dentro = 1;
}
void disparo()
{
	dir = 0;
	while (dir == 0) {
		int t = getch();
		if (t == 72) dir = 1;  // arriba derecha
		if (t == 77) dir = 2;  // abajo derecha
		if (t == 80) dir = 3;  // abajo izquierda
		if (t == 75) dir = 4;  // arriba izquierda
	}
	reb = 0; dentro = 0;
	while (reb < 3 && dentro == 0) {
		if (dir == 1) {
			if (mesa[0].y == 1) { dir = 2; reb++; }
			else if (mesa[0].x == 70) { dir = 4; reb++; }
			else avanzar(1, -1);
		} else if (dir == 2) {
			if (mesa[0].y == 20) { dir = 1; reb++; }
			else if (mesa[0].x == 70) { dir = 3; reb++; }
			else avanzar(1, 1);
		} else if (dir == 3) {
			if (mesa[0].y == 20) { dir = 4; reb++; }
			else if (mesa[0].x == 1) { dir = 2; reb++; }
			else avanzar(-1, 1);
		} else {
			if (mesa[0].y == 1) { dir = 3; reb++; }
			else if (mesa[0].x == 1) { dir = 1; reb++; }
			else avanzar(-1, -1);
		}
		gotoxy(45, 22); printf("Rebotes: %d", reb);
	}
}
void sacar()
{
	for (int i = 0; i < quedan - 1; i++) mesa[i] = mesa[i + 1];
	quedan--;
}
int main()
{
	srand(time(NULL));
	ocultar();
	int puestas = 0;
	while (puestas < 9) {
		int x = 2 + rand() % 68, y = 2 + rand() % 18, igual = 0;
		for (int i = 0; i < puestas; i++) if (mesa[i].x == x && mesa[i].y == y) igual = 1;
		if (igual == 0) { mesa[puestas].x = x; mesa[puestas].y = y; mesa[puestas].n = puestas + 1; puestas++; }
	}
	while (1) {
		// JUGADOR 1
		ponerMesa();
		gotoxy(0, 22); printf("TURNO DEL JUGADOR 1 (tiene %d bolas)", u);
		disparo();
		gotoxy(0, 23);
		if (dentro == 1) { printf("Bola %d entronada!", mesa[0].n); delUno[u] = mesa[0]; u++; sacar(); }
		else { printf("Nada, sigue el otro"); fu++; }
		Sleep(400);
		if (quedan == 0) break;
		// JUGADOR 2
		ponerMesa();
		gotoxy(0, 22); printf("TURNO DEL JUGADOR 2 (tiene %d bolas)", d);
		disparo();
		gotoxy(0, 23);
		if (dentro == 1) { printf("Bola %d entronada!", mesa[0].n); delDos[d] = mesa[0]; d++; sacar(); }
		else { printf("Nada, sigue el otro"); fd++; }
		Sleep(400);
		if (quedan == 0) break;
	}
	system("cls");
	printf("                 JUGADOR 1   JUGADOR 2\n");
	printf("Entronadas       %5d       %5d\n", u, d);
	printf("No entronadas    %5d       %5d\n\n", fu, fd);
	if (u > d) printf("*** GANO EL JUGADOR 1 ***\n");
	else printf("*** GANO EL JUGADOR 2 ***\n");
	getch();
	return 0;
}
