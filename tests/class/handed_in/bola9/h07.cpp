#include <bits/stdc++.h>
#include <conio.h>
#include <windows.h>
using namespace std;

struct Ficha { char cara; int i, j; };
deque<Ficha> cola;
vector<Ficha> ganadas[2];
vector<string> pano;

int menu() {
    string ops[3] = {"Nueva partida", "Como se juega", "Salir"};
    int s = 0;
    while (true) {
        system("cls");
        cout << "\n      ~~~ P O O L   N U E V E ~~~\n\n";
        for (int i = 0; i < 3; i++) cout << (i == s ? "     => " : "        ") << ops[i] << endl;
        int k = _getch();
        if (k == 13) return s;
        if (k == 224) { k = _getch(); if (k == 72) s = (s + 2) % 3; if (k == 80) s = (s + 1) % 3; }
    }
}
void mostrar(int t, int seg) {
    vector<string> c = pano;
    for (int k = cola.size() - 1; k >= 0; k--) c[cola[k].i][cola[k].j] = cola[k].cara;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), {0, 0});
    for (int i = 0; i < 22; i++) {
        cout << c[i];
        if (i == 2) cout << " Tiempo";
        if (i == 3) cout << " " << max(seg, 0) << "  ";
        if (i == 6 || i == 9) cout << ((i == 9) == t ? " *" : "  ") << (i == 6 ? "LOCAL" : "VISITA");
        if (i == 7 || i == 10) cout << "  " << ganadas[i == 10].size();
        cout << "\n";
    }
    cout << "El * marca quien tira" << endl;
}
void partida() {
    pano.assign(22, ":" + string(70, ' ') + ":");
    pano[0] = pano[21] = string(72, '-');
    for (int i : {1, 20}) for (int j : {1, 34, 67}) pano[i].replace(j, 4, 4, char(219));
    cola.clear(); ganadas[0].clear(); ganadas[1].clear();
    set<int> usados;
    while (cola.size() < 9) {
        int i = 2 + rand() % 18, j = 2 + rand() % 68;
        if (usados.insert(i * 100 + j).second) cola.push_back({char('1' + cola.size()), i, j});
    }
    time_t tope = time(0) + 180;
    int t = 0;
    system("cls");
    while (!cola.empty() && time(0) < tope) {
        mostrar(t, tope - time(0));
        if (!_kbhit()) { Sleep(200); continue; }
        if (_getch() != 224) continue;
        map<int, pair<int, int>> dir = {{72, {-1, -1}}, {77, {-1, 1}}, {80, {1, 1}}, {75, {1, -1}}};
        int k = _getch();
        if (!dir.count(k)) continue;
        int di = dir[k].first, dj = dir[k].second, quedan = 3;
        while (quedan) {
            Ficha &f = cola.front();
            bool h = pano[f.i + di][f.j] == '-', v = pano[f.i][f.j + dj] == ':';
            if (h) di = -di;
            if (v) dj = -dj;
            if (h || v) { quedan--; continue; }
            f.i += di; f.j += dj;
            mostrar(t, tope - time(0)); Sleep(25);
            if (pano[f.i][f.j] == char(219)) { ganadas[t].push_back(f); cola.pop_front(); break; }
        }
        t = 1 - t;
    }
    system("cls");
    int a = ganadas[0].size(), b = ganadas[1].size();
    printf("MARCADOR FINAL\nLOCAL : %d metidas, %d sin meter\nVISITA: %d metidas, %d sin meter\n", a, 9 - a, b, 9 - b);
    puts(a > b ? "Triunfo de LOCAL" : b > a ? "Triunfo de VISITA" : "Empate");
    system("pause");
}
int main() {
    srand(time(0));
    for (int o; (o = menu()) != 2;) {
        if (o == 0) partida();
        else { cout << "\nCada flecha manda la bola menor por una diagonal. Hay 3 bandas por tiro y 3 minutos.\n"; system("pause"); }
    }
}
