#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define LARGO 50

int posiciones[3][8];
int pos[3] = {0, 1, 1};
int est[3];
int cuenta[3][4];
int visitada[LARGO + 1];
char *txtEstado[] = {"", "Fortaleza", "Hambre", "Superheroe"};
char *txtElem[] = {"Nada", "Arma", "Viveres", "Tesoro"};

// llena la matriz, una fila por cada tipo de elemento
void asignarPosicionElementos(int col[3][8]) {
  int bolsa[49], i, k, aux;
  for (i = 0; i < 49; i++) bolsa[i] = i + 2;
  for (i = 48; i > 0; i--) {
    k = rand() % (i + 1);
    aux = bolsa[i]; bolsa[i] = bolsa[k]; bolsa[k] = aux;
  }
  for (i = 0; i < 24; i++) col[i / 8][i % 8] = bolsa[i];
}

int lanzarDado(void) { return 1 + rand() % 6; }

int generarEstado(void) { return -1 - rand() % 3; }

void mostrarElemento(int posicion, int col[3][8]) {
  int i, tipo = 0;
  for (i = 0; i < 24; i++)
    if (col[i / 8][i % 8] == posicion) tipo = i / 8 + 1;
  printf("\tHay: %s\n", txtElem[tipo]);
}

int recogerElemento(int estado, int posicion, int col[3][8]) {
  int i;
  for (i = 0; i < 24; i++)
    if (col[i / 8][i % 8] == posicion && i / 8 + 1 == abs(estado)) {
      col[i / 8][i % 8] = 0;
      return abs(estado);
    }
  return 0;
}

void mostrarMensaje(int jugador) {
  printf("\tJ%d en casilla %d con estado %s\n", jugador, pos[jugador], txtEstado[-est[jugador]]);
}

double calcularRiqueza(int a, int v, int t) { return 50.0 * a + 100 + 0.5 * v + t; }

int main(void) {
  int j = 2, d, e;
  double r1, r2;
  srand((unsigned)time(NULL));
  asignarPosicionElementos(posiciones);
  do {
    j = 3 - j;
    d = lanzarDado();
    printf("Turno de J%d, dado %d\n", j, d);
    if (pos[j] + d > LARGO) {
      printf("\tSe pasa de la meta y espera\n");
      mostrarMensaje(j);
      continue;
    }
    pos[j] += d;
    est[j] = generarEstado();
    // reglas de movimiento
    if (visitada[pos[j]] == 3 - j) {
      if (cuenta[j][3] > 0) {
        cuenta[j][3]--;
        printf("\tLa %d ya esta visitada, paga un tesoro y se queda\n", pos[j]);
      } else {
        printf("\tLa %d ya esta visitada, retrocede\n", pos[j]);
        if (pos[j] > 10) pos[j] -= 10;
        else pos[j] == 1;
      }
      mostrarMensaje(j);
    } else {
      printf("\tAvanza\n");
      visitada[pos[j]] = j;
      mostrarMensaje(j);
      // reglas de tesoros
      mostrarElemento(pos[j], posiciones);
      e = recogerElemento(est[j], pos[j], posiciones);
      if (e) {
        cuenta[j][e]++;
        printf("\tRecoge: %s\n", txtElem[e]);
      }
    }
  } while (pos[j] != LARGO);
  r1 = calcularRiqueza(cuenta[1][1], cuenta[1][2], cuenta[1][3]);
  r2 = calcularRiqueza(cuenta[2][1], cuenta[2][2], cuenta[2][3]);
  printf("\nRiqueza de J1: $%.1f\nRiqueza de J2: $%.1f\n", r1, r2);
  puts(r1 > r2 ? "Gana J1" : r2 > r1 ? "Gana J2" : "Empatan");
  return 0;
}
