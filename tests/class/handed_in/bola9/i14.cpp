/*
  Bola 9
  Para tirar se escoge primero el lado (izquierda/derecha)
  y despues la altura (arriba/abajo), asi se arma la diagonal.
*/
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>
#include <conio.h>
#include <windows.h>

enum Tecla { UP = 72, LEFT = 75, RIGHT = 77, DOWN = 80 };

struct Punto {
    int x, y;
    bool operator==(const Punto &o) const { return x == o.x && y == o.y; }
};
struct Bolita { char cara; Punto p; };

const Punto troneras[6] = {{1, 3}, {35, 3}, {70, 3}, {1, 22}, {35, 22}, {70, 22}};
std::vector<Bolita> pano, ganadas[2];
int errores[2];

void en(Punto p) {
    COORD c;
    c.X = p.x; c.Y = p.y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

void refrescar() {
    for (Punto t : troneras) { en(t); putchar(219); }
    for (Bolita &b : pano) { en(b.p); putchar(b.cara); }
}

void bandas() {
    en({0, 2}); putchar(201);
    for (int i = 0; i < 70; i++) putchar(205);
    putchar(187);
    for (int y = 3; y <= 22; y++) { en({0, y}); printf("%c%70s%c", 186, "", 186); }
    en({0, 23}); putchar(200);
    for (int i = 0; i < 70; i++) putchar(205);
    putchar(188);
}

int elegir(const char *mensaje, Tecla menos, Tecla mas) {
    en({0, 1});
    printf("%-60s", mensaje);
    while (true) {
        int k = _getch();
        if (k == menos) return -1;
        if (k == mas) return 1;
    }
}

// avanza una casilla y se llama a si misma
bool rodar(Bolita &b, Punto v, int rebotes) {
    for (Punto t : troneras)
        if (b.p == t) return true;
    if (rebotes == 3) return false;
    Punto sig = {b.p.x + v.x, b.p.y + v.y};
    if (sig.x < 1 || sig.x > 70) return rodar(b, {-v.x, v.y}, rebotes + 1);
    if (sig.y < 3 || sig.y > 22) return rodar(b, {v.x, -v.y}, rebotes + 1);
    en(b.p); putchar(' ');
    b.p = sig;
    refrescar();
    Sleep(35);
    return rodar(b, v, rebotes);
}

int main() {
    srand((unsigned)time(0));
    // se guardan al reves, la ultima del vector es la que toca
    for (char c = '9'; c >= '1';) {
        Punto p = {2 + rand() % 68, 4 + rand() % 18};
        bool libre = true;
        for (Bolita &b : pano) if (b.p == p) libre = false;
        if (libre) pano.push_back({c--, p});
    }
    system("cls");
    bandas();
    for (int j = 0; !pano.empty(); j = 1 - j) {
        refrescar();
        en({0, 0});
        printf("Turno del Jugador %d con la bola %c", j + 1, pano.back().cara);
        Punto v;
        v.x = elegir("Elige el lado: flecha IZQUIERDA o DERECHA", LEFT, RIGHT);
        v.y = elegir("Ahora la altura: flecha ARRIBA o ABAJO", UP, DOWN);
        if (rodar(pano.back(), v, 0)) {
            ganadas[j].push_back(pano.back());
            pano.pop_back();
        } else errores[j]++;
    }
    system("cls");
    for (int j = 0; j < 2; j++) {
        printf("Jugador %d: entronadas = %d, no entronadas = %d\n   sus bolas:", j + 1, (int)ganadas[j].size(), errores[j]);
        for (Bolita &b : ganadas[j]) printf(" (%c)", b.cara);
        printf("\n");
    }
    printf("\n*** Ganador: Jugador %d ***\n", ganadas[0].size() > ganadas[1].size() ? 1 : 2);
    _getch();
}
