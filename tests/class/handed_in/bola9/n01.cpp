// Trabajo de Programacion I - Bola 9
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <unistd.h>
using namespace std;

const int ANCHO = 70, ALTO = 20, MAX_REBOTES = 3;

void gotoxy(int x, int y) { cout << "\033[" << y + 1 << ";" << x + 1 << "H"; }

class Bola {
public:
    int numero, x, y;
    bool enMesa;
    void dibujar() {
        if (enMesa) { gotoxy(x, y); cout << numero; }
    }
    void borrar() { gotoxy(x, y); cout << ' '; }
};

class Jugador {
public:
    string nombre;
    Bola metidas[9];
    int cantidad = 0, fallos = 0;
    void guardar(Bola b) { metidas[cantidad++] = b; }
    void reporte() {
        cout << nombre << "\n  Entronadas: " << cantidad << " ( ";
        for (int i = 0; i < cantidad; i++) cout << metidas[i].numero << " ";
        cout << ")\n  No entronadas: " << fallos << "\n\n";
    }
};

Bola bolas[9];

bool esTronera(int x, int y) {
    if (y == 0 || y == ALTO - 1)
        return x <= 2 || x >= ANCHO - 3 || (x >= 33 && x <= 36);
    if (x == 0 || x == ANCHO - 1)
        return y == 1 || y == ALTO - 2;
    return false;
}

void dibujarMesa() {
    cout << "\033[2J";
    for (int y = 0; y < ALTO; y++) {
        gotoxy(0, y);
        for (int x = 0; x < ANCHO; x++) {
            if (esTronera(x, y)) cout << char(219);
            else if (y == 0 || y == ALTO - 1) cout << char(205);
            else if (x == 0 || x == ANCHO - 1) cout << char(186);
            else cout << ' ';
        }
    }
}

void dibujarBolas() {
    for (int i = 8; i >= 0; i--) bolas[i].dibujar();
    gotoxy(0, ALTO + 3);
    cout.flush();
}

void colocarBolas() {
    for (int i = 0; i < 9; i++) {
        bool ocupado;
        do {
            bolas[i].x = 2 + rand() % (ANCHO - 4);
            bolas[i].y = 2 + rand() % (ALTO - 4);
            ocupado = false;
            for (int j = 0; j < i; j++)
                if (bolas[j].x == bolas[i].x && bolas[j].y == bolas[i].y) ocupado = true;
        } while (ocupado);
        bolas[i].numero = i + 1;
        bolas[i].enMesa = true;
    }
}

void leerDireccion(int &dx, int &dy) {
    while (true) {
        int t = getch();
        if (t != 224 && t != 0) continue;
        switch (getch()) {
        case 72: dx = 1;  dy = -1; return;
        case 77: dx = 1;  dy = 1;  return;
        case 80: dx = -1; dy = 1;  return;
        case 75: dx = -1; dy = -1; return;
        }
    }
}

// devuelve true si la bola cae
bool disparar(Bola &b, int dx, int dy) {
    int rebotes = 0;
    while (rebotes < MAX_REBOTES) {
        int nx = b.x + dx, ny = b.y + dy;
        if (esTronera(nx, ny)) {
            b.borrar();
            b.enMesa = false;
            return true;
        }
        bool lado = (nx == 0 || nx == ANCHO - 1);
        bool banda = (ny == 0 || ny == ALTO - 1);
        if (lado || banda) {
            if (lado) dx = -dx;
            if (banda) dy = -dy;
            rebotes++;
        } else {
            b.borrar();
            b.x = nx;
            b.y = ny;
            dibujarBolas();
            usleep(35000);
        }
    }
    return false;
}

int main() {
    srand(time(NULL));
    Jugador j[2];
    for (int i = 0; i < 2; i++) {
        cout << "Nombre del jugador " << i + 1 << ": ";
        getline(cin, j[i].nombre);
        if (j[i].nombre == "") j[i].nombre = "Jugador " + to_string(i + 1);
    }
    colocarBolas();
    int actual = 0, turno = 0;
    while (actual < 9) {
        dibujarMesa();
        gotoxy(0, ALTO);
        cout << j[0].nombre << ": " << j[0].cantidad << "     " << j[1].nombre << ": " << j[1].cantidad << "\n";
        cout << "Turno de " << j[turno].nombre << " con la bola " << actual + 1 << "\n";
        cout << "Flechas: ARRIBA=noreste DERECHA=sureste ABAJO=suroeste IZQUIERDA=noroeste";
        dibujarBolas();
        int dx, dy;
        leerDireccion(dx, dy);
        if (disparar(bolas[actual], dx, dy)) j[turno].guardar(bolas[actual++]);
        else j[turno].fallos++;
        turno = 1 - turno;
    }
    cout << "\033[2J\033[H===== RESULTADOS =====\n\n";
    j[0].reporte();
    j[1].reporte();
    cout << "GANADOR: " << (j[0].cantidad > j[1].cantidad ? j[0].nombre : j[1].nombre) << endl;
    return 0;
}
