// Acumula-Tesoros | Renata Salcedo
#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <numeric>
#include <random>
#include <set>
#include <string>
#include <vector>

using Listas = std::array<std::vector<int>, 3>;
static std::mt19937 rng(std::random_device{}());
const std::string FIN = "\033[0m";
const char *COSAS[] = {"nada", "arma", "víveres", "tesoro"};

class Jugador {
public:
    int id, casilla = 1, estado = -1;
    int tiene[3] = {0, 0, 0};
    std::set<int> rastro{1};
    explicit Jugador(int i) : id(i) {}
    std::string etiqueta() const { return (id == 1 ? "\033[1;36mJugador 1" : "\033[1;35mJugador 2") + FIN; }
};

Listas asignarPosicionElementos() {
    std::vector<int> v(49);
    std::iota(v.begin(), v.end(), 2);
    std::shuffle(v.begin(), v.end(), rng);
    Listas l;
    for (int i = 0; i < 24; i++) l[i / 8].push_back(v[i]);
    return l;
}
int LanzarDado() { return std::uniform_int_distribution<>(1, 6)(rng); }
int generarEstado() { return std::uniform_int_distribution<>(-3, -1)(rng); }
int buscar(int c, const Listas &l) {
    for (int t = 0; t < 3; t++)
        if (std::count(l[t].begin(), l[t].end(), c)) return t + 1;
    return 0;
}
void mostrarElemento(int c, const Listas &l) { std::cout << "   hay: " << COSAS[buscar(c, l)] << '\n'; }
int recogerElemento(int estado, int c, Listas &l) {
    auto &v = l[-estado - 1];
    auto it = std::find(v.begin(), v.end(), c);
    if (it == v.end()) return 0;
    v.erase(it);
    return -estado;
}
void mostrarMensaje(const Jugador &j) {
    std::cout << "   " << j.etiqueta() << " en " << j.casilla << " con "
              << (j.estado == -1 ? "fortaleza" : j.estado == -2 ? "hambre" : "poder de súper-héroe") << '\n';
}
double calcularRiqueza(int a, int v, int t) { return (a * 0.5 + 1) * 100 + 0.5 * v + t; }
double fortuna(const Jugador &j) { return calcularRiqueza(j.tiene[0], j.tiene[1], j.tiene[2]); }

void pasillo(const Listas &l, const Jugador &a, const Jugador &b) {
    for (int c = 1; c <= 50; c++) {
        std::cout << '[' << " avt"[buscar(c, l)] << (c == a.casilla ? '1' : ' ') << (c == b.casilla ? '2' : ' ') << ']';
        if (c % 10 == 0) std::cout << '\n';
    }
}

void turno(Jugador &j, const Jugador &r, Listas &l) {
    std::string linea;
    std::cout << j.etiqueta() << ", pulsa Intro\n";
    std::getline(std::cin, linea);
    int dado = LanzarDado(), c = j.casilla + dado, habia = 0, coge = 0;
    std::cout << "   tirada: " << dado << '\n';
    if (c <= 50) {
        bool atras = r.rastro.count(c);
        if (atras && j.tiene[2] > 0) {
            std::cout << "   ¿Quieres pagar un tesoro para no retroceder? (S/N): ";
            std::getline(std::cin, linea);
            if (!linea.empty() && std::toupper(linea[0]) == 'S') { j.tiene[2]--; atras = false; }
        }
        if (atras) c = std::max(1, c - 10);
        std::cout << (atras ? "   retrocede\n" : "   avanza\n");
        bool nueva = j.rastro.insert(c).second && !r.rastro.count(c);
        j.casilla = c;
        j.estado = generarEstado();
        mostrarMensaje(j);
        mostrarElemento(c, l);
        habia = buscar(c, l);
        if (nueva && (coge = recogerElemento(j.estado, c, l))) j.tiene[coge - 1]++;
        std::cout << "   coge: " << COSAS[coge] << '\n';
    } else
        std::cout << "   jugada perdida\n";
    std::printf("@recreo %d %d %d %d %d %d %.1f\n", j.id, dado, j.casilla, j.estado, habia, coge, fortuna(j));
}

int main() {
    std::cout << "\033[33m╔═══════════════════╗\n║  ACUMULA-TESOROS  ║\n╚═══════════════════╝" << FIN << '\n';
    Listas l = asignarPosicionElementos();
    Jugador a(1), b(2);
    for (int n = 0; n < 1000 && a.casilla != 50 && b.casilla != 50; n++) {
        pasillo(l, a, b);
        n % 2 ? turno(b, a, l) : turno(a, b, l);
    }
    if (fortuna(b) > fortuna(a)) std::swap(a, b);
    bool tablas = fortuna(a) == fortuna(b);
    std::cout << "\nRANKING FINAL\n1º " << a.etiqueta() << "  " << fortuna(a) << (tablas ? "  (empate)" : "  <-- GANADOR") << '\n'
              << (tablas ? "1º " : "2º ") << b.etiqueta() << "  " << fortuna(b) << (tablas ? "  (empate)" : "") << '\n';
}
