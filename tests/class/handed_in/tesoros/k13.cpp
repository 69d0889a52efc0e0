// Como el corredor tiene menos de 64 casillas, cada lista cabe en un solo
// numero: el bit n prendido significa "casilla n". La salida es una tabla.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <array>
using namespace std;
typedef unsigned long long bits;
typedef array<bits, 3> Mapa;
#define B(n) (1ULL << (n))

struct Ficha { int pos, est, cuenta[3]; bits pisadas; };
const char* EL[] = {"arma", "viveres", "tesoro"};
const char* ES[] = {"fortaleza", "hambre", "super-heroe"};

Mapa asignarPosicionElementos() {
    Mapa m = {0, 0, 0};
    for (int k = 0; k < 3; k++)
        while (__builtin_popcountll(m[k]) < 8)
            m[k] |= B(2 + rand() % 49) & ~(m[0] | m[1] | m[2]);
    return m;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return ~(rand() % 3); } // ~0=-1, ~1=-2, ~2=-3

void mostrarElemento(int pos, const Mapa& m) {
    const char* s = "-";
    for (int k = 0; k < 3; k++) if (m[k] & B(pos)) s = EL[k];
    printf(" %-8s |", s);
}
int recogerElemento(int est, int pos, Mapa& m) {
    if (!(m[~est] & B(pos))) return 0;
    m[~est] ^= B(pos);
    return -est;
}
void mostrarMensaje(const Ficha& f) { printf(" %8d | %-11s |", f.pos, ES[~f.est]); }
double calcularRiqueza(int a, int v, int t) { return (a / 2. + 1) * 100 + .5 * v + t; }

int main() {
    srand(time(NULL));
    Mapa m = asignarPosicionElementos();
    Ficha f[2] = {{1, -1, {0, 0, 0}, 0}, {1, -1, {0, 0, 0}, 0}};
    puts("| Jugador | Dado | Movimiento           | Posicion | Estado      | Elemento | Recoge   |");
    puts("|---------|------|----------------------|----------|-------------|----------|----------|");
    for (int q = 0; !((f[0].pisadas | f[1].pisadas) & B(50)); q ^= 1) {
        Ficha& y = f[q];
        int d = LanzarDado(), n = y.pos + d;
        const char* mov = "avanza";
        bool nueva = false;
        if (n > 50) { n = y.pos; mov = "se queda"; }
        else if (f[q ^ 1].pisadas & B(n)) {
            if (y.cuenta[2]) { y.cuenta[2]--; mov = "avanza (paga tesoro)"; }
            else { n = n > 10 ? n - 10 : 1; mov = "retrocede"; }
        } else {
            nueva = !(y.pisadas & B(n));
            y.pisadas |= B(n);
        }
        y.pos = n;
        y.est = generarEstado();
        printf("| %7d | %4d | %-20s |", q + 1, d, mov);
        mostrarMensaje(y);
        mostrarElemento(n, m);
        int r = nueva ? recogerElemento(y.est, n, m) : 0;
        if (r) y.cuenta[r - 1]++;
        printf(" %-8s |\n", r ? EL[r - 1] : "-");
    }
    double r[2];
    for (int q = 0; q < 2; q++) {
        r[q] = calcularRiqueza(f[q].cuenta[0], f[q].cuenta[1], f[q].cuenta[2]);
        printf("Riqueza del jugador %d: %.1f\n", q + 1, r[q]);
    }
    if (r[0] == r[1]) puts("Empate");
    else printf("Ganador: jugador %d\n", 1 + (r[1] > r[0]));
}
