#include <iostream>
#include <vector>
#include <string>
#include <ctime>
#include <cstdlib>
#include <conio.h>
#include <windows.h>
using namespace std;

class Esfera {
public:
    int id, px, py;
    Esfera(int n) {
        srand(time(NULL));
        id = n;
        px = rand() % 60 + 5;
        py = rand() % 14 + 3;
    }
};

vector<Esfera> mesa, ganadas[2];
int perdidos[2];

bool buchaca(int x, int y) {
    bool fila = y == 0 || y == 19;
    return fila && (x <= 4 || x >= 65 || (x >= 32 && x <= 37));
}

void pintar(int quien, int seg) {
    string s = "\033[H  B O L A   N U E V E\n";
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 70; x++) {
            string c = " ";
            if (y == 0 || y == 19 || x == 0 || x == 69) c = "#";
            if (buchaca(x, y)) c = "█";
            for (auto &e : mesa)
                if (e.px == x && e.py == y) { c = to_string(e.id); break; }
            s += c;
        }
        s += "\n";
    }
    cout << s << "Turno: Jugador " << quien + 1 << " | J1=" << ganadas[0].size()
         << " J2=" << ganadas[1].size() << " | Tiempo " << seg << "/180   \nDispare con las flechas" << endl;
}

int main() {
    cout << "Bienvenido al billar. Desea jugar? (Si/No): ";
    string r;
    cin >> r;
    if (r[0] != 'S' && r[0] != 's') return 0;
    for (int i = 1; i <= 9; i++) mesa.push_back(Esfera(i));
    system("cls");
    time_t ini = time(NULL);
    int q = 0;
    while (!mesa.empty() && time(NULL) - ini < 180) {
        pintar(q, time(NULL) - ini);
        if (!kbhit()) { Sleep(200); continue; }
        int vx = 0, vy = 0;
        switch (getch()) {
            case 72: vx = 1; vy = -1; break;
            case 80: vx = -1; vy = 1; break;
            case 75: vx = -1; vy = -1; break;
            case 77: vx = 1; vy = 1; break;
        }
        if (vx == 0) continue;
        Esfera &e = mesa[0];
        if (e.px + vx < 0 || e.px + vx > 69) vx = -vx;
        if (e.py + vy < 0 || e.py + vy > 19) vy = -vy;
        int n = 0;
        while (n < 3) {
            e.px += vx; e.py += vy;
            pintar(q, time(NULL) - ini);
            Sleep(30);
            if (buchaca(e.px, e.py)) break;
            if (e.px == 0 || e.px == 69) { vx = -vx; n++; }
            if (e.py == 0 || e.py == 19) { vy = -vy; n++; }
        }
        if (n < 3) { ganadas[q].push_back(e); mesa.erase(mesa.begin()); }
        else perdidos[q]++;
        q = 1 - q;
    }
    cout << "\nJUEGO TERMINADO\n";
    for (int i = 0; i < 2; i++)
        cout << "Jugador " << i + 1 << " -> entronadas: " << ganadas[i].size() << "  no entronadas: " << perdidos[i] << endl;
    if (ganadas[0].size() == ganadas[1].size()) cout << "Empate\n";
    else cout << "Ganador: Jugador " << (ganadas[0].size() > ganadas[1].size() ? 1 : 2) << endl;
}
