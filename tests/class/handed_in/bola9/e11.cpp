// compilar en linux: g++ billar.cpp
#include <iostream>
#include <deque>
#include <vector>
#include <set>
#include <random>
#include <chrono>
#include <termios.h>
#include <unistd.h>
using namespace std;

struct Bola { char cara; int f, c; };
deque<Bola> cola;
vector<Bola> ganadas[2];
string apodo[2];

int leerFlecha() {
    termios antes, ahora;
    tcgetattr(0, &antes);
    ahora = antes;
    ahora.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &ahora);
    int c;
    do {
        c = cin.get();
        if (c == 27 && cin.get() == '[') c = cin.get();
        else if (c != EOF) c = 0;
    } while (c != EOF && (c < 'A' || c > 'D'));
    tcsetattr(0, TCSANOW, &antes);
    return c;
}
bool agujero(int f, int c) {
    return (f < 0 || f > 19) && (c < 3 || c > 66 || (c > 32 && c < 37));
}
void render(string pie) {
    string s = "\033[2J\033[H";
    for (int f = -1; f <= 20; f++) {
        for (int c = -1; c <= 70; c++) {
            string celda = agujero(f, c) ? "█" : (f < 0 || f > 19) ? "═" : (c < 0 || c > 69) ? "║" : " ";
            for (auto &b : cola) if (b.f == f && b.c == c) { celda = b.cara; break; }
            s += celda;
        }
        s += '\n';
    }
    cout << s << pie << endl;
}
int main() {
    for (int i = 0; i < 2; i++) {
        cout << "Apodo #" << i + 1 << ": ";
        getline(cin, apodo[i]);
        if (apodo[i] == "") apodo[i] = "Jugador " + to_string(i + 1);
    }
    mt19937 azar(random_device{}());
    set<int> tomadas;
    while (cola.size() < 9) {
        int p = azar() % 1400;
        if (tomadas.insert(p).second) cola.push_back({char('1' + cola.size()), p / 70, p % 70});
    }
    auto t0 = chrono::steady_clock::now();
    auto pasado = [&] { return chrono::duration_cast<chrono::seconds>(chrono::steady_clock::now() - t0).count(); };
    for (int t = 0; !cola.empty() && pasado() < 180; t = 1 - t) {
        render("Va " + apodo[t] + " con la " + cola[0].cara + " (restan " + to_string(180 - pasado()) + "s)  ↑=↗ →=↘ ↓=↙ ←=↖");
        int k = leerFlecha();
        if (k == EOF || pasado() >= 180) break;
        int df = (k == 'A' || k == 'D') ? -1 : 1, dc = (k == 'A' || k == 'C') ? 1 : -1;
        int r = 0;
        while (r < 3) {
            Bola &b = cola.front();
            int f = b.f + df, c = b.c + dc;
            if (agujero(f, c)) {
                ganadas[t].push_back(b);
                cola.pop_front();
                render("¡Buena, " + apodo[t] + "!");
                usleep(600000);
                break;
            }
            if (f < 0 || f > 19) df = -df, r++;
            else if (c < 0 || c > 69) dc = -dc, r++;
            else b.f = f, b.c = c;
            render("rebotes " + to_string(r) + "/3");
            usleep(30000);
        }
    }
    cout << "\nSe terminó.\n";
    for (int i = 0; i < 2; i++)
        cout << apodo[i] << " → entronadas: " << ganadas[i].size() << ", no entronadas: " << 9 - ganadas[i].size() << "\n";
    if (ganadas[0].size() == ganadas[1].size()) cout << "Empate.\n";
    else cout << "Ganó " << apodo[ganadas[1].size() > ganadas[0].size()] << "\n";
}
