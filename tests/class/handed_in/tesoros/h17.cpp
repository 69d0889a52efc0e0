#include <iostream>
#include <string>
#include <vector>
#include <random>
#include <algorithm>
using namespace std;

mt19937 gen(random_device{}());
string pasillo(50, '_');
struct Jug { char id; int pos; int est; int obj[3]; };

vector<vector<int>> asignarPosicionElementos() {
    vector<int> n;
    for (int i = 2; i < 50; i++) n.push_back(i);
    shuffle(n.begin(), n.end(), gen);
    return {{n.begin(), n.begin() + 8}, {n.begin() + 8, n.begin() + 16}, {n.begin() + 16, n.begin() + 24}};
}
int LanzarDado() { return uniform_int_distribution<int>(1, 6)(gen); }
int generarEstado() { return uniform_int_distribution<int>(-3, -1)(gen); }
void mostrarElemento(int pos, const vector<vector<int>> &c) {
    string nombres[3] = {"Arma", "Viveres", "Tesoro"}, r = "Ninguno";
    for (int t = 0; t < 3; t++)
        for (int x : c[t])
            if (x == pos) r = nombres[t];
    cout << "Elemento....... " << r << '\n';
}
int recogerElemento(int est, int pos, vector<vector<int>> &c) {
    for (int &x : c[-1 - est])
        if (x == pos) { x = 0; return -est; }
    return 0;
}
void mostrarMensaje(const Jug &j) {
    string nombres[3] = {"Fortaleza", "Hambre", "Super-heroe"};
    cout << "Posicion....... " << j.pos << " de 50\nEstado......... " << nombres[-1 - j.est] << '\n';
}
double calcularRiqueza(int a, int v, int t) { return (a / 2. + 1) * 100 + .5 * v + t; }

int main() {
    auto c = asignarPosicionElementos();
    Jug j[2] = {{'1', 1, -1, {}}, {'2', 1, -1, {}}};
    int ultima = pasillo.size() - 1;
    string linea;
    cout << "Corredor de 50 metros. Enter para cada tiro.\n";
    for (int t = 0;; t ^= 1) {
        getline(cin, linea);
        Jug &a = j[t];
        int d = LanzarDado(), n = a.pos + d;
        bool busca = false;
        cout << "Jugador........ " << a.id << "\nDado........... " << d << "\nMovimiento..... ";
        if (n > ultima) cout << "No avanza (tiro muy alto)\n";
        else if (pasillo[n] == j[t ^ 1].id) {
            if (a.obj[2] > 0) { a.obj[2]--; a.pos = n; cout << "Avanza entregando un tesoro\n"; }
            else { a.pos = max(1, n - 10); cout << "Retrocede (la " << n << " estaba visitada)\n"; }
        } else { a.pos = n; pasillo[n] = a.id; busca = true; cout << "Avanza\n"; }
        a.est = generarEstado();
        mostrarMensaje(a);
        if (busca) {
            mostrarElemento(a.pos, c);
            int r = recogerElemento(a.est, a.pos, c);
            if (r) a.obj[r - 1]++;
            cout << "Recogido....... " << (r ? "Si" : "No") << '\n';
        }
        if (a.pos == ultima) { cout << "\nEl jugador " << a.id << " llego a la meta\n"; break; }
    }
    double r[2];
    for (int t = 0; t < 2; t++) {
        r[t] = calcularRiqueza(j[t].obj[0], j[t].obj[1], j[t].obj[2]);
        cout << "Riqueza jugador " << j[t].id << ": " << r[t] << '\n';
    }
    if (r[0] == r[1]) cout << "Resultado: empate\n";
    else cout << "Resultado: gana el jugador " << (r[0] > r[1] ? 1 : 2) << '\n';
}
