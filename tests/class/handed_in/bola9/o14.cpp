// Bola 9 recursivo. No borro la pantalla: cada jugada queda impresa
// como una lamina con el camino de la bola, para poder revisar la partida.
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
#include <conio.h>
using namespace std;

struct Bola { char cara; int x, y; };
typedef vector<Bola> Bolas;
typedef vector<string> Lamina;

Lamina enBlanco() {
    string orilla = "TTT" + string(30, ' ') + "TTTT" + string(30, ' ') + "TTT";
    Lamina l(20, string(70, ' '));
    l.front() = l.back() = orilla;
    return l;
}

void imprimir(Lamina l, const Bolas &bolas) {
    for (auto b = bolas.rbegin(); b != bolas.rend(); ++b) l[b->y][b->x] = b->cara;
    cout << "\n." << string(70, '-') << ".\n";
    for (string &fila : l) {
        cout << ':';
        for (char c : fila) c == 'T' ? cout << "█" : cout << c;
        cout << ":\n";
    }
    cout << "'" << string(70, '-') << "'\n";
}

bool rodar(Bola &b, int dx, int dy, int quedan, Lamina &l) {
    if (l[b.y][b.x] == 'T') return true;
    if (quedan == 0) return false;
    if (b.x + dx < 0 || b.x + dx >= 70) return rodar(b, -dx, dy, quedan - 1, l);
    if (b.y + dy < 0 || b.y + dy >= 20) return rodar(b, dx, -dy, quedan - 1, l);
    l[b.y][b.x] = dx == dy ? '\\' : '/';
    b.x += dx;
    b.y += dy;
    return rodar(b, dx, dy, quedan, l);
}

int flecha() {
    int k = getch();
    if (k != 224 && k != 0) return flecha();
    size_t i = string("HMPK").find((char)getch());
    return i == string::npos ? flecha() : (int)i;
}

struct Lado { string mote; Bolas suyas; };

void acta(const Lado &l) {
    cout << l.mote << ": " << l.suyas.size() << " a favor, " << 9 - l.suyas.size() << " sin entronar\n";
}

// el que tira va primero; en la siguiente llamada se intercambian
void jugada(Bolas bolas, Lado tira, Lado espera, Lamina anterior) {
    imprimir(anterior, bolas);
    if (bolas.empty()) {
        acta(tira);
        acta(espera);
        cout << "Vence " << (tira.suyas.size() > espera.suyas.size() ? tira : espera).mote << endl;
        return;
    }
    cout << "Mano de " << tira.mote << ", bola " << bolas[0].cara << ". Flecha?" << endl;
    const int DX[] = {1, 1, -1, -1}, DY[] = {-1, 1, 1, -1};
    int d = flecha();
    Lamina l = enBlanco();
    if (rodar(bolas[0], DX[d], DY[d], 3, l)) {
        cout << "Cayo la " << bolas[0].cara << "\n";
        tira.suyas.push_back(bolas[0]);
        bolas.erase(bolas.begin());
    } else {
        cout << "Tres bandas y nada\n";
    }
    jugada(bolas, espera, tira, l);
}

int main() {
    Bolas bolas;
    for (int y = 2; y < 18; y++)
        for (int x = 2; x < 68; x++) bolas.push_back({' ', x, y});
    shuffle(bolas.begin(), bolas.end(), mt19937(random_device()()));
    bolas.resize(9);
    for (int i = 0; i < 9; i++) bolas[i].cara = '1' + i;
    jugada(bolas, {"Norte", {}}, {"Sur", {}}, enBlanco());
}
