#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
  char nombre[30];
  int pos, estado, inv[4];
} jugador_t;

char *cosas[] = {"nada", "armas", "viveres", "tesoros"};
char *estados[] = {"", "fortaleza", "hambre", "superheroe"};

// numero al azar entre a y b
int aleatorio(int a, int b) {
  return a + rand() % (b - a);
}

void asignarPosicionElementos(int col[3][8]) {
  int tomada[51] = {0};
  for (int t = 0; t < 3; t++) {
    for (int i = 0; i < 8; i++) {
      int p;
      do p = aleatorio(1, 50); while (tomada[p]);
      tomada[p] = 1;
      col[t][i] = p;
    }
  }
}

int LanzarDado() { return aleatorio(1, 6); }

int generarEstado() { return rand() % 3 - 3; }

int queHay(int pos, int col[3][8]) {
  for (int t = 0; t < 3; t++)
    for (int i = 0; i < 8; i++)
      if (col[t][i] == pos) return t + 1;
  return 0;
}

void mostrarElemento(int pos, int col[3][8]) {
  printf("> encuentra %s\n", cosas[queHay(pos, col)]);
}

int recogerElemento(int estado, int pos, int col[3][8]) {
  return queHay(pos, col) + estado == 0 ? -estado : 0;
}

void mostrarMensaje(jugador_t j) {
  printf("> %s: casilla %d / %s\n", j.nombre, j.pos, estados[-j.estado]);
}

float calcularRiqueza(int armas, int viveres, int tesoros) {
  return (armas * 0.5f + 1) * 100 + 0.5f * viveres + tesoros;
}

int main() {
  jugador_t js[2] = {{"", 1, -1, {0}}, {"", 1, -1, {0}}};
  int col[3][8], marca[51] = {0}, t = 0;
  srand(time(NULL));

  for (int i = 0; i < 2; i++) {
    printf("Apodo del jugador %d: ", i + 1);
    scanf("%29s", js[i].nombre);
  }
  asignarPosicionElementos(col);
  printf("\nMapa del corredor\n");
  for (int k = 0; k < 3; k++) {
    printf("%8s:", cosas[k + 1]);
    for (int i = 0; i < 8; i++) printf(" %2d", col[k][i]);
    printf("\n");
  }

  while (js[0].pos != 50 && js[1].pos != 50) {
    jugador_t *j = &js[t];
    int d = LanzarDado();
    printf("\nTira %s y obtiene %d\n", j->nombre, d);
    if (j->pos + d > 50) {
      printf("> se excede, no se mueve\n");
    } else {
      j->pos += d;
      j->estado = generarEstado();
      printf("> avanza a %d\n", j->pos);
      if (marca[j->pos] == 0) {
        marca[j->pos] = t + 1;
        mostrarElemento(j->pos, col);
        int r = recogerElemento(j->estado, j->pos, col);
        if (r) {
          j->inv[r]++;
          printf("> toma %s\n", cosas[r]);
        }
      } else if (marca[j->pos] != t + 1) {
        char c = 'n';
        if (j->inv[3] > 0) {
          printf("> casilla ajena, pagar un tesoro? (s/n) ");
          scanf(" %c", &c);
        }
        if (c == 's' || c == 'S') {
          j->inv[3]--;
          printf("> pago hecho\n");
        } else {
          j->pos = j->pos > 10 ? j->pos - 10 : 1;
          printf("> retrocede a %d\n", j->pos);
        }
      }
    }
    mostrarMensaje(*j);
    t = 1 - t;
  }

  float a = calcularRiqueza(js[0].inv[1], js[0].inv[2], js[0].inv[3]);
  float b = calcularRiqueza(js[1].inv[1], js[1].inv[2], js[1].inv[3]);
  printf("\nRiquezas finales\n%s: %.1f\n%s: %.1f\n", js[0].nombre, a, js[1].nombre, b);
  if (a == b) printf("Empate!\n");
  else printf("Gana %s!\n", a > b ? js[0].nombre : js[1].nombre);
  return 0;
}
