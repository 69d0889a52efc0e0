#include <bits/stdc++.h>
#include <conio.h>
#include <windows.h>
using namespace std;
struct Pelota { int k, x, y; };
struct Persona { string alias; vector<Pelota> mias; int fallas = 0; };
vector<Pelota> P;
Persona per[2];
int dirx = 1, diry = 1;

bool esHoyo(int x, int y) {
  return (y == 0 || y == 19) && (x / 5 == 0 || x / 5 == 13 || (x > 32 && x < 38));
}
void refrescar(int t) {
  string s;
  for (int y = 0; y < 20; y++, s += '\n')
    for (int x = 0; x < 70; x++) {
      char c = ' ';
      if (x == 0 || x == 69) c = ':';
      if (y == 0 || y == 19) c = '~';
      if (esHoyo(x, y)) c = (char)219;
      for (auto p : P) if (p.x == x && p.y == y) c = p.k + '0';
      s += c;
    }
  system("cls");
  cout << s;
  for (auto &q : per) cout << q.alias << " (" << q.mias.size() << ")   ";
  cout << "\nEn turno: " << per[t].alias << endl;
}
bool apuntar() {
  if (getch() != 224) return false;
  switch (getch()) {
    case 72: dirx = 1; diry = -1;
    case 80: dirx = -1; diry = 1; return true;
    case 75: dirx = -1; diry = -1; return true;
    case 77: dirx = 1; diry = 1; return true;
  }
  return false;
}
int main() {
  srand(time(0));
  cout << "Alias 1: "; getline(cin, per[0].alias);
  cout << "Alias 2: "; getline(cin, per[1].alias);
  set<int> ocupado;
  for (int k = 9; k >= 1;) {
    int x = rand() % 66 + 2, y = rand() % 16 + 2;
    if (ocupado.insert(x * 100 + y).second) P.push_back({k--, x, y});
  }
  int t = 0;
  time_t cero = time(0);
  while (P.size() > 0 && time(0) - cero < 180) {
    refrescar(t);
    if (!apuntar() || time(0) - cero >= 180) continue;
    Pelota &p = P.back();
    int r = 0;
    while (r < 3 && !esHoyo(p.x + dirx, p.y + diry)) {
      if (p.y + diry == 0 || p.y + diry == 19) { diry = -diry; r++; }
      else if (p.x + dirx == 0 || p.x + dirx == 69) { dirx = -dirx; r++; }
      else { p.x += dirx; p.y += diry; refrescar(t); Sleep(25); }
    }
    if (r < 3) { per[t].mias.push_back(p); P.pop_back(); }
    else per[t].fallas++;
    t = (t + 1) % 2;
  }
  cout << "\nESTADISTICAS\n";
  for (auto &q : per) cout << q.alias << ": entronadas " << q.mias.size() << ", no entronadas " << q.fallas << "\n";
  int d = (int)per[0].mias.size() - (int)per[1].mias.size();
  if (d == 0) cout << "Empate tecnico\n";
  else cout << per[d < 0].alias << " es el ganador\n";
}
