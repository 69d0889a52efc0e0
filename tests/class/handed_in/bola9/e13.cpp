#include <iostream>
#include <cstdlib>
#include <ctime>
#include <windows.h>
#include <conio.h>
using namespace std;

void Cursor(int x, int y) {
    COORD pos; pos.X = x; pos.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), pos);
}
bool EsTronera(int x, int y) {
    return (y == 1 || y == 20) && (x <= 4 || x >= 67 || (x >= 34 && x <= 37));
}
class CBola {
    int x, y, valor;
public:
    void Crear(int v, int a, int b) { valor = v; x = a; y = b; }
    bool Esta(int a, int b) { return x == a && y == b; }
    void Dibujar() { Cursor(x, y); cout << valor << flush; }
    void Borrar() { Cursor(x, y); cout << ' '; }
    // 0 avanza, 1 rebota, 2 entra
    int Paso(int &dx, int &dy) {
        if (EsTronera(x + dx, y + dy)) return 2;
        if (x + dx == 1 || x + dx == 70) { dx = -dx; return 1; }
        if (y + dy == 1 || y + dy == 20) { dy = -dy; return 1; }
        x += dx; y += dy;
        return 0;
    }
};
class CJugador {
public:
    CBola arreglo[9];
    int total = 0;
    void Agregar(CBola b) { arreglo[total++] = b; }
};
CBola juego[9];

bool Golpear(CBola b, int indice, int tecla) {
    int dx = tecla == 75 || tecla == 72 ? -1 : 1;
    int dy = tecla == 72 || tecla == 77 ? -1 : 1;
    int suma = 0;
    while (suma < 3) {
        b.Borrar();
        int r = b.Paso(dx, dy);
        if (r == 2) return true;
        suma += r;
        for (int i = indice + 1; i < 9; i++) juego[i].Dibujar();
        b.Dibujar();
        Sleep(30);
    }
    return false;
}
int main() {
    srand(time(nullptr));
    CJugador J[2];
    for (int i = 0; i < 9; i++) {
        int a = rand() % 64 + 4, b = rand() % 16 + 3;
        bool rep = false;
        for (int k = 0; k < i; k++) rep = rep || juego[k].Esta(a, b);
        if (rep) i--; else juego[i].Crear(i + 1, a, b);
    }
    int indice = 0, t = 0;
    time_t arranque = time(nullptr);
    while (indice < 9 && difftime(time(nullptr), arranque) < 180) {
        system("cls");
        for (int y = 1; y <= 20; y++) {
            Cursor(1, y);
            for (int x = 1; x <= 70; x++)
                cout << char(EsTronera(x, y) ? 219 : (y == 1 || y == 20 || x == 1 || x == 70) ? 176 : 32);
        }
        for (int i = indice; i < 9; i++) juego[i].Dibujar();
        Cursor(1, 22);
        cout << "TURNO JUGADOR " << t + 1 << " - BOLA " << indice + 1 << " - PUNTOS " << J[0].total << ":" << J[1].total << " - LIMITE 3 MIN" << flush;
        int tecla;
        do { tecla = _getch(); } while (tecla != 72 && tecla != 75 && tecla != 77 && tecla != 80);
        if (Golpear(juego[indice], indice, tecla)) J[t].Agregar(juego[indice++]);
        t = t == 0 ? 1 : 0;
    }
    system("cls");
    for (int i = 0; i < 2; i++)
        cout << "JUGADOR " << i + 1 << "  ENTRONADAS " << J[i].total << "  NO ENTRONADAS " << 9 - J[i].total << endl;
    if (J[0].total > J[1].total) cout << "GANA EL JUGADOR 1\n";
    else if (J[0].total < J[1].total) cout << "GANA EL JUGADOR 2\n";
    else cout << "EMPATE\n";
    _getch();
}
