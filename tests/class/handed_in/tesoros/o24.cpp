// Proyecto de primer parcial: Acumula-Tesoros
// En caso de igual riqueza gana el que llego a la meta.
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

const int LARGO = 50;
const int CASTIGO = 10;

struct Jugador {
    int numero;
    int posicion;
    int estado;
    int recogido[4];
};

struct Coleccion {
    std::vector<int> lista[3];
};

int tipoEn(int posicion, const Coleccion& c);
Coleccion asignarPosicionElementos();
int lanzarDado();
int generarEstado();
void mostrarElemento(int posicion, const Coleccion& c);
int recogerElemento(int estado, int posicion, const Coleccion& c);
void mostrarMensaje(const Jugador& j);
double calcularRiqueza(int armas, int viveres, int tesoros);
bool confirmar(std::string pregunta);
void partida();

const std::string ELEMENTO[] = {"ninguno", "armas", "viveres", "tesoros"};

int main() {
    std::srand(std::time(nullptr));
    std::cout << std::fixed << std::setprecision(1);
    do {
        partida();
    } while (confirmar("Desea la revancha?"));
    std::cout << "Hasta pronto.\n";
}

void partida() {
    Coleccion c = asignarPosicionElementos();
    Jugador js[2] = {{1, 1, generarEstado(), {0}}, {2, 1, generarEstado(), {0}}};
    std::vector<int> visitante(LARGO + 1, 0);
    int t = 1;
    do {
        t = (t + 1) % 2;
        Jugador& j = js[t];
        int dado = lanzarDado();
        int destino = j.posicion + dado;
        std::cout << "\nTurno: Jugador " << j.numero << " | Dado: " << dado << "\n";
        if (destino > LARGO) {
            std::cout << "Permanece en su sitio.\n";
        } else {
            j.estado = generarEstado();
            if (visitante[destino] == 0) {
                visitante[destino] = j.numero;
                std::cout << "Avanza " << dado << " m.\n";
                mostrarElemento(destino, c);
                int tipo = recogerElemento(j.estado, destino, c);
                if (tipo != 0) {
                    j.recogido[tipo]++;
                    std::cout << "Ha recogido " << ELEMENTO[tipo] << ".\n";
                }
            } else if (visitante[destino] == j.numero) {
                std::cout << "Avanza " << dado << " m (ya habia explorado aqui).\n";
            } else if (j.recogido[3] > 0 && confirmar("Casilla del rival. Renuncia a un tesoro?")) {
                j.recogido[3]--;
                std::cout << "Avanza " << dado << " m y deja un tesoro.\n";
            } else if (destino > CASTIGO) {
                destino -= CASTIGO;
                std::cout << "Casilla del rival: retrocede 10 m.\n";
            } else {
                destino = 1;
                std::cout << "Casilla del rival: retrocede al inicio.\n";
            }
            j.posicion = destino;
        }
        mostrarMensaje(j);
    } while (js[t].posicion != LARGO);

    double r[2];
    std::cout << "\nJugador  Armas  Viveres  Tesoros  Riqueza\n";
    for (int i = 0; i < 2; i++) {
        int* x = js[i].recogido;
        r[i] = calcularRiqueza(x[1], x[2], x[3]);
        std::cout << std::setw(7) << i + 1 << std::setw(7) << x[1] << std::setw(9) << x[2]
                  << std::setw(9) << x[3] << std::setw(9) << r[i] << "\n";
    }
    int ganador = r[1 - t] > r[t] ? 1 - t : t;
    if (r[0] == r[1]) std::cout << "Empate en riqueza, desempata la llegada.\n";
    std::cout << "Ganador: Jugador " << ganador + 1 << "\n";
}

int tipoEn(int posicion, const Coleccion& c) {
    for (int k = 0; k < 3; k++)
        for (int p : c.lista[k])
            if (p == posicion) return k + 1;
    return 0;
}

Coleccion asignarPosicionElementos() {
    Coleccion c;
    for (int k = 0; k < 3; k++)
        while (c.lista[k].size() < 8) {
            int p = 2 + std::rand() % (LARGO - 1);
            if (tipoEn(p, c) == 0) c.lista[k].push_back(p);
        }
    return c;
}

int lanzarDado() { return 1 + std::rand() % 6; }

int generarEstado() { return -1 - std::rand() % 3; }

void mostrarElemento(int posicion, const Coleccion& c) {
    std::cout << "Elemento: " << ELEMENTO[tipoEn(posicion, c)] << "\n";
}

int recogerElemento(int estado, int posicion, const Coleccion& c) {
    return tipoEn(posicion, c) == -estado ? -estado : 0;
}

void mostrarMensaje(const Jugador& j) {
    const char* nombre[] = {"fortaleza", "hambre", "super-heroe"};
    std::cout << "Posicion: " << j.posicion << " | Estado: " << nombre[-j.estado - 1] << "\n";
}

double calcularRiqueza(int armas, int viveres, int tesoros) {
    return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros;
}

bool confirmar(std::string pregunta) {
    std::string r;
    std::cout << pregunta << " (1 = si, 2 = no): ";
    std::cin >> r;
    return r == "1";
}
