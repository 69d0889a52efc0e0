#include <bits/stdc++.h>
using namespace std;
struct Jugador { int id, casilla, estado, armas, viveres, tesoros; };
map<int,int> visitadas;

vector<set<int>> asignarPosicionElementos() {
    vector<set<int>> c(3);
    for (auto &s : c)
        while (s.size() < 8) {
            int p = rand() % 49 + 2;
            if (!c[0].count(p) && !c[1].count(p) && !c[2].count(p)) s.insert(p);
        }
    return c;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return rand() % 3 - 3; }
void mostrarElemento(int p, vector<set<int>> &c) {
    if (c[0].count(p)) cout << " * Casilla con armas\n";
    else if (c[1].count(p)) cout << " * Casilla con viveres\n";
    else if (c[2].count(p)) cout << " * Casilla con tesoro\n";
    else cout << " * Casilla sin nada\n";
}
int recogerElemento(int e, int p, vector<set<int>> &c) {
    return c[-e - 1].erase(p) ? -e : 0;
}
void mostrarMensaje(Jugador j) {
    const char *e[] = {"fortaleza", "hambre", "super-heroe"};
    cout << " * Jugador " << j.id << " en la posicion " << j.casilla << " con estado " << e[-j.estado - 1] << "\n";
}
double calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + 0.5 * v + t; }

void jugar(Jugador &j, vector<set<int>> &c) {
    cout << "Turno: jugador " << j.id << " (enter)";
    cin.get();
    int d = LanzarDado();
    j.estado = generarEstado();
    cout << " * Lanzamiento: " << d << "\n";
    if (j.casilla + d > 50) cout << " * No avanza, le faltan " << 50 - j.casilla << "\n";
    else {
        j.casilla += d;
        if (visitadas[j.casilla] != 0 && visitadas[j.casilla] != j.id) {
            j.casilla -= d + 10;
            if (j.tesoros > 0) {
                j.casilla += d + 10;
                j.tesoros--;
                cout << " * Avanza y se deshace de un tesoro\n";
            } else {
                if (j.casilla < 1) j.casilla = 1;
                cout << " * Casilla ya visitada, retrocede 10\n";
            }
        } else {
            cout << " * Avanza\n";
            visitadas[j.casilla] = j.id;
            mostrarElemento(j.casilla, c);
            switch (recogerElemento(j.estado, j.casilla, c)) {
                case 1: j.armas++; cout << " * Recoge armas\n"; break;
                case 2: j.viveres++; cout << " * Recoge viveres\n"; break;
                case 3: j.tesoros++; cout << " * Recoge tesoro\n"; break;
            }
        }
    }
    mostrarMensaje(j);
}
int main() {
    srand(time(0));
    auto c = asignarPosicionElementos();
    Jugador a = {1, 1}, b = {2, 1};
    for (int n = 0; a.casilla != 50 && b.casilla != 50; n++) jugar(n % 2 ? b : a, c);
    double x = calcularRiqueza(a.armas, a.viveres, a.tesoros), y = calcularRiqueza(b.armas, b.viveres, b.tesoros);
    cout << "Riqueza del jugador 1: " << x << "\nRiqueza del jugador 2: " << y << "\n";
    if (x == y) cout << "Empataron\n";
    else cout << "Vence el jugador " << (x > y ? 1 : 2) << "\n";
}
