#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;

class Bola { public: int n, x, y; };
vector<Bola> mesa, guardadas[2];
int malos[2];

bool hoyo(int x, int y) {
    if (y != 0 && y != 19) return false;
    return x == 0 || x == 1 || x == 34 || x == 35 || x == 68 || x == 69;
}
void imprimir() {
    cout << string(72, '=') << endl;
    for (int y = 0; y < 20; y++) {
        cout << "|";
        for (int x = 0; x < 70; x++) {
            string c = hoyo(x, y) ? "█" : " ";
            for (int i = mesa.size() - 1; i >= 0; i--)
                if (mesa[i].x == x && mesa[i].y == y) c = to_string(mesa[i].n);
            cout << c;
        }
        cout << "|" << endl;
    }
    cout << string(72, '=') << endl;
}
int main() {
    srand(time(NULL));
    while (mesa.size() < 9) {
        Bola b = {(int)mesa.size() + 1, rand() % 68 + 1, rand() % 18 + 1};
        bool repetida = false;
        for (Bola o : mesa) if (o.x == b.x && o.y == b.y) repetida = true;
        if (!repetida) mesa.push_back(b);
    }
    string nombres[] = {"arriba", "derecha", "abajo", "izquierda"};
    int DX[] = {1, 1, -1, -1}, DY[] = {-1, 1, 1, -1};
    double gastado = 0;
    for (int t = 0; t < 300 && !mesa.empty(); t++) {
        imprimir();
        Bola &b = mesa[0];
        int op;
        time_t antes = time(NULL);
        do {
            cout << "Jugador " << t % 2 + 1 << " tira la bola " << b.n << "\n1. Arriba\n2. Derecha\n3. Abajo\n4. Izquierda\nOpcion: ";
            cin >> op;
        } while (op < 1 || op > 4);
        double demora = difftime(time(NULL), antes);
        if ((gastado += demora) >= 180) break;
        if (demora > 20) op = rand() % 4 + 1;
        int dx = DX[op - 1], dy = DY[op - 1], rebotes = 0;
        cout << "@recreo " << t % 2 + 1 << " " << b.n << " " << b.x << " " << b.y << " " << nombres[op - 1];
        while (rebotes <= 3 && !hoyo(b.x, b.y)) {
            bool choco = false;
            if (b.x + dx < 0 || b.x + dx > 69) { dx = -dx; choco = true; }
            if (b.y + dy < 0 || b.y + dy > 19) { dy = -dy; choco = true; }
            if (choco) rebotes++;
            else { b.x += dx; b.y += dy; }
        }
        cout << " " << b.x << " " << b.y << " " << hoyo(b.x, b.y) << endl;
        if (hoyo(b.x, b.y)) { guardadas[t % 2].push_back(b); mesa.erase(mesa.begin()); }
        else malos[t % 2]++;
    }
    for (int j = 0; j < 2; j++) {
        cout << "Jugador " << j + 1 << " metio " << guardadas[j].size() << ":";
        for (Bola b : guardadas[j]) cout << " " << b.n;
        cout << ". No metio " << 9 - guardadas[j].size() << ". Fallos " << malos[j] << endl;
    }
    if (guardadas[0].size() > guardadas[1].size()) cout << "Gana el 1\n@recreo winner 1\n";
    else if (guardadas[0].size() < guardadas[1].size()) cout << "Gana el 2\n@recreo winner 2\n";
    else cout << "Empate\n@recreo draw\n";
    return 0;
}
