// Para elegir bien la diagonal se usan dos flechas: una horizontal y una vertical.
// Ejemplo: derecha y luego arriba = diagonal arriba-derecha
#include <iostream>
#include <map>
#include <list>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

// cada eje se mueve por su cuenta
struct Eje {
    int valor, tope, sentido;
    bool choca() { return valor + sentido < 1 || valor + sentido > tope; }
};
struct Bola { Eje h, v; };
map<int, Bola> pano;
list<Bola> canasta[3];
int sinMeter[3];

ostream &en(int x, int y) {
    cout.flush();
    COORD c = {short(x + 3), short(y + 1)};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
    return cout;
}
bool hoyo(int x, int y) { return (y == 1 || y == 20) && (x - 1) % 34 < 2; }
void numeros() {
    for (auto it = pano.rbegin(); it != pano.rend(); ++it) en(it->second.h.valor, it->second.v.valor) << it->first << flush;
}
int main() {
    srand(time(0));
    while (pano.size() < 9) {
        Bola b = {{2 + rand() % 68, 70, 0}, {2 + rand() % 18, 20, 0}};
        int iguales = 0;
        for (auto &o : pano) iguales += o.second.h.valor == b.h.valor && o.second.v.valor == b.v.valor;
        int n = pano.size() + 1;
        if (!iguales) pano[n] = b;
    }
    for (int j = 1; !pano.empty(); j = j % 2 + 1) {
        system("cls");
        for (int y = 0; y < 22; y++) {
            en(0, y);
            for (int x = 0; x < 72; x++) cout << (x % 71 == 0 || y % 21 == 0 ? char(178) : hoyo(x, y) ? char(219) : ' ');
        }
        numeros();
        Bola &b = pano.begin()->second;
        en(0, -1) << "Jugador " << j << ", tu turno. Bola " << pano.begin()->first << ".   Van " << canasta[1].size() << " a " << canasta[2].size();
        b.h.sentido = b.v.sentido = 0;
        while (!b.h.sentido || !b.v.sentido) {
            if (b.h.sentido) en(0, 22) << "Ahora flecha ARRIBA o ABAJO                             " << flush;
            else if (b.v.sentido) en(0, 22) << "Ahora flecha IZQUIERDA o DERECHA                        " << flush;
            else en(0, 22) << "Pulsa dos flechas: izquierda/derecha y arriba/abajo" << flush;
            switch (getch()) {
                case 75: b.h.sentido = -1; break;
                case 77: b.h.sentido = 1; break;
                case 72: b.v.sentido = -1; break;
                case 80: b.v.sentido = 1; break;
            }
        }
        int toques = 0;
        while (toques < 3 && !hoyo(b.h.valor, b.v.valor)) {
            Eje *e = b.h.choca() ? &b.h : b.v.choca() ? &b.v : nullptr;
            if (e) {
                e->sentido *= -1;
                toques++;
                continue;
            }
            en(b.h.valor, b.v.valor) << ' ';
            b.h.valor += b.h.sentido;
            b.v.valor += b.v.sentido;
            numeros();
            Sleep(35);
        }
        if (toques < 3) {
            canasta[j].push_back(b);
            pano.erase(pano.begin());
        } else sinMeter[j]++;
    }
    system("cls");
    cout << "Mesa limpia!\n";
    for (int j = 1; j <= 2; j++)
        cout << "Jugador " << j << " | bolas entronadas: " << canasta[j].size() << " | bolas no entronadas: " << sinMeter[j] << "\n";
    cout << "Vencedor: jugador " << (canasta[1].size() > 4 ? 1 : 2) << endl;
    getch();
}
