#include <bits/stdc++.h>
using namespace std;

typedef array<set<int>, 3> Mapa;
struct Ficha { int id; int p = 1; int e = -1; int n[4] = {0, 0, 0, 0}; };
mt19937 gen(time(nullptr));

int azar(int a, int b) {
  return uniform_int_distribution<int>(a, b)(gen);
}

Mapa asignarPosicionElementos() {
  vector<int> v(49);
  iota(v.begin(), v.end(), 2);
  shuffle(v.begin(), v.end(), gen);
  Mapa m;
  for (int i = 0; i < 24; i++) m[i % 3].insert(v[i]);
  return m;
}

int LanzarDado() { return azar(1, 6); }
int generarEstado() { return -azar(1, 3); }

void mostrarElemento(int p, const Mapa& m) {
  if (m[0].count(p)) cout << "  encuentra: armas\n";
  if (m[1].count(p)) cout << "  encuentra: viveres\n";
  if (m[2].count(p)) cout << "  encuentra: tesoro\n";
}

int recogerElemento(int e, int p, Mapa& m) {
  return m[-e - 1].erase(p) ? -e : 0;
}

void mostrarMensaje(const Ficha& f) {
  const string s[] = {"", "fortaleza", "hambre", "superheroe"};
  cout << "  J" << f.id << " pos=" << f.p << " estado=" << s[-f.e] << "\n";
}

double calcularRiqueza(double a, double v, double t) {
  return (a / 2 + 1) * 100 + 0.5 * v + t;
}

bool mover(Ficha& f, Ficha& rival, Mapa& m) {
  int d = LanzarDado();
  cout << "Turno J" << f.id << ", dado=" << d << "\n";
  if (f.p + d > 50) {
    cout << "  no avanza (excede la meta)\n";
  } else {
    f.p += d;
    f.e = generarEstado();
    if (f.p == rival.p) {
      char c = 'n';
      if (f.n[3]) {
        cout << "  casilla visitada. soltar tesoro? s/n: ";
        cin >> c;
      }
      if (tolower(c) == 's') {
        f.n[3]--;
        cout << "  suelta un tesoro y avanza\n";
      } else {
        f.p = max(1, f.p - 10);
        cout << "  casilla visitada, retrocede\n";
      }
    } else {
      cout << "  avanza\n";
      mostrarElemento(f.p, m);
      int r = recogerElemento(f.e, f.p, m);
      if (r) {
        f.n[r]++;
        cout << "  lo recoge\n";
      }
    }
  }
  mostrarMensaje(f);
  return f.p == 50;
}

int main() {
  string otra;
  do {
    Mapa m = asignarPosicionElementos();
    Ficha a, b;
    a.id = 1;
    b.id = 2;
    while (!mover(a, b, m) && !mover(b, a, m)) cout << "\n";
    double x = calcularRiqueza(a.n[1], a.n[2], a.n[3]);
    double y = calcularRiqueza(b.n[1], b.n[2], b.n[3]);
    cout << "\nRiqueza J1 = " << x << "\nRiqueza J2 = " << y << "\n";
    cout << (x > y ? "Gana J1" : y > x ? "Gana J2" : "Empate") << "\n";
    cout << "Otra partida? (si/no): ";
    otra = "no";
    cin >> otra;
  } while (otra == "si");
}
