#include <iostream>
#include <deque>
#include <vector>
#include <string>
#include <chrono>
#include <random>
#include <termios.h>
#include <unistd.h>
using namespace std;
struct Bola { char cara; int x, y; };
deque<Bola> cola;
vector<Bola> bolsa[2];
int errados[2];
int leer() {
    termios a, b;
    tcgetattr(0, &a); b = a;
    b.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &b);
    int c = getchar();
    if (c == 27 && getchar() == '[') c = 1000 + getchar();
    tcsetattr(0, TCSANOW, &a);
    return c;
}
bool buchaca(int x, int y) {
    return (y < 2 || y > 17) && (x < 3 || x > 66 || (x > 33 && x < 37));
}
void dibujar(string pie) {
    string s = "\033[H\033[J";
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 70; x++) {
            string c = buchaca(x, y) ? "█" : y % 19 == 0 ? "─" : x % 69 == 0 ? "│" : " ";
            for (auto &b : cola) if (b.x == x && b.y == y) { c = b.cara; break; }
            s += c;
        }
        s += "\n";
    }
    cout << s << "Local " << bolsa[0].size() << " x " << bolsa[1].size() << " Visitante\n" << pie << endl;
}
int main() {
    mt19937 g(random_device{}());
    while (cola.size() < 9) {
        Bola b = {char('1' + cola.size()), int(g() % 62 + 4), int(g() % 14 + 3)};
        bool ok = true;
        for (auto &o : cola) if (o.x == b.x && o.y == b.y) ok = false;
        if (ok) cola.push_back(b);
    }
    string nom[2] = {"Local", "Visitante"};
    auto t0 = chrono::steady_clock::now();
    auto seg = [&] { return (int)chrono::duration<double>(chrono::steady_clock::now() - t0).count(); };
    for (int t = 0; cola.size() && seg() < 180; t ^= 1) {
        dibujar("Tira " + nom[t] + " (↑ ↓ ← →)   van " + to_string(seg()) + " de 180 s");
        int k;
        do { k = leer(); if (k == EOF) return 0; } while (k < 1065 || k > 1068);
        if (seg() >= 180) break;
        int DX[] = {1, -1, 1, -1}, DY[] = {-1, 1, 1, -1};
        int dx = DX[k - 1065], dy = DY[k - 1065], bandas = 0;
        Bola &b = cola.front();
        while (bandas < 3 && !buchaca(b.x, b.y)) {
            if ((b.x + dx) % 69 == 0) dx = -dx, bandas++;
            else if ((b.y + dy) % 19 == 0) dy = -dy, bandas++;
            else b.x += dx, b.y += dy;
            dibujar("bandas: " + to_string(bandas));
            usleep(25000);
        }
        if (buchaca(b.x, b.y)) { bolsa[t].push_back(b); cola.pop_front(); }
        else errados[t]++;
    }
    dibujar("Se terminó.");
    for (int i = 0; i < 2; i++)
        cout << nom[i] << ": " << bolsa[i].size() << " entronadas / " << errados[i] << " no entronadas\n";
    if (bolsa[0].size() == bolsa[1].size()) cout << "Empate\n";
    else cout << "Victoria para " << nom[bolsa[1].size() > bolsa[0].size()] << "\n";
}
