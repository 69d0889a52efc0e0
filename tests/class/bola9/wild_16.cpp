#include <iostream>
#include <deque>
#include <vector>
#include <random>
#include <chrono>
#include <cstdio>
#include <termios.h>
#include <unistd.h>
#include <poll.h>
using namespace std;
using namespace std::chrono;

struct Bola { int num, x, y; bool dentro() const { return (y == 0 || y == 19) && (x / 2) % 17 == 0; } };
struct Jugador { vector<Bola> bolas; int fallos = 0; };
random_device rd;
double quedan = 180;

int flecha() {
    auto t0 = steady_clock::now();
    int r = -1;
    double s = 0;
    while (r < 0 && s < 20 && s < quedan) {
        cout << "\r" << 20 - (int)s << " s " << flush;
        pollfd p = {0, POLLIN, 0};
        char c;
        if (poll(&p, 1, 1000) > 0 && read(0, &c, 1) == 1 && c >= 'A' && c <= 'D') r = c - 'A';
        s = duration<double>(steady_clock::now() - t0).count();
    }
    quedan -= s;
    cout << endl;
    return r < 0 ? rd() % 4 : r;
}

int main() {
    termios viejo, nuevo;
    tcgetattr(STDIN_FILENO, &viejo);
    nuevo = viejo;
    nuevo.c_lflag &= ~ICANON & ~ECHO;
    tcsetattr(STDIN_FILENO, TCSANOW, &nuevo);
    deque<Bola> q;
    auto en = [&](int x, int y) { for (auto &b : q) if (b.x == x && b.y == y) return b.num; return 0; };
    while (q.size() < 9) {
        int x = rd() % 68 + 1, y = rd() % 18 + 1;
        if (!en(x, y)) q.push_back({(int)q.size() + 1, x, y});
    }
    const char *nom[] = {"arriba", "abajo", "derecha", "izquierda"};
    const int V[4][2] = {{1, -1}, {-1, 1}, {1, 1}, {-1, -1}};
    Jugador J[2];
    for (int t = 0; t < 300 && q.size(); t++) {
        cout << "\x1b[H\x1b[J." << string(70, '-') << ".\n";
        for (int y = 0; y < 20; y++) {
            cout << '|';
            for (int x = 0; x < 70; x++)
                if (en(x, y)) cout << en(x, y); else cout << (Bola{0, x, y}.dentro() ? "█" : " ");
            cout << "|\n";
        }
        cout << "'" << string(70, '-') << "'\nJugador " << t % 2 + 1 << ", flechas: ↑ ↗, → ↘, ↓ ↙, ← ↖\n";
        int k = flecha(), dx = V[k][0], dy = V[k][1];
        if (quedan <= 0) break;
        Bola a = q[0], &b = q[0];
        for (int r = 0; r < 3 && !b.dentro();) {
            if (b.y + dy < 0 || b.y + dy > 19) dy = -dy, r++;
            else if (b.x + dx < 0 || b.x + dx > 69) dx = -dx, r++;
            else b.x += dx, b.y += dy;
        }
        printf("@recreo %d %d %d %d %s %d %d %d\n", t % 2 + 1, b.num, a.x, a.y, nom[k], b.x, b.y, b.dentro());
        if (b.dentro()) { J[t % 2].bolas.push_back(b); q.pop_front(); } else J[t % 2].fallos++;
    }
    tcsetattr(STDIN_FILENO, TCSANOW, &viejo);
    for (int i : {0, 1}) {
        cout << "Jugador " << i + 1 << ":";
        for (auto &b : J[i].bolas) cout << " #" << b.num;
        cout << " (" << J[i].bolas.size() << " entronadas, " << 9 - J[i].bolas.size() << " no, " << J[i].fallos << " fallos)\n";
    }
    int d = (int)J[0].bolas.size() - (int)J[1].bolas.size();
    if (!d) cout << "Empate\n@recreo draw\n";
    else cout << "Gana el jugador " << (d > 0 ? 1 : 2) << "\n@recreo winner " << (d > 0 ? 1 : 2) << "\n";
}
