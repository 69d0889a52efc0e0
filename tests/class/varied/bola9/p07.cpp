// bola9.cpp  (g++ bola9.cpp -o bola9)  Ignacio Urrutia
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <deque>
#include <random>
#include <vector>

struct Terminal {
    termios vieja{};
    Terminal() {
        tcgetattr(0, &vieja);
        termios t = vieja;
        t.c_lflag &= ~(ICANON | ECHO);
        t.c_cc[VMIN] = 1;
        tcsetattr(0, TCSANOW, &t);
    }
    ~Terminal() { tcsetattr(0, TCSANOW, &vieja); }
};

struct Bola { int n, x, y; };
struct Dir { char codigo; const char *nombre; int dx, dy; };
const Dir DIRS[4] = {{'A', "arriba", 1, -1}, {'C', "derecha", 1, 1}, {'B', "abajo", -1, 1}, {'D', "izquierda", -1, -1}};
std::mt19937 azar{std::random_device{}()};

double ahora() { return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(); }
bool hoyo(int x, int y) { return (y == 0 || y == 19) && (x / 2 == 0 || x / 2 == 17 || x / 2 == 34); }

const Dir &leerFlecha(double plazo) {
    double tope = ahora() + plazo;
    char previo = 0, c;
    for (double q; (q = tope - ahora()) > 0; previo = c) {
        fd_set f;
        FD_ZERO(&f);
        FD_SET(0, &f);
        timeval tv{(long)q, (long)((q - (long)q) * 1e6)};
        if (select(1, &f, nullptr, nullptr, &tv) <= 0 || read(0, &c, 1) != 1) break;
        if (previo == '[' || previo == 'O')
            for (const Dir &d : DIRS)
                if (d.codigo == c) return d;
    }
    return DIRS[azar() % 4];
}

void dibujar(const std::deque<Bola> &bolas) {
    printf("\033[2J\033[H");
    for (int y = -1; y <= 20; y++, puts(""))
        for (int x = -1; x <= 70; x++) {
            auto b = std::find_if(bolas.begin(), bolas.end(), [&](const Bola &o) { return o.x == x && o.y == y; });
            if (b != bolas.end()) printf("\033[1;33m%d\033[0m", b->n);
            else printf("%s", x < 0 || y < 0 || x > 69 || y > 19 ? "░" : hoyo(x, y) ? "█" : " ");
        }
}

bool rodar(Bola &b, int dx, int dy) {
    for (int rebotes = 0;;) {
        bool lado = b.x + dx < 0 || b.x + dx >= 70, techo = b.y + dy < 0 || b.y + dy >= 20;
        if ((lado || techo) && ++rebotes == 3) return false;
        if (lado) dx = -dx;
        if (techo) dy = -dy;
        b.x += dx;
        b.y += dy;
        if (hoyo(b.x, b.y)) return true;
    }
}

int main() {
    Terminal term;
    std::deque<Bola> bolas;
    while (bolas.size() < 9) {
        Bola b{(int)bolas.size() + 1, (int)(azar() % 68) + 1, (int)(azar() % 18) + 1};
        if (std::none_of(bolas.begin(), bolas.end(), [&](Bola &o) { return o.x == b.x && o.y == b.y; })) bolas.push_back(b);
    }
    std::vector<int> botin[2];
    int fallos[2] = {};
    double resta = 180;
    for (int t = 0; t < 300 && !bolas.empty(); t++) {
        int j = t & 1;
        Bola &b = bolas.front(), antes = b;
        dibujar(bolas);
        printf("J%d apunta a la %d  [%.0f s]  flechas para tirar\n", j + 1, b.n, resta);
        fflush(stdout);
        double t0 = ahora();
        const Dir &d = leerFlecha(std::min(20.0, resta));
        if ((resta -= ahora() - t0) <= 0) break;
        bool ok = rodar(b, d.dx, d.dy);
        printf("@recreo %d %d %d %d %s %d %d %d\n", j + 1, b.n, antes.x, antes.y, d.nombre, b.x, b.y, ok);
        if (ok) { botin[j].push_back(b.n); bolas.pop_front(); }
        else fallos[j]++;
    }
    for (int j = 0; j < 2; j++) {
        printf("J%d:", j + 1);
        for (int n : botin[j]) printf(" (%d)", n);
        printf(" -> %zu entronadas, %zu no, %d fallos\n", botin[j].size(), 9 - botin[j].size(), fallos[j]);
    }
    if (botin[0].size() == botin[1].size()) puts("Tablas\n@recreo empate");
    else {
        int g = botin[0].size() > botin[1].size() ? 1 : 2;
        printf("Gana J%d\n@recreo ganador %d\n", g, g);
    }
}
