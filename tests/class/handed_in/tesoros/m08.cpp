// Acumula-tesoros con el corredor dibujado.
// Si el dado se pasa de la meta, la ficha rebota los pasos que sobran.
#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>
#include <random>
#include <set>
#include <string>

using Coleccion = std::array<std::set<int>, 3>;

struct Ficha {
    char letra;
    int casilla = 1, estado = -1;
    int bolsa[3] = {0, 0, 0};
};

class Corredor {
    std::mt19937 azar{std::random_device{}()};
    Ficha f[2] = {{'X'}, {'O'}};
    std::string marcas = std::string(51, ' ');
    Coleccion cosas;
    const char *objeto[3] = {"arma", "vivere", "tesoro"};

    Coleccion asignarPosicionElementos() {
        std::array<int, 49> n;
        std::iota(n.begin(), n.end(), 2);
        std::shuffle(n.begin(), n.end(), azar);
        Coleccion c;
        for (int i = 0; i < 24; i++) c[i % 3].insert(n[i]);
        return c;
    }
    int LanzarDado() { return std::uniform_int_distribution<int>(1, 6)(azar); }
    int generarEstado() { return std::uniform_int_distribution<int>(-3, -1)(azar); }
    void mostrarElemento(int posicion, const Coleccion &c) {
        std::string s = "vacio";
        for (int i = 0; i < 3; i++)
            if (c[i].count(posicion)) s = objeto[i];
        std::cout << "| suelo.... " << s << "\n";
    }
    int recogerElemento(int estado, int posicion, Coleccion &c) {
        return c[-estado - 1].erase(posicion) ? -estado : 0;
    }
    void mostrarMensaje(const Ficha &j) {
        const char *e[] = {"fortaleza", "hambre", "super-heroe"};
        std::cout << "| estado... " << e[-j.estado - 1] << "\n| casilla.. " << j.casilla << "\n";
    }
    double calcularRiqueza(int armas, int viveres, int tesoros) {
        return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros;
    }
    void dibujar() {
        std::string piso(50, '.');
        for (int i = 0; i < 3; i++)
            for (int p : cosas[i]) piso[p - 1] = "avt"[i];
        std::cout << "  " << std::string(f[0].casilla - 1, ' ') << "X\n [" << piso << "]\n  "
                  << std::string(f[1].casilla - 1, ' ') << "O\n";
    }
    void mover(Ficha &j) {
        int d = LanzarDado();
        std::cout << "+-- ficha " << j.letra << " --------\n| dado..... [" << d << "]\n";
        j.casilla += d;
        if (j.casilla > 50) {
            j.casilla = 100 - j.casilla;
            std::cout << "| >>< avanza y rebota en la pared\n";
        } else
            std::cout << "| >>> avanza\n";
        j.estado = generarEstado();
        char &m = marcas[j.casilla];
        if (m == ' ') {
            m = j.letra;
            mostrarElemento(j.casilla, cosas);
            if (int r = recogerElemento(j.estado, j.casilla, cosas)) {
                j.bolsa[r - 1]++;
                std::cout << "| +1 " << objeto[r - 1] << "\n";
            }
        } else if (m != j.letra) {
            if (j.bolsa[2] > 0) {
                j.bolsa[2]--;
                std::cout << "| -1 tesoro (peaje de " << m << ")\n";
            } else {
                j.casilla = std::max(1, j.casilla - 10);
                std::cout << "| <<< retrocede (terreno de " << m << ")\n";
            }
        }
        mostrarMensaje(j);
        std::cout << "+-------------------\n";
    }

public:
    void jugar() {
        cosas = asignarPosicionElementos();
        dibujar();
        for (int t = 0; f[0].casilla != 50 && f[1].casilla != 50; t ^= 1) {
            mover(f[t]);
            dibujar();
        }
        double r[2];
        for (int i = 0; i < 2; i++) {
            r[i] = calcularRiqueza(f[i].bolsa[0], f[i].bolsa[1], f[i].bolsa[2]);
            std::cout << "Riqueza de " << f[i].letra << ": $" << r[i] << "\n";
        }
        if (r[0] == r[1]) std::cout << "*** TABLAS ***\n";
        else std::cout << "*** GANA " << f[r[1] > r[0]].letra << " ***\n";
    }
};

int main() {
    Corredor().jugar();
}
