#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

char mesa[20][70];
struct Bola { int x, y; } bola[9];

void limpiar() {
    for (int f = 0; f < 20; f++)
        for (int c = 0; c < 70; c++) mesa[f][c] = ' ';
    int t[6] = {0, 1, 34, 35, 68, 69};
    for (int c : t) mesa[0][c] = mesa[19][c] = 'O';
}

void imprimir(int desde) {
    limpiar();
    for (int i = desde; i < 9; i++) mesa[bola[i].y][bola[i].x] = '1' + i;
    cout << string(72, '=') << endl;
    for (int f = 0; f < 20; f++) cout << "|" << string(mesa[f], 70) << "|" << endl;
    cout << string(72, '=') << endl;
}

int main() {
    srand(time(NULL));
    limpiar();
    for (int i = 0; i < 9; i++) {
        do {
            bola[i].x = rand() % 70;
            bola[i].y = rand() % 20;
        } while (mesa[bola[i].y][bola[i].x] != ' ');
        mesa[bola[i].y][bola[i].x] = '1' + i;
    }
    int puntos[2] = {0, 0}, errores[2] = {0, 0}, turno = 0, n = 0, tiros = 0;
    string lista[2];
    while (n < 9 && tiros < 300) {
        imprimir(n);
        cout << "Marcador " << puntos[0] << "-" << puntos[1] << ". Jugador " << turno + 1 << " (arriba/derecha/abajo/izquierda): ";
        string s;
        if (!(cin >> s)) break;
        int dx, dy;
        if (s == "arriba") { dx = 1; dy = -1; }
        else if (s == "derecha") { dx = 1; dy = 1; }
        else if (s == "abajo") { dx = -1; dy = 1; }
        else if (s == "izquierda") { dx = -1; dy = -1; }
        else { cout << "No existe esa direccion" << endl; continue; }
        tiros++;
        int x = bola[n].x, y = bola[n].y, r = 0;
        bool metio = false;
        while (!metio) {
            if (x + dx < 0 || x + dx > 69) { dx = -dx; r++; }
            if (y + dy < 0 || y + dy > 19) { dy = -dy; r++; }
            if (r >= 3) break;
            x += dx;
            y += dy;
            metio = mesa[y][x] == 'O';
        }
        cout << "\n@recreo " << turno + 1 << " " << n + 1 << " " << bola[n].x << " " << bola[n].y << " " << s << " " << x << " " << y << " " << metio << endl;
        bola[n] = {x, y};
        if (metio) {
            cout << "Buen tiro!" << endl;
            puntos[turno]++;
            lista[turno] += to_string(++n) + " ";
        } else {
            cout << "Fallaste" << endl;
            errores[turno]++;
            turno = 1 - turno;
        }
    }
    for (int i = 0; i < 2; i++)
        cout << "Jugador " << i + 1 << " metio " << puntos[i] << " [ " << lista[i] << "], le faltaron " << 9 - puntos[i] << " y erro " << errores[i] << endl;
    if (puntos[0] > puntos[1]) cout << "Victoria del jugador 1" << endl;
    else if (puntos[1] > puntos[0]) cout << "Victoria del jugador 2" << endl;
    else cout << "Empate" << endl;
}
