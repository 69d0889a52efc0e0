// lo hice en ubuntu asi que uso termios
#include <iostream>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <termios.h>
#include <unistd.h>
using namespace std;

int bolas[9][2];
int canasta1[9], canasta2[9];
int tam1 = 0, tam2 = 0, mal1 = 0, mal2 = 0;
int cual = 0;
int ronda = 0;

int mi_getch() {
  struct termios viejo, nuevo;
  tcgetattr(0, &viejo);
  nuevo = viejo;
  nuevo.c_lflag &= ~(ICANON | ECHO);
  tcsetattr(0, TCSANOW, &nuevo);
  int c = getchar();
  tcsetattr(0, TCSANOW, &viejo);
  return c;
}

void en(int x, int y) { cout << "\033[" << y << ";" << x << "H"; }

void numeros() {
  for (int i = 8; i >= cual; i--) {
    en(bolas[i][0], bolas[i][1]);
    cout << i + 1;
  }
  cout << flush;
}

void todo() {
  cout << "\033[2J\033[32m";
  for (int i = 1; i <= 70; i++) { en(i, 1); cout << "-"; }
  for (int i = 1; i <= 70; i++) { en(i, 20); cout << "-"; }
  for (int i = 2; i <= 19; i++) { en(1, i); cout << "|"; }
  for (int i = 2; i <= 19; i++) { en(70, i); cout << "|"; }
  cout << "\033[0m";
  en(1, 1); cout << "███";
  en(34, 1); cout << "███";
  en(68, 1); cout << "███";
  en(1, 20); cout << "███";
  en(34, 20); cout << "███";
  en(68, 20); cout << "███";
  en(1, 21); cout << "jugador 1 metio: ";
  for (int i = 0; i < tam1; i++) cout << "(" << canasta1[i] << ")";
  en(1, 22); cout << "jugador 2 metio: ";
  for (int i = 0; i < tam2; i++) cout << "(" << canasta2[i] << ")";
  en(1, 23); cout << ">> ahora tira el jugador " << ronda % 2 + 1;
  numeros();
}

bool agujero(int x, int y) {
  if (y != 1 && y != 20) return false;
  return x <= 3 || x >= 68 || x == 34 || x == 35 || x == 36;
}

int main() {
  srand(time(NULL));
  bool repetidas = true;
  while (repetidas) {
    for (int i = 0; i < 9; i++) {
      bolas[i][0] = 3 + rand() % 66;
      bolas[i][1] = 3 + rand() % 16;
    }
    repetidas = false;
    for (int i = 0; i < 9; i++)
      for (int k = i + 1; k < 9; k++)
        if (bolas[i][0] == bolas[k][0] && bolas[i][1] == bolas[k][1]) repetidas = true;
  }
  while (cual < 9) {
    todo();
    if (mi_getch() != 27) continue;
    mi_getch();
    int c = mi_getch();
    int a, b;
    if (c == 'A') { a = 1; b = -1; }
    else if (c == 'B') { a = -1; b = 1; }
    else if (c == 'C') { a = 1; b = 1; }
    else if (c == 'D') { a = -1; b = -1; }
    else continue;
    bool gol = false;
    for (int reb = 0; reb < 3 && !gol; reb++) {
      // avanza hasta topar
      while (true) {
        int nx = bolas[cual][0] + a;
        int ny = bolas[cual][1] + b;
        if (agujero(nx, ny)) { gol = true; break; }
        if (nx == 1 || nx == 70 || ny == 1 || ny == 20) {
          if (nx == 1 || nx == 70) a = -a;
          if (ny == 1 || ny == 20) b = -b;
          break;
        }
        en(bolas[cual][0], bolas[cual][1]);
        cout << " ";
        bolas[cual][0] = nx;
        bolas[cual][1] = ny;
        numeros();
        usleep(30000);
      }
    }
    if (ronda % 2 == 0) {
      if (gol) { canasta1[tam1] = cual + 1; tam1++; }
      else mal1++;
    }
    if (ronda % 2 == 1) {
      if (gol) { canasta2[tam2] = cual + 1; tam2++; }
      else mal2++;
    }
    if (gol) cual++;
    ronda++;
  }
  cout << "\033[2J\033[H";
  cout << "resumen del partido" << endl;
  cout << "jugador 1: " << tam1 << " entronadas y " << mal1 << " no entronadas" << endl;
  cout << "jugador 2: " << tam2 << " entronadas y " << mal2 << " no entronadas" << endl;
  if (tam1 > tam2) cout << "ganó el jugador 1 :D" << endl;
  else cout << "ganó el jugador 2 :D" << endl;
  return 0;
}
