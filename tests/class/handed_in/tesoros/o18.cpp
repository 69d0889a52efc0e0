// Version espacial, con colores y una maquina de fases
#include <array>
#include <chrono>
#include <iostream>
#include <list>
#include <random>
#include <string>
using namespace std;

using Mapa = array<list<int>, 3>;
enum Fase { TIRAR, CHOQUE, EXPLORAR, REPORTE, FIN };
struct Robot { string id, tinta; int sector, modo; array<int, 4> carga; };

default_random_engine motor(chrono::system_clock::now().time_since_epoch().count());
const string NORMAL = "\033[0m";
const string CARGA[] = {"vacio", "ARMA", "VIVERES", "TESORO"};

int azar(int a, int b) { return uniform_int_distribution<int>(a, b)(motor); }

Mapa asignarPosicionElementos() {
    Mapa m;
    bool lleno[51] = {};
    for (auto &l : m)
        while (l.size() < 8) {
            int s = azar(2, 49);
            if (!lleno[s]) l.push_back(s);
            lleno[s] = true;
        }
    return m;
}
int LanzarDado() { return azar(1, 6); }
int generarEstado() { return -azar(1, 3); }

void mostrarElemento(int s, const Mapa &m) {
    int t = 0;
    for (int i = 0; i < 3; i++)
        for (int x : m[i]) if (x == s) t = i + 1;
    cout << "│ escaner ▸ " << CARGA[t] << "\n";
}
int recogerElemento(int modo, int s, Mapa &m) {
    auto &l = m[-modo - 1];
    size_t antes = l.size();
    l.remove(s);
    return l.size() < antes ? -modo : 0;
}
void mostrarMensaje(const Robot &r) {
    cout << "│ modo    ▸ " << (r.modo == -1 ? "FORTALEZA" : r.modo == -2 ? "HAMBRE" : "SUPER-HEROE") << "\n└ ";
    for (int i = 1; i <= 50; i++) cout << (i <= r.sector ? "█" : "░");
    cout << " " << r.sector << "/50" << NORMAL << "\n";
}
double calcularRiqueza(int a, int v, int t) { return 100 * (1 + a / 2.0) + v / 2.0 + t; }

int main() {
    Robot flota[2] = {{"ALFA", "\033[36m", 1, -1, {}}, {"OMEGA", "\033[33m", 1, -1, {}}};
    Robot *baliza[51] = {};
    Mapa mapa = asignarPosicionElementos();
    cout << "╔════════════════════════╗\n║  MISION ACUMULA-TESOROS ║\n╚════════════════════════╝\n";
    cout << "Piloto [a]utomatico o [m]anual? ";
    string s;
    getline(cin, s);
    bool manual = s == "m" || s == "M";
    int t = 0;
    for (Fase f = TIRAR; f != FIN;) {
        Robot &r = flota[t];
        switch (f) {
        case TIRAR: {
            if (manual) { cout << "[ENTER] "; getline(cin, s); }
            int d = LanzarDado();
            r.modo = generarEstado();
            cout << r.tinta << "┌ unidad " << r.id << "\n│ dado    ▸ " << d << "\n";
            if (r.sector + d > 50) { cout << "│ motor   ▸ en espera\n"; f = REPORTE; break; }
            r.sector += d;
            cout << "│ motor   ▸ avanza »»\n";
            f = baliza[r.sector] == &flota[1 - t] ? CHOQUE : EXPLORAR;
            break;
        }
        case CHOQUE: {
            cout << "│ alerta  ▸ baliza enemiga\n";
            bool paga = r.carga[3] > 0;
            if (paga && manual) { cout << "│ expulsar tesoro? (s/n) "; getline(cin, s); paga = s == "s"; }
            if (paga) { r.carga[3]--; cout << "│ bodega  ▸ expulsa TESORO\n"; }
            else { r.sector = max(1, r.sector - 10); cout << "│ motor   ▸ retrocede ««\n"; }
            f = REPORTE;
            break;
        }
        case EXPLORAR:
            baliza[r.sector] = &r;
            mostrarElemento(r.sector, mapa);
            if (int c = recogerElemento(r.modo, r.sector, mapa)) {
                r.carga[c]++;
                cout << "│ bodega  ▸ guarda " << CARGA[c] << "\n";
            }
            f = REPORTE;
            break;
        default:
            mostrarMensaje(r);
            f = r.sector == 50 ? FIN : TIRAR;
            t = 1 - t;
        }
    }
    double v[2];
    cout << "\nMISION COMPLETA\n";
    for (int i = 0; i < 2; i++) {
        v[i] = calcularRiqueza(flota[i].carga[1], flota[i].carga[2], flota[i].carga[3]);
        cout << flota[i].tinta << flota[i].id << NORMAL << " ▸ " << v[i] << " creditos de riqueza\n";
    }
    cout << "★ " << (v[0] == v[1] ? string("EMPATE") : "VENCE " + flota[v[1] > v[0]].id) << " ★\n";
}
