#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>

struct Punto { int x, y; };
struct Registro { std::string nombre; std::vector<int> bolas; };
const Punto CENTROS[6] = {{1, 0}, {35, 0}, {68, 0}, {1, 19}, {35, 19}, {68, 19}};

bool enTronera(Punto p) {
    for (Punto c : CENTROS)
        if (abs(c.x - p.x) <= 2 && abs(c.y - p.y) <= 1) return true;
    return false;
}

void mostrar(const std::vector<Punto> &v, int desde, const std::string &pie) {
    std::vector<std::string> g(20, ":" + std::string(68, ' ') + ":");
    g[0] = g[19] = std::string(70, '~');
    for (int y : {0, 1, 18, 19})
        for (int x = 0; x < 70; x++)
            if (enTronera({x, y})) g[y][x] = '\xDB';
    for (int n = 8; n >= desde; n--) g[v[n].y][v[n].x] = '1' + n;
    system("cls");
    for (auto &l : g) std::cout << l << '\n';
    std::cout << pie << std::endl;
}

Punto pedirDireccion() {
    for (;;) {
        if (_getch() != 224) continue;
        switch (_getch()) {
        case 72: return {-1, -1};
        case 77: return {1, -1};
        case 80: return {1, 1};
        case 75: return {-1, 1};
        }
    }
}

int main() {
    srand(time(nullptr));
    Registro r[2];
    std::cout << "Ingrese nombre 1: "; std::getline(std::cin, r[0].nombre);
    std::cout << "Ingrese nombre 2: "; std::getline(std::cin, r[1].nombre);
    std::vector<Punto> v;
    while (v.size() < 9) {
        Punto p = {rand() % 66 + 2, rand() % 16 + 2};
        int iguales = 0;
        for (Punto q : v) iguales += q.x == p.x && q.y == p.y;
        if (!iguales) v.push_back(p);
    }
    time_t cierre = time(nullptr) + 180;
    int n = 0;
    while (n < 9 && time(nullptr) < cierre) {
        Registro &activo = r[n % 2];
        std::string pie = "Es el turno de " + activo.nombre + ". Bola " + std::to_string(n + 1) + ". Restan " + std::to_string(cierre - time(nullptr)) + " s. Dispare con las flechas";
        mostrar(v, n, pie);
        Punto d = pedirDireccion(), &b = v[n];
        if (time(nullptr) >= cierre) break;
        for (int bandas = 0; bandas < 3 && !enTronera(b);) {
            if (b.y + d.y == 0 || b.y + d.y == 19) { d.y = -d.y; bandas++; }
            else if (b.x + d.x == 0 || b.x + d.x == 69) { d.x = -d.x; bandas++; }
            else { b.x += d.x; b.y += d.y; mostrar(v, n, pie); Sleep(25); }
        }
        if (enTronera(b)) {
            activo.bolas.push_back(++n);
            std::cout << "Punto para " << activo.nombre << std::endl;
        } else std::cout << "No entro, fin del turno" << std::endl;
        Sleep(600);
    }
    std::cout << "\n---- Registro final ----\n";
    for (auto &j : r) std::cout << j.nombre << " | entronadas: " << j.bolas.size() << " | no entronadas: " << 9 - j.bolas.size() << '\n';
    int dif = (int)r[0].bolas.size() - (int)r[1].bolas.size();
    std::cout << (dif == 0 ? "Resultado: empate" : "Ganador: " + r[dif < 0].nombre) << '\n';
}
