#include <iostream>
#include <vector>
#include <set>
#include <algorithm>
#include <ctime>
using namespace std;
typedef vector<vector<int> > Mapa;

struct Pirata { string apodo; int metro, estado, saco[4]; set<int> pisadas; };

Mapa asignarPosicionElementos() {
    vector<int> libres;
    for (int i = 2; i < 50; i++) libres.push_back(i);
    Mapa m(3);
    for (int k = 0; k < 24; k++) {
        int i = rand() % libres.size();
        m[k % 3].push_back(libres[i]);
        libres.erase(libres.begin() + i);
    }
    return m;
}
int LanzarDado() { return 6 - rand() % 6; }
int generarEstado() { return -1 - rand() % 3; }
void mostrarElemento(int posicion, Mapa &m) {
    string n[] = {"armas", "viveres", "un tesoro"};
    for (int k = 0; k < 3; k++)
        if (count(m[k].begin(), m[k].end(), posicion)) { cout << "Divisa " << n[k] << ". "; return; }
    cout << "No divisa nada. ";
}
int recogerElemento(int estado, int posicion, Mapa &m) {
    vector<int> &v = m[-estado - 1];
    auto it = find(v.begin(), v.end(), posicion);
    if (it == v.end()) return 0;
    v.erase(it);
    return -estado;
}
void mostrarMensaje(Pirata &p) {
    string n[] = {"", "fortaleza", "hambre", "super-heroe"};
    cout << p.apodo << " termina en el metro " << p.metro << " (" << n[-p.estado] << ").\n\n";
}
double calcularRiqueza(int a, int v, int t) { return 50.0 * a + 100 + 0.5 * v + t; }

int main() {
    srand(time(NULL));
    char otra;
    do {
        Pirata p[2] = {{"Barbanegra", 1, -1, {0}, {}}, {"Barbarroja", 1, -1, {0}, {}}};
        Mapa m = asignarPosicionElementos();
        cout << "BITACORA DEL CAPITAN\n\n";
        for (int dia = 0; p[0].metro != 50 && p[1].metro != 50; dia++) {
            Pirata &a = p[dia % 2], &b = p[1 - dia % 2];
            int d = LanzarDado(), cae = a.metro + d;
            cout << "Dia " << dia + 1 << ": " << a.apodo << " saca " << d << ". ";
            if (cae > 50) { cae = 100 - cae; cout << "Rebota en la pared. "; }
            a.estado = generarEstado();
            if (!b.pisadas.count(cae)) {
                a.metro = cae;
                a.pisadas.insert(cae);
                cout << "Avanza. ";
                mostrarElemento(cae, m);
                int r = recogerElemento(a.estado, cae, m);
                if (r) { a.saco[r]++; cout << "Lo recoge! "; }
            } else if (a.saco[3] > 0) {
                a.saco[3]--;
                a.metro = cae;
                cout << "Avanza a tierra enemiga y tira un tesoro al mar para quedarse. ";
            } else {
                a.metro = cae > 10 ? cae - 10 : 1;
                cout << "El " << cae << " es tierra enemiga, retrocede. ";
            }
            mostrarMensaje(a);
        }
        double r[2];
        for (int i = 0; i < 2; i++) {
            r[i] = calcularRiqueza(p[i].saco[1], p[i].saco[2], p[i].saco[3]);
            cout << "Botin de " << p[i].apodo << ": " << r[i] << " doblones\n";
        }
        if (r[0] == r[1]) cout << "Empate, se reparten el barco\n";
        else cout << "Vence " << p[r[1] > r[0]].apodo << "\n";
        cout << "Zarpar de nuevo? s/n ";
        otra = 'n';
        cin >> otra;
    } while (otra == 's');
}
