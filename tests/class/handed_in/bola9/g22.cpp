#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
using namespace std;

struct BOLA { int NUM; int X; int Y; };
BOLA BOLAS[10], ARREGLO1[9], ARREGLO2[9];
int CONT1 = 0, CONT2 = 0, N = 1, TURNO = 1;
string NOM1, NOM2;

void gotoxy(int x, int y)
{
	COORD pos; pos.X = x; pos.Y = y;
	SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), pos);
}
void MESA()
{
	system("cls");
	for (int i = 5; i <= 74; i++) { gotoxy(i, 2); cout << char(196); gotoxy(i, 21); cout << char(196); }
	for (int i = 3; i <= 20; i++) { gotoxy(5, i); cout << char(179); gotoxy(74, i); cout << char(179); }
	string T(4, char(219));
	gotoxy(5, 2); cout << T;  gotoxy(38, 2); cout << T;  gotoxy(71, 2); cout << T;
	gotoxy(5, 21); cout << T; gotoxy(38, 21); cout << T; gotoxy(71, 21); cout << T;
}
void NUMEROS()
{
	for (int i = 9; i >= N; i--) { gotoxy(BOLAS[i].X, BOLAS[i].Y); cout << BOLAS[i].NUM; }
	cout << flush;
}
int main()
{
	srand(time(NULL));
	cout << "******************************\n*   JUEGO DE BILLAR BOLA 9   *\n******************************\n";
	cout << "INGRESE EL NOMBRE DEL JUGADOR 1: "; getline(cin, NOM1);
	cout << "INGRESE EL NOMBRE DEL JUGADOR 2: "; getline(cin, NOM2);
	for (int i = 1; i <= 9; i++)
	{
		BOLAS[i].NUM = i; BOLAS[i].X = 7 + rand() % 66; BOLAS[i].Y = 4 + rand() % 16;
		for (int j = 1; j < i; j++)
			if (BOLAS[j].X == BOLAS[i].X && BOLAS[j].Y == BOLAS[i].Y) { i--; break; }
	}
	time_t INICIO = time(NULL);
	while (N <= 9)
	{
		MESA();
		gotoxy(5, 0); cout << NOM1 << " = " << CONT1 << "     " << NOM2 << " = " << CONT2 << "     SEGUNDOS QUE QUEDAN = " << 240 - (time(NULL) - INICIO);
		gotoxy(5, 23);
		if (TURNO == 1) cout << NOM1 << " PRESIONE UNA FLECHA PARA LA BOLA " << N;
		if (TURNO == 2) cout << NOM2 << " PRESIONE UNA FLECHA PARA LA BOLA " << N;
		NUMEROS();
		// 1 NORESTE, 2 SURESTE, 3 SUROESTE, 4 NOROESTE
		int SENTIDO = 0;
		while (SENTIDO == 0)
		{
			char TECLA = getch();
			if (TECLA == 72) SENTIDO = 1;
			if (TECLA == 77) SENTIDO = 2;
			if (TECLA == 80) SENTIDO = 3;
			if (TECLA == 75) SENTIDO = 4;
		}
		if (time(NULL) - INICIO >= 240) break;
		int REBOTES = 0, ENTRO = 0;
		while (REBOTES < 3 && ENTRO == 0)
		{
			int X = BOLAS[N].X, Y = BOLAS[N].Y;
			if (SENTIDO == 1) { X++; Y--; }
			if (SENTIDO == 2) { X++; Y++; }
			if (SENTIDO == 3) { X--; Y++; }
			if (SENTIDO == 4) { X--; Y--; }
			if ((Y == 2 || Y == 21) && (X <= 8 || X >= 71 || (X >= 38 && X <= 41))) ENTRO = 1;
			else if (Y == 2) { SENTIDO = SENTIDO == 1 ? 2 : 3; REBOTES++; }
			else if (Y == 21) { SENTIDO = SENTIDO == 2 ? 1 : 4; REBOTES++; }
			else if (X == 5) { SENTIDO = SENTIDO == 4 ? 1 : 2; REBOTES++; }
			else if (X == 74) { SENTIDO = SENTIDO == 1 ? 4 : 3; REBOTES++; }
			else
			{
				gotoxy(BOLAS[N].X, BOLAS[N].Y); cout << " ";
				BOLAS[N].X = X; BOLAS[N].Y = Y;
				NUMEROS();
				Sleep(40);
			}
		}
		if (ENTRO == 1 && TURNO == 1) { ARREGLO1[CONT1] = BOLAS[N]; CONT1++; N++; }
		if (ENTRO == 1 && TURNO == 2) { ARREGLO2[CONT2] = BOLAS[N]; CONT2++; N++; }
		if (TURNO == 1) TURNO = 2; else TURNO = 1;
	}
	system("cls");
	if (N <= 9) cout << "SE TERMINARON LOS 4 MINUTOS\n";
	cout << "REPORTE DE " << NOM1 << "\n BOLAS ENTRONADAS: " << CONT1 << "\n BOLAS NO ENTRONADAS: " << 9 - CONT1 << "\n";
	cout << "REPORTE DE " << NOM2 << "\n BOLAS ENTRONADAS: " << CONT2 << "\n BOLAS NO ENTRONADAS: " << 9 - CONT2 << "\n";
	if (CONT1 > CONT2) cout << "EL GANADOR ES " << NOM1 << endl;
	else if (CONT2 > CONT1) cout << "EL GANADOR ES " << NOM2 << endl;
	else cout << "NO HAY GANADOR, EMPATARON" << endl;
	system("pause");
	return 0;
}
