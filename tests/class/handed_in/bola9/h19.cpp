#include <iostream>
#include <string>
#include <vector>
#include <random>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

enum Estado { APUNTANDO, RODANDO, FIN };
struct Punto { int x, y; };
struct Bola { int cifra; Punto p; };

class Sala {
    vector<Bola> enMesa, premio[2];
    Punto vel = {1, -1};
    Estado estado = APUNTANDO;
    int turno = 0, bandas = 0;
    time_t cierre;

    bool tronera(Punto p) { return (p.y < 2 || p.y > 17) && (p.x < 3 || p.x > 66 || (p.x > 32 && p.x < 37)); }
    void cuadro() {
        COORD o = {0, 0};
        SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), o);
        vector<string> f(20, string(70, ' '));
        for (int y = 0; y < 20; y++) for (int x = 0; x < 70; x++) if (tronera({x, y})) f[y][x] = (char)219;
        for (auto b = enMesa.rbegin(); b != enMesa.rend(); b++) f[b->p.y][b->p.x] = '0' + b->cifra;
        cout << char(201) << string(70, char(205)) << char(187) << "\n";
        for (auto &l : f) cout << char(186) << l << char(186) << "\n";
        cout << char(200) << string(70, char(205)) << char(188) << "\n";
        cout << "Jugador " << turno + 1 << " | Bola " << enMesa[0].cifra << " | Mira: " << (vel.y < 0 ? "arriba" : "abajo") << "-" << (vel.x < 0 ? "izquierda" : "derecha")
             << " | " << cierre - time(0) << "s | " << premio[0].size() << "-" << premio[1].size() << "        \n";
        cout << "Flechas: mover la mira    ESPACIO o ENTER: disparar" << flush;
    }
    void teclado() {
        if (!_kbhit()) { Sleep(80); return; }
        int k = _getch();
        if (k == ' ' || k == 13) { estado = RODANDO; bandas = 0; }
        if (k != 224) return;
        k = _getch();
        if (k == 72) vel.y = -1;
        if (k == 80) vel.y = 1;
        if (k == 75) vel.x = -1;
        if (k == 77) vel.x = 1;
    }
    void fisica() {
        Punto &p = enMesa[0].p;
        bool cx = p.x + vel.x < 0 || p.x + vel.x > 69, cy = p.y + vel.y < 0 || p.y + vel.y > 19;
        if (cx) vel.x *= -1;
        if (cy) vel.y *= -1;
        if (cx || cy) bandas++;
        else { p.x += vel.x; p.y += vel.y; }
        bool dentro = tronera(p);
        if (dentro) { premio[turno].push_back(enMesa[0]); enMesa.erase(enMesa.begin()); }
        if (dentro || bandas == 3) { turno ^= 1; estado = enMesa.empty() ? FIN : APUNTANDO; }
        Sleep(25);
    }
public:
    void abrir() {
        mt19937 g(time(0));
        while (enMesa.size() < 9) {
            Punto p = {int(g() % 68) + 1, int(g() % 16) + 2};
            int iguales = 0;
            for (auto &b : enMesa) iguales += b.p.x == p.x && b.p.y == p.y;
            if (!iguales) enMesa.push_back({(int)enMesa.size() + 1, p});
        }
        cierre = time(0) + 180;
        system("cls");
        while (estado != FIN && time(0) < cierre) {
            cuadro();
            if (estado == APUNTANDO) teclado(); else fisica();
        }
        system("cls");
        for (int j = 0; j < 2; j++)
            cout << "Jugador " << j + 1 << "\n\tBolas entronadas: " << premio[j].size() << "\n\tBolas no entronadas: " << 9 - premio[j].size() << "\n";
        int d = (int)premio[0].size() - (int)premio[1].size();
        cout << (d > 0 ? "Ganador: Jugador 1" : d < 0 ? "Ganador: Jugador 2" : "Sin ganador: empate") << endl;
    }
};
int main() {
    Sala s;
    s.abrir();
    system("pause");
}
