#include <bits/stdc++.h>
using namespace std;
// variables globales
int M[3][8];
int casilla_1 = 1; int casilla_2 = 1;
int estado_1 = -1; int estado_2 = -1;
int armas_1 = 0; int armas_2 = 0;
int viveres_1 = 0; int viveres_2 = 0;
int tesoros_1 = 0; int tesoros_2 = 0;
char marca[51];

void asignarPosicionElementos(int M[3][8]) {
  int bolsa[49];
  for (int i = 0; i < 49; i++) bolsa[i] = i + 2;
  int quedan = 49;
  for (int f = 0; f < 3; f++) {
    for (int c = 0; c < 8; c++) {
      int z = rand() % quedan;
      M[f][c] = bolsa[z];
      bolsa[z] = bolsa[quedan - 1];
      quedan = quedan - 1;
    }
  }
}
int LanzarDado() { int z; z = 1 + rand() % (7 - 1); return z; }
int generarEstado() { int z; z = -3 + rand() % 3; return z; }
void mostrarElemento(int posicion, int M[3][8]) {
  int f2 = -1;
  for (int f = 0; f < 3; f++) for (int c = 0; c < 8; c++) if (M[f][c] == posicion) f2 = f;
  if (f2 == -1) cout << "NO HAY NINGUN ELEMENTO\n";
  if (f2 == 0) cout << "HAY ARMAS\n";
  if (f2 == 1) cout << "HAY VIVERES\n";
  if (f2 == 2) cout << "HAY UN TESORO\n";
}
int recogerElemento(int estado, int posicion, int M[3][8]) {
  int res = 0;
  if (estado == -1) { for (int c = 0; c < 8; c++) if (M[0][c] == posicion) { res = 1; M[0][c] = 99; } }
  if (estado == -2) { for (int c = 0; c < 8; c++) if (M[1][c] == posicion) { res = 2; M[1][c] = 99; } }
  if (estado == -3) { for (int c = 0; c < 8; c++) if (M[2][c] == posicion) { res = 3; M[2][c] = 99; } }
  return res;
}
void mostrarMensaje(int jugador) {
  int e, p;
  if (jugador == 1) { e = estado_1; p = casilla_1; } else { e = estado_2; p = casilla_2; }
  cout << "EL JUGADOR " << jugador << " TIENE ESTADO ";
  if (e == -1) cout << "FORTALEZA"; else if (e == -2) cout << "HAMBRE"; else cout << "SUPER-HEROE";
  cout << " Y ESTA EN LA POSICION " << p << "\n";
}
double calcularRiqueza(int armas, int viveres, int tesoros) {
  return armas * 50 + 100 + viveres * 0.5 + tesoros; // es la formula ya multiplicada
}

int main() {
  srand(time(NULL));
  int dado, cosa;
  string rpta;
  double total_1, total_2;
inicio:
  casilla_1 = 1; casilla_2 = 1;
  armas_1 = 0; armas_2 = 0; viveres_1 = 0; viveres_2 = 0; tesoros_1 = 0; tesoros_2 = 0;
  for (int i = 0; i <= 50; i++) marca[i] = '-';
  asignarPosicionElementos(M);
  cout << "<<<<<<<< ACUMULA TESOROS >>>>>>>>\n";
  for (int f = 0; f < 3; f++) { cout << "prueba fila " << f << ": "; for (int c = 0; c < 8; c++) cout << M[f][c] << ","; cout << "\n"; }
  for (;;) {
    cout << "\nTURNO DEL JUGADOR 1\n";
    dado = LanzarDado();
    cout << "EL DADO MARCA " << dado << "\n";
    estado_1 = generarEstado();
    if (casilla_1 + dado > 50) {
      cout << "NO SE MUEVE, TIENE QUE SER EXACTO\n";
    } else if (marca[casilla_1 + dado] != 'O') {
      casilla_1 = casilla_1 + dado;
      marca[casilla_1] = 'X';
      cout << "AVANZA\n";
      mostrarElemento(casilla_1, M);
      cosa = recogerElemento(estado_1, casilla_1, M);
      if (cosa == 1) { armas_1++; cout << "RECOGIO ARMAS\n"; }
      if (cosa == 2) { viveres_1++; cout << "RECOGIO VIVERES\n"; }
      if (cosa == 3) { tesoros_1++; cout << "RECOGIO TESORO\n"; }
    } else if (tesoros_1 >= 1) {
      casilla_1 = casilla_1 + dado;
      tesoros_1--;
      cout << "YA ESTABA VISITADA, SE DESHACE DE UN TESORO PARA NO RETROCEDER\n";
    } else {
      casilla_1 = casilla_1 + dado - 10;
      if (casilla_1 < 1) casilla_1 = 1;
      cout << "YA ESTABA VISITADA, RETROCEDE\n";
    }
    mostrarMensaje(1);
    if (casilla_1 == 50) break;

    cout << "\nTURNO DEL JUGADOR 2\n";
    dado = LanzarDado();
    cout << "EL DADO MARCA " << dado << "\n";
    estado_2 = generarEstado();
    if (casilla_2 + dado > 50) {
      cout << "NO SE MUEVE, TIENE QUE SER EXACTO\n";
    } else if (marca[casilla_2 + dado] != 'X') {
      casilla_2 = casilla_2 + dado;
      marca[casilla_2] = 'O';
      cout << "AVANZA\n";
      mostrarElemento(casilla_2, M);
      cosa = recogerElemento(estado_2, casilla_2, M);
      if (cosa == 1) { armas_2++; cout << "RECOGIO ARMAS\n"; }
      if (cosa == 2) { viveres_2++; cout << "RECOGIO VIVERES\n"; }
      if (cosa == 3) { tesoros_2++; cout << "RECOGIO TESORO\n"; }
    } else if (tesoros_2 >= 1) {
      casilla_2 = casilla_2 + dado;
      tesoros_2--;
      cout << "YA ESTABA VISITADA, SE DESHACE DE UN TESORO PARA NO RETROCEDER\n";
    } else {
      casilla_2 = casilla_2 + dado - 10;
      if (casilla_2 < 1) casilla_2 = 1;
      cout << "YA ESTABA VISITADA, RETROCEDE\n";
    }
    mostrarMensaje(2);
    if (casilla_2 == 50) break;
    for (int i = 1; i <= 50; i++) cout << marca[i];
    cout << "\n";
  }
  total_1 = calcularRiqueza(armas_1, viveres_1, tesoros_1);
  total_2 = calcularRiqueza(armas_2, viveres_2, tesoros_2);
  cout << "\nFIN\nRIQUEZA DEL JUGADOR 1: " << total_1 << "\nRIQUEZA DEL JUGADOR 2: " << total_2 << "\n";
  if (total_1 > total_2) cout << "GANA EL JUGADOR 1\n";
  if (total_1 < total_2) cout << "GANA EL JUGADOR 2\n";
  if (total_1 == total_2) cout << "LOS DOS EMPATAN\n";
  cout << "DESEA JUGAR OTRA VEZ? (SI/NO) ";
  rpta = "NO";
  cin >> rpta;
  if (rpta == "SI" || rpta == "si") goto inicio;
  return 0;
}
