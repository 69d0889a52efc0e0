/* Juego acumula-tesoros
   prototipos arriba y las funciones abajo como dijo el ayudante */
#include <iostream>
#include <iomanip>
#include <list>
#include <map>
#include <string>
#include <cstdlib>
#include <ctime>

using std::cin;
using std::cout;
using std::endl;
using std::string;

enum { FORTALEZA = -1, HAMBRE = -2, HEROE = -3 };
enum { NADA, ARMA, VIVER, TESORO };
typedef std::map<int, std::list<int> > Mapa;

struct Participante {
	string alias;
	int metro, estado, nArmas, nViveres, nTesoros;
};

Mapa asignarPosicionElementos();
int LanzarDado();
int generarEstado();
int queHay(int, Mapa &);
void mostrarElemento(int, Mapa &);
int recogerElemento(int, int, Mapa &);
void mostrarMensaje(Participante);
double calcularRiqueza(int, int, int);

int main()
{
	srand(time(NULL));
	Participante p[2];
	bool piso[2][51] = {};
	string linea;

	for (int i = 0; i < 2; i++) {
		cout << "Alias del participante " << i + 1 << ": ";
		getline(cin, p[i].alias);
		if (p[i].alias == "")
			p[i].alias = i == 0 ? "P1" : "P2";
		p[i].metro = 1;
		p[i].estado = p[i].nArmas = p[i].nViveres = p[i].nTesoros = 0;
	}
	Mapa mapa = asignarPosicionElementos();

	bool termino = false;
	while (!termino) {
		for (int i = 0; i < 2 && !termino; i++) {
			cout << endl << "==> Turno de " << p[i].alias << " (desde el metro " << p[i].metro << ")" << endl;
			int cara = LanzarDado();
			cout << "Dado: [" << cara << "]" << endl;
			p[i].estado = generarEstado();
			int llega = p[i].metro + cara;
			if (llega > 50) {
				cout << "Tiro no valido, hay que llegar justo" << endl;
				mostrarMensaje(p[i]);
				continue;
			}
			p[i].metro = llega;
			if (piso[1 - i][llega]) {
				linea = "";
				if (p[i].nTesoros > 0) {
					cout << "Metro ya visitado. Tiene " << p[i].nTesoros << " tesoro(s), cede uno para quedarse? (s/n): ";
					getline(cin, linea);
				}
				if (linea != "" && (linea[0] == 's' || linea[0] == 'S')) {
					p[i].nTesoros--;
					piso[i][llega] = true;
					cout << "Cede un tesoro y avanza" << endl;
				} else {
					p[i].metro = (llega - 10 < 1) ? 1 : llega - 10;
					cout << "Retrocede porque el metro " << llega << " ya fue visitado" << endl;
				}
				mostrarMensaje(p[i]);
			} else {
				piso[i][llega] = true;
				cout << "Avanza " << cara << " m" << endl;
				mostrarMensaje(p[i]);
				mostrarElemento(llega, mapa);
				int e = recogerElemento(p[i].estado, llega, mapa);
				if (e == ARMA) p[i].nArmas++;
				else if (e == VIVER) p[i].nViveres++;
				else if (e == TESORO) p[i].nTesoros++;
				cout << (e == NADA ? "No recoge nada" : "Recoge el elemento") << endl;
			}
			termino = p[i].metro == 50;
		}
	}

	double a = calcularRiqueza(p[0].nArmas, p[0].nViveres, p[0].nTesoros);
	double b = calcularRiqueza(p[1].nArmas, p[1].nViveres, p[1].nTesoros);
	cout << std::fixed << std::setprecision(2) << endl;
	if (a == b)
		cout << "*** Partida empatada ***" << endl;
	else
		cout << "*** Ganador: " << (a > b ? p[0].alias : p[1].alias) << " ***" << endl;
	cout << "Riqueza de " << p[0].alias << ": " << a << endl;
	cout << "Riqueza de " << p[1].alias << ": " << b << endl;
	return 0;
}

Mapa asignarPosicionElementos()
{
	Mapa m;
	for (int tipo = ARMA; tipo <= TESORO; tipo++)
		while (m[tipo].size() < 8) {
			int x = rand() % 49 + 2;
			if (queHay(x, m) == NADA)
				m[tipo].push_back(x);
		}
	return m;
}

int LanzarDado()
{
	return 6 - rand() % 6;
}

int generarEstado()
{
	int opciones[] = {FORTALEZA, HAMBRE, HEROE};
	return opciones[rand() % 3];
}

int queHay(int posicion, Mapa &m)
{
	for (int tipo = ARMA; tipo <= TESORO; tipo++)
		for (int x : m[tipo])
			if (x == posicion)
				return tipo;
	return NADA;
}

void mostrarElemento(int posicion, Mapa &m)
{
	string txt[] = {"ninguno", "arma", "viveres", "tesoro"};
	cout << "Tipo de elemento: " << txt[queHay(posicion, m)] << endl;
}

int recogerElemento(int estado, int posicion, Mapa &m)
{
	int e = queHay(posicion, m);
	if ((e == ARMA && estado == FORTALEZA) || (e == VIVER && estado == HAMBRE) || (e == TESORO && estado == HEROE)) {
		m[e].remove(posicion);
		return e;
	}
	return NADA;
}

void mostrarMensaje(Participante j)
{
	string e = j.estado == FORTALEZA ? "fortaleza" : j.estado == HAMBRE ? "hambre" : "super-heroe";
	cout << j.alias << ": posicion " << j.metro << ", estado " << e << endl;
}

double calcularRiqueza(int armas, int viveres, int tesoros)
{
	return (double(armas) / 2 + 1) * 100 + 0.5 * viveres + tesoros;
}
