#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct listas { int armas[8]; int viveres[8]; int tesoros[8]; };
struct jugador { int numero; int metro; int estado; int a; int v; int t; int pasos[51]; };

// devuelve el indice donde esta x o -1
int indice(int lista[], int x)
{
  for (int i = 0; i < 8; i++) { if (lista[i] == x) { return i; } }
  return -1;
}

void llenar(int lista[], int tomado[])
{
  int i = 0;
  while (i < 8)
  {
    int x = (rand() % 49) + 2;
    if (tomado[x] == 0) { tomado[x] = 1; lista[i] = x; i = i + 1; }
  }
}

struct listas asignarPosicionElementos()
{
  struct listas l;
  int tomado[51] = {0};
  llenar(l.armas, tomado);
  llenar(l.viveres, tomado);
  llenar(l.tesoros, tomado);
  return l;
}

int lanzarDado()
{
  return (rand() % 6) + 1;
}

int generarEstado()
{
  switch (rand() % 3)
  {
    case 0: return -1;
    case 1: return -2;
    default: return -3;
  }
}

void mostrarElemento(int posicion, struct listas l)
{
  if (indice(l.armas, posicion) >= 0) printf("| Casilla    : tiene armas\n");
  else if (indice(l.viveres, posicion) >= 0) printf("| Casilla    : tiene viveres\n");
  else if (indice(l.tesoros, posicion) >= 0) printf("| Casilla    : tiene tesoros\n");
  else printf("| Casilla    : sin elementos\n");
}

// no hace falta borrarlo de la lista, solo se recoge en casillas no visitadas
int recogerElemento(int estado, int posicion, struct listas l)
{
  if (estado == -1 && indice(l.armas, posicion) >= 0) return 1;
  if (estado == -2 && indice(l.viveres, posicion) >= 0) return 2;
  if (estado == -3 && indice(l.tesoros, posicion) >= 0) return 3;
  return 0;
}

void mostrarMensaje(struct jugador j)
{
  char *texto = "fortaleza";
  if (j.estado == -2) texto = "hambre";
  if (j.estado == -3) texto = "super-heroe";
  printf("| Estado     : %s (%d)\n", texto, j.estado);
  printf("| Posicion   : %d m\n", j.metro);
}

float calcularRiqueza(int armas, int viveres, int tesoros)
{
  float mitad = (float) armas / 2;
  return (mitad + 1) * 100 + 0.5f * viveres + tesoros;
}

struct jugador tirar(struct jugador j, struct jugador otro, struct listas l)
{
  int dado = lanzarDado();
  int cae = j.metro + dado;
  j.estado = generarEstado();
  printf("+---------- JUGADOR %d ----------+\n", j.numero);
  printf("| Dado       : %d\n", dado);
  if (cae > 50)
  {
    printf("| Movimiento : se queda, le faltan %d m\n", 50 - j.metro);
  }
  else if (otro.pasos[cae] > 0)
  {
    int opcion = 1;
    if (j.t > 0)
    {
      printf("| El otro jugador ya visito esa casilla. Que desea hacer?\n");
      printf("|   1. Retroceder 10 m\n|   2. Deshacerse de un tesoro\n| Su opcion: ");
      if (scanf("%d", &opcion) != 1) { opcion = 1; scanf("%*s"); }
    }
    if (opcion == 2)
    {
      j.t--; j.metro = cae; j.pasos[cae]++;
      printf("| Movimiento : avanza (un tesoro menos)\n");
    }
    else
    {
      j.metro = cae - 10;
      if (j.metro < 1) j.metro = 1;
      printf("| Movimiento : retrocede\n");
    }
  }
  else
  {
    j.metro = cae;
    j.pasos[cae]++;
    printf("| Movimiento : avanza\n");
    if (j.pasos[cae] == 1)
    {
      mostrarElemento(cae, l);
      int r = recogerElemento(j.estado, cae, l);
      j.a += (r == 1); j.v += (r == 2); j.t += (r == 3);
    }
  }
  mostrarMensaje(j);
  printf("| Inventario : A=%d V=%d T=%d\n", j.a, j.v, j.t);
  return j;
}

int main()
{
  srand((unsigned) time(0));
  struct listas l = asignarPosicionElementos();
  struct jugador uno = {1, 1}, dos = {2, 1};
  while (uno.metro != 50 && dos.metro != 50)
  {
    uno = tirar(uno, dos, l);
    if (uno.metro != 50) dos = tirar(dos, uno, l);
  }
  float x = calcularRiqueza(uno.a, uno.v, uno.t);
  float y = calcularRiqueza(dos.a, dos.v, dos.t);
  printf("+-------------------------------+\n\nJUEGO TERMINADO\n");
  if (x > y) printf("Ganador: JUGADOR 1\n");
  else if (y > x) printf("Ganador: JUGADOR 2\n");
  else printf("Resultado: EMPATE\n");
  printf("El jugador 1 acumulo $%.2f de riqueza\n", x);
  printf("El jugador 2 acumulo $%.2f de riqueza\n", y);
  return 0;
}
