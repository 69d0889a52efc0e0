#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

class CBola {
public:
	int valor, f, c;
	CBola(int v, int fi, int co) : valor(v), f(fi), c(co) {}
};

class CJugador {
public:
	string alias;
	vector<CBola> canasta;
	int perdidas = 0;
	void Resumen() {
		cout << alias << " | bolas entronadas: " << canasta.size() << " | bolas no entronadas: " << perdidas << endl;
	}
};

class CControladora {
	vector<CBola> arr;
	CJugador uno, dos;
	CJugador* enTurno;
public:
	CControladora() {
		uno.alias = "Jugador 1";
		dos.alias = "Jugador 2";
		enTurno = &uno;
		while (arr.size() < 9) {
			int f = 2 + rand() % 18, c = 2 + rand() % 68;
			if (Buscar(f, c) == 0) arr.push_back(CBola(arr.size() + 1, f, c));
		}
	}
	int Buscar(int f, int c) {
		for (auto& b : arr) if (b.f == f && b.c == c) return b.valor;
		return 0;
	}
	bool Tronera(int f, int c) {
		return (f == 1 || f == 20) && (c <= 3 || c >= 68 || (c >= 34 && c <= 36));
	}
	void Dibujar() {
		string s = " " + string(70, '_') + "\n";
		for (int f = 1; f <= 20; f++) {
			s += '|';
			for (int c = 1; c <= 70; c++) {
				int v = Buscar(f, c);
				s += v ? char(48 + v) : Tronera(f, c) ? char(219) : ' ';
			}
			s += "|\n";
		}
		s += " " + string(70, '-') + "\n";
		COORD origen = { 0, 0 };
		SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), origen);
		cout << s << " Es el turno de: " << enTurno->alias << endl;
	}
	void Tiro(int df, int dc) {
		for (int quedan = 3; quedan > 0;) {
			CBola& b = arr.front();
			if (b.f + df == 0 || b.f + df == 21) { df *= -1; quedan--; continue; }
			if (b.c + dc == 0 || b.c + dc == 71) { dc *= -1; quedan--; continue; }
			b.f += df; b.c += dc;
			Dibujar();
			Sleep(30);
			if (Tronera(b.f, b.c)) {
				enTurno->canasta.push_back(b);
				arr.erase(arr.begin());
				return;
			}
		}
		enTurno->perdidas++;
	}
	void Jugar() {
		while (!arr.empty()) {
			Dibujar();
			switch (_getch()) {
			case 72: Tiro(-1, 1); break;
			case 77: Tiro(1, 1); break;
			case 80: Tiro(1, -1); break;
			case 75: Tiro(-1, -1); break;
			default: continue;
			}
			enTurno = (enTurno == &uno) ? &dos : &uno;
		}
		system("cls");
		cout << "------ PARTIDA TERMINADA ------" << endl;
		uno.Resumen();
		dos.Resumen();
		CJugador* campeon = &uno;
		if (campeon->canasta.size() > dos.canasta.size()) campeon = &dos;
		cout << "El ganador es: " << campeon->alias << endl;
	}
};

int main() {
	srand(time(nullptr));
	system("cls");
	CControladora* juego = new CControladora();
	juego->Jugar();
	delete juego;
	_getch();
	return 0;
}
