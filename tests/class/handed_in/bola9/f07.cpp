#include <bits/stdc++.h>
#include <conio.h>
using namespace std;

struct Esfera { int id; int h; int v; };
deque<Esfera> pendientes;
Esfera logradasA[9], logradasB[9];
int totA = 0, totB = 0;
set<pair<int,int>> huella;

string nombreTronera(int h, int v) {
    if (v != 0 && v != 19) return "";
    string s = v == 0 ? "superior " : "inferior ";
    if (h <= 4) return s + "izquierda";
    if (h >= 65) return s + "derecha";
    if (h >= 32 && h <= 36) return s + "central";
    return "";
}

void imprimir() {
    for (int v = 0; v < 20; v++) {
        string l(70, ' ');
        for (int h = 0; h < 70; h++) {
            if (huella.count({h, v})) l[h] = '.';
            if (h == 0 || h == 69 || v == 0 || v == 19) l[h] = '#';
            if (nombreTronera(h, v) != "") l[h] = char(219);
        }
        for (auto e = pendientes.rbegin(); e != pendientes.rend(); e++)
            if (e->v == v) l[e->h] = char(48 + e->id);
        cout << l << "\n";
    }
}

int main() {
    mt19937 azar(random_device{}());
    string r;
    cout << "Hola! Este es mi billar. Los puntitos muestran por donde paso la bola.\nDesean empezar? (Si/No): ";
    cin >> r;
    if (toupper(r[0]) != 'S') return 0;
    vector<int> cols(66);
    iota(cols.begin(), cols.end(), 2);
    shuffle(cols.begin(), cols.end(), azar);
    for (int i = 0; i < 9; i++) pendientes.push_back({i + 1, cols[i], int(azar() % 16) + 2});
    time_t comienzo = time(0);
    for (int tiro = 1; !pendientes.empty(); tiro++) {
        char letra = tiro % 2 ? 'A' : 'B';
        Esfera &e = pendientes.front();
        imprimir();
        cout << "Tiro #" << tiro << " - le toca al jugador " << letra << ", bola " << e.id << ". Presione una flecha..." << endl;
        int k = 0;
        while (k != 72 && k != 75 && k != 77 && k != 80)
            if (getch() == 224) k = getch();
        if (difftime(time(0), comienzo) >= 180) {
            cout << "Uy, ya pasaron los 3 minutos, ese tiro no vale.\n";
            break;
        }
        int dh = (k == 77 || k == 80) ? 1 : -1, dv = (k == 80 || k == 75) ? 1 : -1, n = 0;
        huella.clear();
        while (n < 3) {
            huella.insert({e.h, e.v});
            string t = nombreTronera(e.h + dh, e.v + dv);
            if (t != "") {
                cout << "  Muy bien! La " << e.id << " cayo en la tronera " << t << "\n";
                if (letra == 'A') logradasA[totA++] = e; else logradasB[totB++] = e;
                pendientes.pop_front();
                break;
            }
            if (e.h + dh == 0 || e.h + dh == 69) dh = -dh;
            else if (e.v + dv == 0 || e.v + dv == 19) dv = -dv;
            else { e.h += dh; e.v += dv; continue; }
            cout << "  rebote " << ++n << " en (" << e.h << "," << e.v << ")\n";
        }
        if (n == 3) cout << "  Que pena, se quedo en la mesa.\n";
        cout << "  Van A " << totA << ", B " << totB << ". Segundos jugados: " << time(0) - comienzo << "\n\n";
    }
    cout << "El jugador A entrono " << totA << " y no entrono " << 9 - totA << "\n";
    cout << "El jugador B entrono " << totB << " y no entrono " << 9 - totB << "\n";
    if (totA == totB) cout << "Hubo empate.\n";
    else cout << "Felicidades jugador " << (totA > totB ? 'A' : 'B') << ", ganaste.\n";
}
