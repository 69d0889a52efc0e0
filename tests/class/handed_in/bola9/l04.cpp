#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQ 75
#define DER 77
using namespace std;
struct bola { int num, x, y; };
bola B[9], A1[9], A2[9];
int n1, n2, act;
HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);

void pos(int x, int y) { COORD p; p.X = x; p.Y = y; SetConsoleCursorPosition(h, p); }
bool hoyo(int x, int y) { return (y <= 1 || y >= 20) && (x <= 2 || x >= 69 || x == 35 || x == 36); }
void verBolas() {
	SetConsoleTextAttribute(h, 14);
	for (int i = 8; i >= act; i--) { pos(B[i].x, B[i].y); cout << B[i].num; }
	SetConsoleTextAttribute(h, 7);
}
void verMesa() {
	system("cls");
	SetConsoleTextAttribute(h, 2);
	for (int y = 0; y < 22; y++) {
		for (int x = 0; x < 72; x++) {
			if (x == 0 || y == 0 || x == 71 || y == 21) cout << "#";
			else if (hoyo(x, y)) cout << (char)219;
			else cout << " ";
		}
		cout << "\n";
	}
	verBolas();
}
void repartir() {
	for (int i = 0; i < 9; i++) {
		srand(time(0));
		B[i].num = i + 1;
		B[i].x = rand() % 64 + 4;
		B[i].y = rand() % 18 + 2;
	}
}
int mover(bola &b, int vx, int vy) {
	for (int r = 0; r < 3;) {
		if (b.x + vx == 0 || b.x + vx == 71) { vx *= -1; r++; continue; }
		if (b.y + vy == 0 || b.y + vy == 21) { vy *= -1; r++; continue; }
		pos(b.x, b.y); cout << " ";
		b.x += vx; b.y += vy;
		if (hoyo(b.x, b.y)) return 1;
		verBolas();
		Sleep(30);
	}
	return 0;
}
int main() {
	repartir();
	int tiros = 0;
	long ini = time(0);
	while (act < 9 && time(0) - ini < 180) {
		verMesa();
		pos(0, 23);
		cout << "Juega el jugador " << tiros % 2 + 1 << " (bola " << act + 1 << ") usa las flechas";
		int k;
		do k = getch(); while (k != ARRIBA && k != ABAJO && k != IZQ && k != DER);
		int vx = (k == DER || k == ABAJO) ? 1 : -1;
		int vy = (k == IZQ || k == ABAJO) ? 1 : -1;
		if (mover(B[act], vx, vy)) {
			if (tiros % 2 == 0) A1[n1++] = B[act]; else A2[n2++] = B[act];
			act++;
		}
		tiros++;
	}
	system("cls");
	cout << "Jugador 1: " << n1 << " entronadas y " << 9 - n1 << " no entronadas\n";
	cout << "Jugador 2: " << n2 << " entronadas y " << 9 - n2 << " no entronadas\n";
	if (n1 == n2) cout << "Nadie gana, empate\n";
	else cout << "Gano el jugador " << (n1 > n2 ? 1 : 2) << "!!!\n";
	return 0;
}
