// treasure game, programming 1
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int items[24]; // 0-7 weapons, 8-15 food, 16-23 treasures
int place1 = 1, place2 = 1, mood1, mood2;
int w1, f1, g1, w2, f2, g2;
int seen1[57], seen2[57];

int *asignarPosicionElementos() {
  for (int i = 0; i < 24; i++) {
    items[i] = rand() % 49 + 2;
    for (int k = 0; k < i; k++) {
      if (items[k] == items[i]) {
        i--;
        break;
      }
    }
  }
  return items;
}

int LanzarDado() { return rand() % 6 + 1; }

int generarEstado() { return (rand() % 3 + 1) * (-1); }

void mostrarElemento(int pos, int *list) {
  for (int i = 0; i < 24; i++) {
    if (list[i] == pos) {
      if (i < 8) printf("this cell has a weapon\n");
      else if (i < 16) printf("this cell has food\n");
      else printf("this cell has a treasure\n");
      return;
    }
  }
  printf("this cell is emty\n");
}

int recogerElemento(int state, int pos, int *list) {
  for (int i = 0; i < 24; i++) {
    if (list[i] == pos && i / 8 + 1 == -state) {
      list[i] = 0;
      return i / 8 + 1;
    }
  }
  return 0;
}

void mostrarMensaje(int player) {
  char names[4][12] = {"", "strength", "hunger", "super hero"};
  if (player == 1) printf("Player 1 new position: %d state: %s\n", place1, names[-mood1]);
  if (player == 2) printf("Player 2 new position: %d state: %s\n", place2, names[-mood2]);
}

float calcularRiqueza(int w, int f, int g) { return (w / 2.0f + 1) * 100 + 0.5f * f + g; }

int main() {
  srand(time(0));
  int *list = asignarPosicionElementos();
  int dice1, dice2, got, over = 0;
  printf("WELCOME TO THE TREASURE GAME\n");
  while (!over) {
    printf("\npress enter for next round");
    getchar();

    printf("\nPlayer 1 turn\n");
    dice1 = LanzarDado();
    mood1 = generarEstado();
    printf("dice = %d\n", dice1);
    if (place1 + dice1 <= 50) {
      place1 = place1 + dice1;
      if (seen2[place1] == 0) {
        printf("goes foward\n");
        seen1[place1] = 1;
        mostrarElemento(place1, list);
        got = recogerElemento(mood1, place1, list);
        if (got == 1) { w1++; printf("got the weapon\n"); }
        if (got == 2) { f1++; printf("got the food\n"); }
        if (got == 3) { g1++; printf("got the treasure\n"); }
      } else if (g1 > 0) {
        g1--;
        printf("alredy visited, gives away a treasure and stays\n");
      } else {
        printf("alredy visited, goes back\n");
        place1 = place1 - 10;
        if (place1 < 1) place1 = 1;
      }
    } else printf("cant move\n");
    mostrarMensaje(1);
    if (place1 == 50) break;

    printf("\nPlayer 2 turn\n");
    dice2 = LanzarDado();
    mood2 = generarEstado();
    printf("dice = %d\n", dice2);
    if (place2 + dice1 <= 50) {
      place2 = place2 + dice1;
      if (seen1[place2] == 0) {
        printf("goes foward\n");
        seen2[place2] = 1;
        mostrarElemento(place2, list);
        got = recogerElemento(mood2, place2, list);
        if (got == 1) { w2++; printf("got the weapon\n"); }
        if (got == 2) { f2++; printf("got the food\n"); }
        if (got == 3) { g2++; printf("got the treasure\n"); }
      } else if (g2 > 0) {
        g2--;
        printf("alredy visited, gives away a treasure and stays\n");
      } else {
        printf("alredy visited, goes back\n");
        place2 = place2 - 10;
        if (place2 < 1) place2 = 1;
      }
    } else printf("cant move\n");
    mostrarMensaje(2);
    if (place2 == 50) over = 1;
  }
  float money1 = calcularRiqueza(w1, f1, g1);
  float money2 = calcularRiqueza(w2, f2, g2);
  printf("\nTHE END\nPlayer 1 wealth: %g\nPlayer 2 wealth: %g\n", money1, money2);
  if (money1 > money2) printf("The winner is Player 1\n");
  else if (money1 < money2) printf("The winner is Player 2\n");
  else printf("Draw\n");
}
