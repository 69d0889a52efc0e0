#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
using namespace std;

int X[9], Y[9], cual = 0, puntos1 = 0, puntos2 = 0, lista1[9], lista2[9];
string nom1, nom2;
int turno = 1;
time_t ini;

int buchaca(int x, int y) {
    if ((y == 0 || y == 19) && (x < 4 || x > 65 || (x > 32 && x < 37))) return 1;
    return 0;
}
void dibujo() {
    system("cls");
    for (int y = 0; y < 20; y++) {
        string l(70, y == 0 || y == 19 ? '*' : ' ');
        l[0] = l[69] = '*';
        for (int x = 0; x < 70; x++) if (buchaca(x, y)) l[x] = 219;
        for (int i = 8; i >= cual; i--) if (Y[i] == y) l[X[i]] = '1' + i;
        cout << l << "\n";
    }
    cout << nom1 << " lleva " << puntos1 << " / " << nom2 << " lleva " << puntos2 << " / van " << time(NULL) - ini << " de 180 s\n";
    cout << "Juega: " << (turno == 1 ? nom1 : nom2) << endl;
}
int mover() {
    int t, a = 0, b = 0, reb = 0;
    while (a == 0) {
        t = getch();
        if (t == 72) { a = -1; b = -1; }
        else if (t == 80) { a = 1; b = 1; }
        else if (t == 75) { a = -1; b = 1; }
        else if (t == 77) { a = 1; b = -1; }
    }
    do {
        if (buchaca(X[cual] + a, Y[cual] + b)) return 1;
        if (Y[cual] + b == 0 || Y[cual] + b == 19) { b = -b; reb++; }
        else if (X[cual] + a == 0 || X[cual] + a == 69) { a = -a; reb++; }
        else { X[cual] += a; Y[cual] += b; dibujo(); Sleep(20); }
    } while (reb < 3);
    return 0;
}
int main() {
    srand(time(NULL));
    cout << "Nombre del jugador 1: "; cin >> nom1;
    cout << "Nombre del jugador 2: "; cin >> nom2;
    for (int i = 0; i < 9; i++) {
        X[i] = 1 + rand() % 68;
        Y[i] = 1 + rand() % 18;
        for (int k = 0; k < i; k++) if (X[k] == X[i] && Y[k] == Y[i]) { i--; break; }
    }
    ini = time(NULL);
    while (cual < 9 && time(NULL) - ini < 180) {
        dibujo();
        cout << "Presione una flecha para la bola " << cual + 1 << endl;
        if (turno == 1) {
            if (mover()) { lista1[puntos1] = cual + 1; puntos1++; cual++; }
            turno = 2;
        } else {
            if (mover()) { lista2[puntos2] = cual + 1; puntos2++; cual++; turno = 1; }
        }
    }
    cout << "\nTERMINO LA PARTIDA\n";
    cout << nom1 << ": " << puntos1 << " entronadas, " << 9 - puntos1 << " sin entronar\n";
    cout << nom2 << ": " << puntos2 << " entronadas, " << 9 - puntos2 << " sin entronar\n";
    if (puntos1 > puntos2) cout << "Felicidades " << nom1 << ", ganaste\n";
    else if (puntos2 > puntos1) cout << "Felicidades " << nom2 << ", ganaste\n";
    else cout << "Quedaron empatados\n";
    system("pause");
    return 0;
}
