// Bola 9 con mira: la flecha muestra el camino con puntos y ENTER dispara
#include <iostream>
#include <vector>
#include <string>
#include <algorithm>
#include <random>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;
typedef pair<int,int> P;
struct Bola { int numero; P p; };
struct Jugador { string color; vector<Bola> bolsa; int fallos; };
vector<Bola> mesa;
Jugador J[2] = {{"ROJO", {}, 0}, {"AZUL", {}, 0}};
int turno = 0;

bool esTronera(P p) {
    int x = p.first, y = p.second;
    if (x < 2 || x > 67) return y < 2 || y > 17;
    return (x == 34 || x == 35) && (y == 0 || y == 19);
}
vector<P> camino(P p, P d) {
    vector<P> c;
    int rebotes = 0;
    while (!esTronera(p)) {
        bool choca = false;
        if (p.first + d.first < 0 || p.first + d.first > 69) d.first *= -1, choca = true;
        if (p.second + d.second < 0 || p.second + d.second > 19) d.second *= -1, choca = true;
        if (choca && ++rebotes > 3) break; // ya dio sus tres rebotes, se queda en la banda
        p = P(p.first + d.first, p.second + d.second);
        c.push_back(p);
    }
    return c;
}
void mostrar(const vector<P> &mira) {
    vector<string> f(20, string(70, ' '));
    for (P p : mira) f[p.second][p.first] = '.';
    for (int i = mesa.size() - 1; i >= 0; i--) f[mesa[i].p.second][mesa[i].p.first] = '0' + mesa[i].numero;
    for (int y : {0, 1, 18, 19})
        for (int x = 0; x < 70; x++)
            if (esTronera(P(x, y))) f[y][x] = (char)219;
    COORD o = {0, 0};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), o);
    cout << "Turno de " << J[turno].color << "  |  ROJO " << J[0].bolsa.size() << " - AZUL " << J[1].bolsa.size() << "\n";
    cout << "+" << string(70, '=') << "+\n";
    for (string &s : f) cout << "|" << s << "|\n";
    cout << "+" << string(70, '=') << "+\nFlechas: apuntar    ENTER: disparar" << endl;
}
int main() {
    vector<P> libres;
    for (int x = 3; x < 67; x++) for (int y = 1; y < 19; y++) libres.push_back(P(x, y));
    shuffle(libres.begin(), libres.end(), mt19937(time(0)));
    for (int i = 0; i < 9; i++) mesa.push_back({i + 1, libres[i]});
    system("cls");
    time_t fin = time(0) + 300;
    while (mesa.size() && time(0) < fin) {
        vector<P> c;
        while (true) {
            mostrar(c);
            int k = _getch();
            if (k == 13 && c.size()) break;
            if (k != 224) continue;
            k = _getch();
            if (k == 72) c = camino(mesa[0].p, P(-1, -1));
            if (k == 77) c = camino(mesa[0].p, P(1, -1));
            if (k == 80) c = camino(mesa[0].p, P(1, 1));
            if (k == 75) c = camino(mesa[0].p, P(-1, 1));
        }
        for (P p : c) { mesa[0].p = p; mostrar({}); Sleep(20); }
        if (esTronera(mesa[0].p)) { J[turno].bolsa.push_back(mesa[0]); mesa.erase(mesa.begin()); }
        else J[turno].fallos++;
        turno ^= 1;
    }
    system("cls");
    cout << "JUGADOR\tENTRONADAS\tNO ENTRONADAS\n";
    for (Jugador &j : J) cout << j.color << "\t" << j.bolsa.size() << "\t\t" << j.fallos << "\n";
    if (J[0].bolsa.size() == J[1].bolsa.size()) cout << "Partida empatada\n";
    else cout << "La victoria es para " << J[J[1].bolsa.size() > J[0].bolsa.size()].color << "\n";
}
