#include <iostream>
#include <conio.h>
#include <windows.h>
#include <time.h>
using namespace std;

int size = 9;
int X[9], Y[9], J1[9], J2[9], n1, n2, f1, f2, actual;
BYTE pano[22][72];

void ir(int x, int y) {
    HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD c; c.X = x; c.Y = y;
    SetConsoleCursorPosition(h, c);
}
void numeros() {
    for (int i = size - 1; i >= actual; i--) { ir(X[i], Y[i]); cout << i + 1; }
}
bool disparar(int vx, int vy) {
    int &x = X[actual], &y = Y[actual], golpes = 0;
    while (golpes < 3) {
        if (pano[y][x + vx] == 179 || pano[y + vy][x] == 196) golpes++;
        if (pano[y][x + vx] == 179) vx = -vx;
        if (pano[y + vy][x] == 196) vy = -vy;
        ir(x, y); cout << ' ';
        x += vx; y += vy;
        if (pano[y][x] == 219) return true;
        numeros();
        Sleep(30);
    }
    return false;
}
int main() {
    system("color 2F");
    srand(time(NULL));
    for (int f = 0; f < 22; f++)
        for (int c = 0; c < 72; c++) {
            pano[f][c] = (f == 0 || f == 21) ? 196 : (c == 0 || c == 71) ? 179 : 32;
            if ((f == 1 || f == 20) && c > 0 && c < 71 && (c < 4 || c > 67 || (c > 33 && c < 38))) pano[f][c] = 219;
        }
    for (int i = 0; i < size; i++) {
        X[i] = 2 + rand() / 490; Y[i] = 2 + rand() / 1900;
        for (int k = 0; k < i; k++) if (X[k] == X[i] && Y[k] == Y[i]) { i--; break; }
    }
    int turno = 1;
    while (actual < size && clock() / CLK_TCK < 180) {
        system("cls");
        for (int f = 0; f < 22; f++) { for (int c = 0; c < 72; c++) cout << pano[f][c]; cout << endl; }
        cout << "JUGADOR " << turno << " - bola " << actual + 1 << " - dispare con las flechas";
        numeros();
        char t = getch();
        if (t != -32 || clock() / CLK_TCK >= 180) continue;
        t = getch();
        bool entro = disparar(t == 'M' || t == 'H' ? 1 : -1, t == 'P' || t == 'M' ? 1 : -1);
        if (entro) {
            MessageBeep(MB_OK);
            if (turno == 1) J1[n1++] = ++actual; else J2[n2++] = ++actual;
        } else if (turno == 1) f1++;
        else f2++;
        turno = 3 - turno;
    }
    system("cls");
    cout << "Jugador 1 entronó " << n1 << ", no entronó " << f1 << endl;
    cout << "Jugador 2 entronó " << n2 << ", no entronó " << f2 << endl;
    if (n1 == n2) cout << "EMPATE\n";
    else if (n1 < n2) cout << "GANA EL JUGADOR 1\n";
    else cout << "GANA EL JUGADOR 2\n";
    system("pause");
}
