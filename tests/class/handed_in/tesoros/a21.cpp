#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <list>
#include <map>
#include <algorithm>
#include <conio.h>
using namespace std;

typedef map<int, list<int> > Premios;

struct Corredor {
	const char *color;
	const char *ansi;
	int x;
	int estado;
	map<int, int> lleva;
	list<int> historial;
};

bool esta(const list<int> &l, int x) {
	return find(l.begin(), l.end(), x) != l.end();
}

Premios asignarPosicionElementos() {
	Premios pr;
	for (int tipo = 1; tipo <= 3; tipo++) {
		while (pr[tipo].size() < 8) {
			int x = rand() % 48 + 2; // de la 2 a la 49
			if (!esta(pr[1], x) && !esta(pr[2], x) && !esta(pr[3], x)) pr[tipo].push_back(x);
		}
		pr[tipo].sort();
	}
	return pr;
}

int LanzarDado() {
	return 6 - rand() % 6;
}

int generarEstado() {
	switch (rand() % 3) {
	case 0: return -1;
	case 1: return -2;
	default: return -3;
	}
}

const char *nombreTipo(int t) {
	return t == 1 ? "armas" : t == 2 ? "viveres" : "tesoros";
}

void mostrarElemento(int posicion, Premios &coleccion) {
	for (auto &par : coleccion)
		if (esta(par.second, posicion)) printf("    casilla de %s\n", nombreTipo(par.first));
}

int recogerElemento(int estado, int posicion, Premios &coleccion) {
	if (!esta(coleccion[-estado], posicion)) return 0;
	coleccion[-estado].remove(posicion);
	return -estado;
}

void mostrarMensaje(Corredor &jugador) {
	const char *e = "super-heroe";
	if (jugador.estado == -1) e = "fortaleza";
	if (jugador.estado == -2) e = "hambre";
	printf("    %s: posicion %02d, %s\n", jugador.color, jugador.x, e);
}

double calcularRiqueza(int armas, int viveres, int tesoros) {
	double base = armas / 2.0 + 1;
	return base * 100 + viveres * 0.5 + tesoros;
}

int main() {
	srand(time(0));
	printf("\033[2J\033[H\033[1mACUMULA TESOROS - Verde contra Azul\033[0m\n\n");
	printf("Modo de juego\n  [1] Paso a paso\n  [2] Automatico\n");
	int modo;
	do { modo = getch(); } while (modo != '1' && modo != '2');

	Corredor c[2] = {{"Verde", "\033[32m", 1, -1}, {"Azul", "\033[34m", 1, -1}};
	Premios premios = asignarPosicionElementos();
	for (auto &par : premios) {
		printf("\n%-8s en:", nombreTipo(par.first));
		for (int x : par.second) printf(" %d", x);
	}
	printf("\n\n");

	bool fin = false;
	for (int v = 0; !fin; v++) {
		Corredor &yo = c[v % 2], &el = c[1 - v % 2];
		if (modo == '1') {
			printf("(una tecla para seguir)\n");
			getch();
		}
		int dado = LanzarDado(), meta = yo.x + dado;
		printf("%sTira %s\033[0m y el dado da %d\n", yo.ansi, yo.color, dado);
		if (meta > 50) {
			printf("    le sobra, queda quieto\n");
		} else if (!esta(el.historial, meta)) {
			printf("    avanza de %d a %d\n", yo.x, meta);
			yo.x = meta;
			yo.historial.push_back(meta);
			yo.estado = generarEstado();
			mostrarElemento(meta, premios);
			if (int t = recogerElemento(yo.estado, meta, premios))
				printf("    recoge %s (ya tiene %d)\n", nombreTipo(t), ++yo.lleva[t]);
		} else {
			yo.estado = generarEstado();
			if (yo.lleva[3] > 0) {
				yo.lleva[3]--;
				yo.x = meta;
				printf("    avanza a %d, ya visitada, y abandona un tesoro\n", meta);
			} else {
				yo.x = max(meta - 10, 1);
				printf("    cae en %d, ya visitada, y retrocede a %d\n", meta, yo.x);
			}
		}
		mostrarMensaje(yo);
		fin = yo.x == 50;
	}

	double r[2];
	printf("\nMarcador final\n");
	for (int i = 0; i < 2; i++) {
		r[i] = calcularRiqueza(c[i].lleva[1], c[i].lleva[2], c[i].lleva[3]);
		printf("  %-6s riqueza %7.2f\n", c[i].color, r[i]);
	}
	if (r[0] == r[1]) printf("Terminan empatados\n");
	else printf("Vence %s\n", c[r[1] > r[0]].color);
	getch();
}
