#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

class Bola {
public:
    int num, x, y, dirX, dirY;
    bool lanzada;
    void apuntar(int tecla) {
        if (lanzada) return;
        dirX = (tecla == 77 || tecla == 80) ? 1 : -1;
        dirY = (tecla == 80 || tecla == 75) ? 1 : -1;
        lanzada = true;
    }
    bool avanzar() {
        if (x + dirX > 70 || x + dirX < 1) dirX = -dirX;
        if (y + dirY > 20 || y + dirY < 1) dirY = -dirY;
        x += dirX; y += dirY;
        return x == 1 || x == 70 || y == 1 || y == 20;
    }
};
Bola bolas[9], registro[2][9];
int total[2] = {0, 0};

void xy(int x, int y) { cout << "\033[" << y + 3 << ";" << x + 2 << "H"; }
bool enTronera(int x, int y) {
    return (y < 3 || y > 18) && (x < 5 || x > 66 || (x > 33 && x < 38));
}
void refrescar(int primera) {
    for (int y = 0; y < 22; y++) {
        xy(0, y);
        for (int x = 0; x < 72; x++) {
            if (y % 21 == 0) cout << '-';
            else if (x % 71 == 0) cout << '!';
            else cout << (enTronera(x, y) ? char(219) : ' ');
        }
    }
    for (int i = 8; i >= primera; i--) { xy(bolas[i].x, bolas[i].y); cout << bolas[i].num; }
    cout.flush();
}
int main() {
    int opcion;
    cout << "MENU PRINCIPAL\n1) Jugar\n2) Salir\nOpcion: ";
    cin >> opcion;
    if (opcion != 1) return 0;
    srand(time(NULL));
    for (int i = 0; i < 9; i++) {
        bolas[i] = {i + 1, 5 + rand() % 60, 3 + rand() % 16, 0, 0, false};
        for (int j = 0; j < i; j++) if (bolas[j].x == bolas[i].x && bolas[j].y == bolas[i].y) { i--; break; }
    }
    system("cls");
    int b = 0, j = 0;
    time_t t0 = time(NULL);
    while (b < 9 && time(NULL) - t0 < 180) {
        refrescar(b);
        xy(0, -2); cout << "Juega: Jugador " << char('A' + j) << "   Bola: " << b + 1 << "   A:" << total[0] << " B:" << total[1] << "   Tiempo: " << 180 - (time(NULL) - t0) << "  ";
        xy(0, -1); cout << "Elija direccion con las flechas" << flush;
        int k = getch();
        if (k != 224 && k != 0) continue;
        k = getch();
        if (k != 72 && k != 80 && k != 75 && k != 77) continue;
        if (time(NULL) - t0 >= 180) break;
        bolas[b].apuntar(k);
        int rebotes = 0;
        while (rebotes < 3) {
            if (bolas[b].avanzar()) rebotes++;
            refrescar(b); Sleep(25);
            if (enTronera(bolas[b].x, bolas[b].y)) { registro[j][total[j]++] = bolas[b++]; break; }
        }
        j = (j + 1) % 2;
    }
    system("cls");
    for (j = 0; j < 2; j++)
        cout << "Jugador " << char('A' + j) << ": entronadas " << total[j] << ", no entronadas " << 9 - total[j] << endl;
    if (total[0] == total[1]) cout << "Resultado: empate" << endl;
    else cout << "El ganador es el Jugador " << (total[0] > total[1] ? 'A' : 'B') << endl;
    return 0;
}
