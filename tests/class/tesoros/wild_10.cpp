#include <iostream>
#include <iomanip>
#include <array>
#include <random>
#include <chrono>
#include <thread>
#include <numeric>
#include <algorithm>

std::default_random_engine motor(std::chrono::system_clock::now().time_since_epoch().count());
using Pasillo = std::array<int, 51>;
int casilla[2] = {1, 1}, animo[2], tiene[2][4];
bool piso[2][51];

Pasillo asignarPosicionElementos()
{
    Pasillo p{};
    for (int i = 0; i < 24; ++i) p[2 + i] = 1 + i % 3;
    std::shuffle(p.begin() + 2, p.end(), motor);
    return p;
}
int LanzarDado() { std::uniform_int_distribution<> d(1, 6); return d(motor); }
int generarEstado() { std::uniform_int_distribution<> d(-3, -1); return d(motor); }
void mostrarElemento(int pos, const Pasillo& p)
{
    const char* n[] = {"(vacio)", "ARMA", "VIVERES", "TESORO"};
    std::cout << "\tSuelo: " << n[p[pos]] << '\n';
}
int recogerElemento(int estado, int pos, Pasillo& p)
{
    int e = p[pos] + estado == 0 ? p[pos] : 0;
    if (e) p[pos] = 0;
    return e;
}
void mostrarMensaje(int j) { std::cout << "\tPosicion " << casilla[j] << ", estado " << animo[j] << '\n'; }
float calcularRiqueza(float a, float v, float t) { return (a / 2 + 1) * 100 + v / 2 + t; }

int main()
{
    Pasillo p = asignarPosicionElementos();
    piso[0][1] = piso[1][1] = true;
    for (int i = 1; i <= 50; ++i) std::cout << p[i];
    std::cout << '\n';
    for (int n = 0, j = 0; n < 1000 and casilla[!j] != 50; ++n, j = !j) {
        std::this_thread::sleep_for(std::chrono::milliseconds(400));
        int d = LanzarDado(), c = casilla[j] + d;
        std::cout << "\033[1;3" << j + 1 << "mJugador " << j + 1 << "\033[0m tira " << d << '\n';
        if (c > 50) {
            std::cout << "\tNo cabe\n@recreo player=" << j + 1 << " die=" << d << " position=" << casilla[j] << " state=0 item=0\n";
            continue;
        }
        bool atras = piso[!j][c];
        if (atras and tiene[j][3] > 0) {
            int r;
            std::cout << "\tPagar con un tesoro? (1 = si, 0 = no): ";
            std::cin >> r;
            if (r == 1) { --tiene[j][3]; atras = false; }
        }
        if (atras) c = std::max(1, c - 10);
        std::cout << (atras ? "\tRetrocede\n" : "\tAvanza\n");
        casilla[j] = c;
        animo[j] = generarEstado();
        mostrarMensaje(j);
        mostrarElemento(c, p);
        int antes = p[c];
        if (not piso[0][c] and not piso[1][c]) ++tiene[j][recogerElemento(animo[j], c, p)];
        if (antes != p[c]) std::cout << "\tLo guarda\n";
        piso[j][c] = true;
        std::cout << "@recreo player=" << j + 1 << " die=" << d << " position=" << c << " state=" << animo[j] << " item=" << antes << std::endl;
    }
    float a = calcularRiqueza(tiene[0][1], tiene[0][2], tiene[0][3]), b = calcularRiqueza(tiene[1][1], tiene[1][2], tiene[1][3]);
    std::cout << std::fixed << std::setprecision(1) << "J1 " << a << "\nJ2 " << b << '\n';
    if (a > b) std::cout << "Gana J1\n@recreo winner 1\n";
    else if (a < b) std::cout << "Gana J2\n@recreo winner 2\n";
    else std::cout << "Iguales\n@recreo draw\n";
}
