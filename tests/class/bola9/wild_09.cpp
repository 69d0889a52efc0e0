// Como la bola va en diagonal, cada flecha la gire hacia la izquierda:
// arriba = noroeste, derecha = noreste, abajo = sureste, izquierda = suroeste
#include <iostream>
#include <conio.h>
#include <cstdlib>
#include <ctime>
using namespace std;
char M[20][71];
int X[10], Y[10], A[9], B[9], na = 0, nb = 0;

bool cae(int x, int y) { return (y == 0 || y == 19) && (x <= 1 || (x >= 34 && x <= 35) || x >= 68); }
void pintar(int desde) {
	system("cls");
	for (int f = 0; f < 20; f++)
		for (int c = 0; c < 70; c++) M[f][c] = cae(c, f) ? char(219) : ' ';
	for (int i = 9; i >= desde; i--) M[Y[i]][X[i]] = 48 + i;
	cout << string(72, char(196)) << "\n";
	for (int f = 0; f < 20; f++) cout << char(179) << M[f] << char(179) << "\n";
	cout << string(72, char(196)) << "\n";
}
int main() {
	srand(time(NULL));
	for (int i = 1; i <= 9; i++) {
		do { X[i] = 1 + rand() % 68; Y[i] = 1 + rand() % 18; } while (M[Y[i]][X[i]]);
		M[Y[i]][X[i]] = 1;
	}
	int bola = 1;
	bool primero = true;
	time_t inicio = time(NULL);
	while (bola < 10 && time(NULL) - inicio < 180) {
		pintar(bola);
		cout << "Jugador " << (primero ? 1 : 2) << " use las flechas (ESC sale)" << endl;
		int t = _getch(), dx, dy;
		if (t == 27) break;
		if (t != 224) continue;
		t = _getch();
		string d;
		if (t == 72) { d = "arriba"; dx = -1; dy = -1; }
		else if (t == 77) { d = "derecha"; dx = 1; dy = -1; }
		else if (t == 80) { d = "abajo"; dx = 1; dy = 1; }
		else if (t == 75) { d = "izquierda"; dx = -1; dy = 1; }
		else continue;
		int x = X[bola], y = Y[bola], r = 0;
		do {
			bool h = x + dx == -1 || x + dx == 70, v = y + dy == -1 || y + dy == 20;
			if (h) dx = -dx;
			if (v) dy = -dy;
			if (h || v) r++; else { x += dx; y += dy; }
		} while (r < 3 && !cae(x, y));
		cout << "@recreo " << (primero ? 1 : 2) << ' ' << bola << ' ' << X[bola] << ' ' << Y[bola] << ' ' << d << ' ' << x << ' ' << y << ' ' << cae(x, y) << endl;
		X[bola] = x; Y[bola] = y;
		if (cae(x, y)) { if (primero) A[na++] = bola; else B[nb++] = bola; bola++; }
		primero = !primero;
	}
	cout << "J1 entronadas: " << na << " no entronadas: " << 9 - na << endl;
	cout << "J2 entronadas: " << nb << " no entronadas: " << 9 - nb << endl;
	if (na == nb) cout << "Empate\n@recreo draw" << endl;
	else cout << "Ganador J" << (na > nb ? 1 : 2) << "\n@recreo winner " << (na > nb ? 1 : 2) << endl;
	_getch();
	return 0;
}
