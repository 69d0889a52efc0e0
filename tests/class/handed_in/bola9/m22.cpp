// En vez de invertir velocidades uso una onda triangular:
// la bola sigue derecho en una mesa infinita y yo "doblo" la coordenada.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <set>
#include <string>
#include <vector>
#include <conio.h>
#include <unistd.h>

namespace salon {
struct Punto { int a, b; };
struct Billa { int cifra; Punto p; };
std::vector<Billa> vivas, vitrina[2];
int tiros = 0;
const char *silla[] = {"BLANCAS", "NEGRAS"};

int doblar(int v, int tope) {
    v = std::abs(v) % (2 * tope);
    return v > tope ? 2 * tope - v : v;
}
bool agujero(Punto p) { return p.b % 19 == 0 && (p.a < 2 || p.a > 67 || p.a == 34 || p.a == 35); }

void cuadro() {
    std::string s = "\033[H\033[J╭";
    for (int i = 0; i < 70; i++) s += "─";
    s += "╮\n";
    for (int b = 0; b < 20; b++) {
        s += "│";
        for (int a = 0; a < 70; a++) {
            std::string c = agujero({a, b}) ? "█" : ".";
            for (int i = (int)vivas.size() - 1; i >= 0; i--)
                if (vivas[i].p.a == a && vivas[i].p.b == b) c = std::to_string(vivas[i].cifra);
            s += c;
        }
        s += "│\n";
    }
    s += "╰";
    for (int i = 0; i < 70; i++) s += "─";
    printf("%s╯\nJugada %d: mueven las %s  (vitrinas %zu|%zu)\n", s.c_str(), tiros + 1, silla[tiros % 2],
           vitrina[0].size(), vitrina[1].size());
    fflush(stdout);
}

void jugada(int da, int db) {
    Punto o = vivas[0].p;
    for (int t = 1, toques = 0; toques < 3; t++) {
        Punto p = vivas[0].p = {doblar(o.a + da * t, 69), doblar(o.b + db * t, 19)};
        cuadro();
        usleep(15000 + 10000 * toques); // se va frenando
        if (agujero(p)) {
            vitrina[tiros % 2].push_back(vivas[0]);
            vivas.erase(vivas.begin());
            break;
        }
        toques += p.a % 69 == 0 || p.b % 19 == 0;
    }
    tiros++;
}
}

int main() {
    using namespace salon;
    srand(time(nullptr));
    std::set<int> usadas;
    while (vivas.size() < 9) {
        Punto p = {1 + rand() % 68, 1 + rand() % 18};
        if (usadas.insert(p.b * 70 + p.a).second) vivas.push_back({(int)vivas.size() + 1, p});
    }
    const std::string flechas = "HMPK";
    while (!vivas.empty()) {
        cuadro();
        int k = getch();
        if (k != 0 && k != 224) continue;
        size_t i = flechas.find((char)getch());
        if (i != std::string::npos) jugada(i < 2 ? 1 : -1, i % 3 ? 1 : -1);
    }
    printf("\033[H\033[JTras %d jugadas:\n", tiros);
    for (int i = 0; i < 2; i++) {
        printf("%-8s dentro %zu, fuera %zu  ", silla[i], vitrina[i].size(), 9 - vitrina[i].size());
        for (auto &b : vitrina[i]) printf("(%d)", b.cifra);
        puts("");
    }
    printf("Vencen las %s\n", silla[vitrina[0].size() < vitrina[1].size()]);
}
