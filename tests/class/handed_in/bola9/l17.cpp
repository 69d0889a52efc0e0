#include <iostream>
#include <conio.h>
#include <windows.h>
#include <cstdlib>
#include <ctime>
using namespace std;

class Bola {
public:
	int x, y, numero;
};
class Jugador {
public:
	Bola entronadas[9];
	int cantidad;
};
Bola bola[9];
Jugador primero, segundo;

void gotoxy(short x, short y) {
	COORD c = { x, y };
	SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}
void todas() {
	gotoxy(bola[8].x, bola[8].y); cout << "9";
	gotoxy(bola[7].x, bola[7].y); cout << "8";
	gotoxy(bola[6].x, bola[6].y); cout << "7";
	gotoxy(bola[5].x, bola[5].y); cout << "6";
	gotoxy(bola[4].x, bola[4].y); cout << "5";
	gotoxy(bola[3].x, bola[3].y); cout << "4";
	gotoxy(bola[2].x, bola[2].y); cout << "3";
	gotoxy(bola[1].x, bola[1].y); cout << "2";
	gotoxy(bola[0].x, bola[0].y); cout << "1";
}
void mesa() {
	char t = 219;
	system("cls");
	cout << t << "----------------------------------" << t << "-----------------------------------" << t << endl;
	for (int i = 0; i < 20; i++) {
		cout << "|";
		for (int j = 0; j < 70; j++) cout << " ";
		cout << "|" << endl;
	}
	cout << t << "----------------------------------" << t << "-----------------------------------" << t << endl;
}
void puntajes() {
	cout << "En construccion" << endl;
}
int main() {
	srand(time(NULL));
	cout << "BILLAR" << endl;
	cout << "1) Nueva partida" << endl;
	cout << "2) Puntajes" << endl;
	char op = _getch();
	if (op == '2') {
		puntajes();
		return 0;
	}
	for (int i = 0; i < 9; i++) {
		bola[i].numero = i + 1;
		bola[i].x = rand() % 68 + 2;
		bola[i].y = rand() % 18 + 2;
		for (int j = 0; j < i; j++) {
			if (bola[i].x == bola[j].x && bola[i].y == bola[j].y) { i--; break; }
		}
	}
	mesa();
	todas();
	int turno = 1;
	while (1) {
		gotoxy(0, 22);
		cout << "Turno del jugador " << turno << "    (flechas, x para salir)";
		int tecla = _getch();
		int dx, dy;
		if (tecla == 'x') break;
		else if (tecla == 72) { dx = 1; dy = -1; }
		else if (tecla == 77) { dx = 1; dy = 1; }
		else if (tecla == 80) { dx = -1; dy = 1; }
		else if (tecla == 75) { dx = -1; dy = -1; }
		else continue;
		int rebote = 0;
		while (1) {
			if (bola[0].x + dx > 70 || bola[0].x + dx < 1) { dx = -dx; rebote++; }
			if (bola[0].y + dy > 20 || bola[0].y + dy < 1) { dy = -dy; rebote++; }
			if (rebote >= 3) break;
			gotoxy(bola[0].x, bola[0].y); cout << " ";
			bola[0].x += dx;
			bola[0].y += dy;
			todas();
			Sleep(40);
		}
		if (turno == 1) turno = 2;
		else turno = 1;
	}
	return 0;
}
