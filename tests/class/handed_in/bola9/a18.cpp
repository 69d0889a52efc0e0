#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
#include <cctype>
#include <conio.h>
#include <windows.h>
using namespace std;

const int X0 = 1, Y0 = 1, X1 = 70, Y1 = 20;
const int MINUTOS = 3;

class Bola {
public:
    int valor = 0, x = 0, y = 0;
};

class Jugador {
public:
    Bola *metidas[9];
    int cant = 0;
    void guardar(Bola *b) { metidas[cant++] = b; }
};

void situar(int x, int y) {
    COORD c = {(SHORT)x, (SHORT)y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

bool bolsillo(int x, int y) {
    bool horizontal = (y == Y0 || y == Y1), vertical = (x == X0 || x == X1);
    if (horizontal && (x < X0 + 3 || x > X1 - 3 || (x > 33 && x < 38))) return true;
    return vertical && (y == Y0 + 1 || y == Y1 - 1);
}

void escenario(Bola b[], int k, Jugador j[], int t) {
    system("cls");
    for (int y = Y0; y <= Y1; y++) {
        situar(X0, y);
        for (int x = X0; x <= X1; x++)
            cout << char(bolsillo(x, y) ? 219 : (y == Y0 || y == Y1) ? 205 : (x == X0 || x == X1) ? 186 : 32);
    }
    for (int i = 8; i >= k; i--) { situar(b[i].x, b[i].y); cout << b[i].valor; }
    for (int p = 0; p < 2; p++) {
        situar(1 + 36 * p, 21);
        cout << "Bolas de P" << p + 1 << ":";
        for (int i = 0; i < j[p].cant; i++) cout << " " << j[p].metidas[i]->valor;
    }
    situar(1, 22);
    cout << "Le toca a P" << t + 1 << ". Lanza la bola " << k + 1 << " con una flecha.";
}

// la flecha decide un sentido y el otro sale al azar, asi siempre queda una diagonal
bool sentido(int tecla, int &dx, int &dy) {
    dx = rand() % 2 * 2 - 1;
    dy = rand() % 2 * 2 - 1;
    switch (tecla) {
        case 72: dy = -1; return true;
        case 80: dy = 1;  return true;
        case 75: dx = -1; return true;
        case 77: dx = 1;  return true;
    }
    return false;
}

bool animar(Bola b[], int k, int dx, int dy) {
    int choques = 0;
    do {
        int x = b[k].x + dx, y = b[k].y + dy;
        if (bolsillo(x, y)) return true;
        if (y <= Y0 || y >= Y1) { dy = -dy; choques++; }
        else if (x <= X0 || x >= X1) { dx = -dx; choques++; }
        else {
            situar(b[k].x, b[k].y);
            cout << ' ';
            b[k].x = x;
            b[k].y = y;
            for (int i = 8; i >= k; i--) { situar(b[i].x, b[i].y); cout << b[i].valor; }
            Sleep(20);
        }
    } while (choques < 3);
    return false;
}

void juego() {
    Bola b[9];
    Jugador j[2];
    bool ocupado[X1][Y1] = {};
    for (int i = 0; i < 9; i++) {
        b[i].valor = i + 1;
        do {
            b[i].x = X0 + 2 + rand() % 66;
            b[i].y = Y0 + 2 + rand() % 16;
        } while (ocupado[b[i].x][b[i].y]);
        ocupado[b[i].x][b[i].y] = true;
    }
    int k = 0, t = 0, dx, dy;
    clock_t salida = clock();
    escenario(b, k, j, t);
    while (k < 9) {
        int s = MINUTOS * 60 - (clock() - salida) / CLOCKS_PER_SEC;
        if (s <= 0) break;
        situar(32, 0);
        cout << s / 60 << ":" << setfill('0') << setw(2) << s % 60;
        if (_kbhit() && sentido(_getch(), dx, dy)) {
            if (animar(b, k, dx, dy)) j[t].guardar(&b[k++]);
            t = 1 - t;
            if (k < 9) escenario(b, k, j, t);
        }
        Sleep(40);
    }
    system("cls");
    cout << "+++ MARCADOR FINAL +++\n\n";
    for (int p = 0; p < 2; p++)
        cout << "P" << p + 1 << " entrono " << j[p].cant << " y dejo sin entronar " << 9 - j[p].cant << "\n";
    if (j[0].cant == j[1].cant) cout << "\nEmpate entre los dos\n";
    else cout << "\nCampeon: P" << (j[0].cant > j[1].cant ? 1 : 2) << "\n";
}

int main() {
    srand(time(NULL));
    cout << "  ___  ___  _      _     ___\n | _ )/ _ \\| |    /_\\   / _ \\\n"
         << " | _ \\ (_) | |__ / _ \\  \\_, /\n |___/\\___/|____/_/ \\_\\  /_/\n\n";
    cout << " Presiona ENTER";
    while (_getch() != 13) {}
    int r;
    do {
        juego();
        cout << "\nRevancha? [S/N]";
        do r = toupper(_getch()); while (r != 'S' && r != 'N');
    } while (r == 'S');
}
