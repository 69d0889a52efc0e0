#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#define META 50

typedef struct { int donde[3][8]; } Premios;
typedef struct { char letra; int x, estado, n[4]; } Peon;
Peon X = {'X', 1}, O = {'O', 1};
char marca[META + 1];

int buscar(int x, Premios *p) {
  for (int i = 0; i < 24; i++)
    if (p->donde[i / 8][i % 8] == x) return i / 8 + 1;
  return 0;
}
Premios asignarPosicionElementos(void) {
  Premios p = {{{0}}};
  for (int i = 0; i < 24; i++) {
    int x;
    do x = rand() % (META - 1) + 2; while (buscar(x, &p));
    p.donde[i / 8][i % 8] = x;
  }
  return p;
}
int LanzarDado(void) { return rand() % 6 + 1; }
int generarEstado(void) { return -(rand() % 3) - 1; }
void mostrarElemento(int x, Premios *p) {
  const char *s[] = {"ninguno", "armas", "viveres", "tesoro"};
  printf("Elemento de la casilla: %s\n", s[buscar(x, p)]);
}
int recogerElemento(int estado, int x, Premios *p) {
  int t = buscar(x, p);
  if (t + estado != 0) return 0;
  for (int i = 0; i < 8; i++) if (p->donde[t - 1][i] == x) p->donde[t - 1][i] = 0;
  return t;
}
void mostrarMensaje(Peon *j) {
  const char *s[] = {"", "fortaleza", "hambre", "super-heroe"};
  printf("Jugador %c: posicion %d, estado %s\n", j->letra, j->x, s[-j->estado]);
}
double calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + .5 * v + t; }

void dibujar(Premios *p) {
  for (int x = 1; x <= META; x++) {
    printf("[%2d%c%c%c]", x, " avt"[buscar(x, p)], X.x == x ? 'X' : ' ', O.x == x ? 'O' : ' ');
    if (x % 10 == 0) puts("");
  }
}
int main(void) {
  srand(time(0));
  Premios p = asignarPosicionElementos();
  Peon *j = &O;
  dibujar(&p);
  while (j->x != META) {
    j = j == &X ? &O : &X;
    printf("Una tecla para que lance %c\n", j->letra);
    getch();
    system("cls");
    int d = LanzarDado(), ok = 0;
    printf("Turno de %c, dado = %d\n", j->letra, d);
    if (j->x + d > META) puts("No cabe el tiro, se queda");
    else {
      j->x += d;
      printf("Avanza a la casilla %d\n", j->x);
      if (!marca[j->x] || marca[j->x] == j->letra) { marca[j->x] = j->letra; ok = 1; }
      else {
        int k = 'n';
        puts("El contrario ya la piso");
        if (j->n[3]) { puts("Botar un tesoro? (s/n)"); k = getch(); }
        if (k == 's' || k == 'S') { j->n[3]--; puts("Bota un tesoro y se queda"); }
        else { j->x = j->x > 10 ? j->x - 10 : 1; printf("Retrocede a la casilla %d\n", j->x); }
      }
    }
    j->estado = generarEstado();
    mostrarMensaje(j);
    if (ok) {
      mostrarElemento(j->x, &p);
      int t = recogerElemento(j->estado, j->x, &p);
      if (t) { j->n[t]++; puts("Lo recoge!"); }
    }
    dibujar(&p);
    printf("X arm %d viv %d tes %d  |  O arm %d viv %d tes %d\n", X.n[1], X.n[2], X.n[3], O.n[1], O.n[2], O.n[3]);
  }
  double a = calcularRiqueza(X.n[1], X.n[2], X.n[3]), b = calcularRiqueza(O.n[1], O.n[2], O.n[3]);
  printf("Riqueza de X: %.1f\nRiqueza de O: %.1f\n", a, b);
  puts(a > b ? "Gana X" : b > a ? "Gana O" : "Tablas (empate)");
  return 0;
}
