// Examen parcial - juego de billar
#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
#include <windows.h>
#include <conio.h>
using namespace std;

HANDLE consola = GetStdHandle(STD_OUTPUT_HANDLE);

void posicion(int x, int y) {
    COORD xy;
    xy.X = x;
    xy.Y = y;
    SetConsoleCursorPosition(consola, xy);
}

struct Nodo {
    int numero, x, y;
    Nodo *sig;
};

Nodo *lista = NULL;       // bolas que siguen en la mesa
Nodo *botin[3][9];        // bolas de cada jugador
int puntos[3], intentos[3];

// la mesa va de (1,1) a (70,20), las troneras estan sobre la banda
bool agujero(int x, int y) {
    if (y == 0 || y == 21) return x <= 2 || x >= 69 || (x >= 34 && x <= 37);
    if (x == 0 || x == 71) return y == 1 || y == 20;
    return false;
}

void mostrarLista(Nodo *p) {
    if (p == NULL) return;
    mostrarLista(p->sig);
    posicion(p->x, p->y);
    cout << p->numero;
}

void insertar(int numero) {
    int x = rand() % 70 + 1, y = rand() % 20 + 1;
    for (Nodo *p = lista; p; p = p->sig)
        if (p->x == x && p->y == y) {
            insertar(numero);
            return;
        }
    lista = new Nodo{numero, x, y, lista};
}

void fondo() {
    system("cls");
    SetConsoleTextAttribute(consola, 10);
    for (int y = 0; y < 22; y++) {
        for (int x = 0; x < 72; x++) {
            if (agujero(x, y)) cout << '\xDB';
            else if (y % 21 == 0) cout << '\xC4';
            else if (x % 71 == 0) cout << '\xB3';
            else cout << ' ';
        }
        cout << '\n';
    }
    SetConsoleTextAttribute(consola, 15);
}

int main() {
    CONSOLE_CURSOR_INFO ci = {1, FALSE};
    SetConsoleCursorInfo(consola, &ci);
    srand(time(0));

    int opcion;
    cout << "===== MENU =====\n[1] Nueva partida\n[2] Salir\nElija una opcion: ";
    cin >> opcion;
    if (opcion != 1) return 0;

    for (int n = 9; n > 0; n--) insertar(n);
    fondo();
    int j = 1, dx = 0, dy = 0, rebotes = 0;
    bool rodando = false;

    while (lista != NULL) {
        mostrarLista(lista);
        posicion(0, 22);
        cout << "Turno -> JUGADOR " << j << "     Bola -> " << lista->numero << "     Rebotes -> " << rebotes;
        cout.flush();

        if (!rodando) {
            int c = _getch();
            if (c == 0 || c == 0xE0) {
                c = _getch();
                rodando = (c == 72 || c == 75 || c == 77 || c == 80);
                dx = (c == 72 || c == 77) ? 1 : -1;
                dy = (c == 72 || c == 75) ? -1 : 1;
            }
            continue;
        }

        Sleep(30);
        int x = lista->x + dx, y = lista->y + dy;
        bool termino = false;
        posicion(lista->x, lista->y);
        cout << ' ';
        if (agujero(x, y)) {
            botin[j][puntos[j]++] = lista;
            lista = lista->sig;
            termino = true;
        } else if (x % 71 == 0 || y % 21 == 0) {
            if (x % 71 == 0) dx = -dx;
            else dy = -dy;
            termino = (++rebotes == 3);
        } else {
            lista->x = x;
            lista->y = y;
        }
        if (termino) {
            intentos[j]++;
            j = 3 - j;
            rebotes = 0;
            rodando = false;
        }
    }

    system("cls");
    cout << left << setw(12) << "" << setw(14) << "ENTRONADAS" << "NO ENTRONADAS\n";
    for (j = 1; j <= 2; j++)
        cout << "JUGADOR " << setw(4) << j << setw(14) << puntos[j] << intentos[j] - puntos[j] << '\n';
    cout << "\nVICTORIA PARA EL JUGADOR " << (puntos[1] >= 5 ? 1 : 2) << '\n';
    system("pause");
    return 0;
}
