// Los jugadores hacen fila (queue): el que juega pasa al final de la fila.
// Cada uno tiene su caracter: el Prudente siempre paga y el Avaro solo si va por la segunda mitad.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <random>
#include <vector>
using namespace std;

enum Estado { SUPERHEROE = -3, HAMBRE, FORTALEZA };
using Coleccion = vector<list<int>>;
struct Jugador {
    const char *alias;
    int pagaDesde;
    int metro;
    Estado estado;
    map<int, int> saco;
    vector<int> diario;
};
mt19937 gen(time(nullptr));
const char *NOMBRE[] = {"nada", "armas", "viveres", "tesoro"};

Coleccion asignarPosicionElementos() {
    vector<int> v(49);
    iota(v.begin(), v.end(), 2);
    shuffle(v.begin(), v.end(), gen);
    Coleccion c;
    for (int i = 0; i < 24; i += 8) c.push_back(list<int>(v.begin() + i, v.begin() + i + 8));
    return c;
}
int LanzarDado() { return gen() % 6 + 1; }
Estado generarEstado() { return Estado(int(gen() % 3) - 3); }

template <class T> bool contiene(const T &l, int x) { return find(l.begin(), l.end(), x) != l.end(); }

void mostrarElemento(int posicion, const Coleccion &c) {
    int cual = 0;
    for (int i = 0; i < 3; i++) if (contiene(c[i], posicion)) cual = i + 1;
    printf("; hay %s", NOMBRE[cual]);
}
int recogerElemento(Estado estado, int posicion, Coleccion &c) {
    int cual = estado == FORTALEZA ? 1 : estado == HAMBRE ? 2 : 3;
    if (!contiene(c[cual - 1], posicion)) return 0;
    c[cual - 1].remove(posicion);
    return cual;
}
void mostrarMensaje(const Jugador &j) {
    printf("; posicion %d; estado %s", j.metro,
           j.estado == FORTALEZA ? "fortaleza" : j.estado == HAMBRE ? "hambre" : "super-heroe");
}
double calcularRiqueza(int armas, int viveres, int tesoros) {
    return (armas / 2. + 1) * 100 + .5 * viveres + tesoros;
}

int main() {
    Coleccion c = asignarPosicionElementos();
    Jugador x{"Prudente", 1, 1, FORTALEZA, {}, {}}, y{"Avaro", 25, 1, FORTALEZA, {}, {}};
    queue<Jugador *> fila;
    fila.push(&x);
    fila.push(&y);
    int n = 0;
    while (fila.back()->metro != 50) {
        Jugador &j = *fila.front();
        fila.pop();
        fila.push(&j);
        int d = LanzarDado();
        printf("%03d) Juega %s; dado %d", ++n, j.alias, d);
        if (j.metro + d > 50) {
            printf("; se excede y no avanza");
            mostrarMensaje(j);
        } else {
            j.metro += d;
            j.estado = generarEstado();
            if (contiene(fila.front()->diario, j.metro)) {
                if (j.saco[3] > 0 && j.metro >= j.pagaDesde) {
                    j.saco[3]--;
                    printf("; casilla visitada, paga un tesoro y avanza");
                } else {
                    if (j.saco[3] > 0) printf("; prefiere no pagar");
                    j.metro = max(j.metro - 10, 1);
                    printf("; casilla visitada, retrocede");
                }
                mostrarMensaje(j);
            } else {
                printf("; avanza");
                mostrarMensaje(j);
                mostrarElemento(j.metro, c);
                if (int e = recogerElemento(j.estado, j.metro, c)) {
                    j.saco[e]++;
                    printf("; recoge %s", NOMBRE[e]);
                }
            }
            j.diario.push_back(j.metro);
        }
        printf("\n");
    }
    double rx = calcularRiqueza(x.saco[1], x.saco[2], x.saco[3]);
    double ry = calcularRiqueza(y.saco[1], y.saco[2], y.saco[3]);
    printf("\nRiqueza final: %s %.1f - %s %.1f\n", x.alias, rx, y.alias, ry);
    if (rx == ry) printf("Sin ganador: empate\n");
    else printf("Ganador: %s\n", rx > ry ? x.alias : y.alias);
}
