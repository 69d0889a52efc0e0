// Trabajo final de programacion
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

struct Bola { int valor, f, c; };
struct Participante {
    string apodo;
    Bola guardadas[9];
    int total;
} P[2];
Bola mesa[9];
int caidas;

bool esTronera(int f, int c) {
    return (f <= 1 || f >= 18) && (c <= 3 || c >= 66 || (c >= 33 && c <= 36));
}

void repartir() {
    bool usado[20][70] = {};
    caidas = 0;
    for (int i = 0; i < 9;) {
        int f = 2 + rand() % 16, c = 2 + rand() % 66;
        if (usado[f][c]) continue;
        usado[f][c] = true;
        mesa[i] = {i + 1, f, c};
        i++;
    }
}

void ver(Participante &p) {
    string L[20];
    for (int f = 0; f < 20; f++) {
        L[f] = (f == 0 || f == 19) ? string(70, '-') : "|" + string(68, ' ') + "|";
        for (int c = 0; c < 70; c++) if (esTronera(f, c)) L[f][c] = char(219);
    }
    for (int i = 8; i >= caidas; i--) L[mesa[i].f][mesa[i].c] = '0' + mesa[i].valor;
    system("cls");
    cout << "En la mesa: " << p.apodo << "  (lleva " << p.total << " de 9)\n";
    for (int f = 0; f < 20; f++) cout << L[f] << "\n";
    cout.flush();
}

void partida() {
    for (int i = 0; i < 2; i++) {
        cout << "Apodo del participante " << i + 1 << ": ";
        cin >> P[i].apodo;
        P[i].total = 0;
    }
    repartir();
    time_t comienzo = time(NULL);
    for (int t = 0; caidas < 9; t ^= 1) {
        Participante &p = P[t];
        Bola &b = mesa[caidas];
        ver(p);
        cout << p.apodo << " dispara la " << b.valor << " con una flecha. Van " << time(NULL) - comienzo << " de 180 segundos" << endl;
        int k = 0;
        while (k != 72 && k != 75 && k != 77 && k != 80 && time(NULL) - comienzo < 180) {
            if (kbhit()) k = getch(); else Sleep(40);
        }
        if (time(NULL) - comienzo >= 180) { cout << "TIEMPO!\n"; break; }
        int df = (k == 72 || k == 77) ? -1 : 1, dc = (k == 77 || k == 80) ? 1 : -1;
        int quedan = 3;
        while (quedan > 0 && !esTronera(b.f, b.c)) {
            if (b.f + df == 0 || b.f + df == 19) { df = -df; quedan--; }
            if (b.c + dc == 0 || b.c + dc == 69) { dc = -dc; quedan--; }
            b.f += df; b.c += dc;
            ver(p);
            Sleep(15);
        }
        if (esTronera(b.f, b.c)) { p.guardadas[p.total++] = b; caidas++; cout << "Buena! entro la " << b.valor << endl; }
        else cout << "No entro" << endl;
        Sleep(700);
    }
    cout << "\n***** REGISTRO *****\n";
    for (auto &p : P) cout << p.apodo << "\n   entronadas: " << p.total << "\n   sin entronar: " << 9 - p.total << "\n";
    if (P[0].total == P[1].total) cout << "Hay empate\n";
    else cout << "Felicidades " << P[P[1].total > P[0].total].apodo << ", ganaste\n";
}

int main() {
    srand(time(NULL));
    char op;
    do {
        cout << "\n1) Nueva partida\n2) Ayuda\n3) Salir\nElija: ";
        if (!(cin >> op)) break;
        if (op == '1') partida();
        if (op == '2') cout << "Cada flecha manda la bola por una diagonal. Tienes 3 bandas por tiro.\n";
    } while (op != '3');
}
