#include <bits/stdc++.h>
using namespace std;

struct Persona {
    string alias;
    int posicion, estado;
    map<int, int> cosas;
    vector<int> camino;
};
const string ELEM[] = {"ningun elemento", "armas", "viveres", "tesoro"};

vector<list<int>> asignarPosicionElementos() {
    vector<int> n(49);
    iota(n.begin(), n.end(), 2);
    shuffle(n.begin(), n.end(), default_random_engine(rand()));
    vector<list<int>> c;
    for (int i = 0; i < 24; i += 8) c.push_back(list<int>(n.begin() + i, n.begin() + i + 8));
    return c;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return -3 + rand() % 3; }
void mostrarElemento(int p, vector<list<int>> c) {
    int t = 0;
    for (int i = 0; i < 3; i++) if (count(c[i].begin(), c[i].end(), p)) t = i + 1;
    cout << "; halla " << ELEM[t];
}
int recogerElemento(int e, int p, vector<list<int>> &c) {
    list<int> &l = c[abs(e) - 1];
    size_t antes = l.size();
    l.remove(p);
    return l.size() < antes ? abs(e) : 0;
}
void mostrarMensaje(Persona j) {
    map<int, string> n = {{-1, "fortaleza"}, {-2, "hambre"}, {-3, "super-heroe"}};
    cout << ".\n    Ahora " << j.alias << " ocupa la posicion " << j.posicion << " con " << n[j.estado] << ".\n";
}
double calcularRiqueza(double a, double v, double t) { return (a / 2 + 1) * 100 + 0.5 * v + t; }

bool jugada(Persona &j, Persona &o, vector<list<int>> &c, int num) {
    int d = LanzarDado(), n = j.posicion + d;
    j.estado = generarEstado();
    cout << "#" << num << " " << j.alias << " tira un " << d;
    if (n > 50) cout << " y no puede avanzar";
    else if (find(o.camino.begin(), o.camino.end(), n) == o.camino.end()) {
        j.posicion = n;
        j.camino.push_back(n);
        cout << " y avanza";
        mostrarElemento(n, c);
        int r = recogerElemento(j.estado, n, c);
        if (r) { j.cosas[r]++; cout << " y lo recoge"; }
    } else if (j.cosas[3] > 0) {
        j.cosas[3]--;
        j.posicion = n;
        cout << " y avanza a una casilla visitada pagando un tesoro";
    } else {
        j.posicion = max(1, n - 10);
        cout << ", cae en casilla visitada y retrocede";
    }
    mostrarMensaje(j);
    return j.posicion == 50;
}
int main() {
    srand(time(nullptr));
    string n1, n2, otra;
    cout << "Escriba los dos nombres\nPrimero: "; cin >> n1;
    cout << "Segundo: "; cin >> n2;
    do {
        Persona a{n1, 1, -1}, b{n2, 1, -1};
        auto c = asignarPosicionElementos();
        int k = 1;
        while (!jugada(a, b, c, k++) && !jugada(b, a, c, k++));
        double x = calcularRiqueza(a.cosas[1], a.cosas[2], a.cosas[3]);
        double y = calcularRiqueza(b.cosas[1], b.cosas[2], b.cosas[3]);
        cout << "\n" << n1 << " junto una riqueza de " << x << " y " << n2 << " una de " << y << ".\n";
        if (x == y) cout << "Es un empate.\n";
        else cout << "La victoria es de " << (x > y ? n1 : n2) << ".\n";
        cout << "Revancha? (Si/No) ";
    } while (cin >> otra && toupper(otra[0]) == 'S');
}
