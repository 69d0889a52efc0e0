#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
using namespace std;

// no me salio la animacion asi que marco con puntitos por donde paso la bola
char M[22][72];
int px[10], py[10];
int arr1[10], arr2[10];
int a1 = 0, a2 = 0;

int main() {
    char n1[40], n2[40];
    int i, j, k, toca = 1, b = 1, msj = 0;
    srand(time(NULL));
    cout << "nombre jugador 1: "; cin.width(40); cin >> n1;
    cout << "nombre jugador 2: "; cin.width(40); cin >> n2;
    for (i = 0; i < 22; i++) for (j = 0; j < 72; j++) M[i][j] = ' ';
    for (j = 0; j < 72; j++) M[0][j] = 'X';
    for (j = 0; j < 72; j++) M[21][j] = 'X';
    for (i = 0; i < 22; i++) M[i][0] = 'X';
    for (i = 0; i < 22; i++) M[i][71] = 'X';
    M[1][1] = 'H'; M[1][2] = 'H'; M[2][1] = 'H'; M[2][2] = 'H';
    M[1][35] = 'H'; M[1][36] = 'H'; M[2][35] = 'H'; M[2][36] = 'H';
    M[1][69] = 'H'; M[1][70] = 'H'; M[2][69] = 'H'; M[2][70] = 'H';
    M[19][1] = 'H'; M[19][2] = 'H'; M[20][1] = 'H'; M[20][2] = 'H';
    M[19][35] = 'H'; M[19][36] = 'H'; M[20][35] = 'H'; M[20][36] = 'H';
    M[19][69] = 'H'; M[19][70] = 'H'; M[20][69] = 'H'; M[20][70] = 'H';
    for (k = 1; k <= 9; k++) {
        do {
            px[k] = rand() % 66 + 3;
            py[k] = rand() % 16 + 3;
        } while (M[py[k]][px[k]] != ' ');
        M[py[k]][px[k]] = 'b';
    }
    for (k = 1; k <= 9; k++) M[py[k]][px[k]] = ' ';

    while (b <= 9) {
        system("clear");
        for (i = 0; i < 22; i++) {
            for (j = 0; j < 72; j++) {
                int esta = 0;
                for (k = 9; k >= b; k--) if (px[k] == j && py[k] == i) esta = k;
                if (esta > 0) cout << esta;
                else if (M[i][j] == 'H') cout << "█";
                else cout << M[i][j];
            }
            cout << endl;
        }
        if (msj == 1) cout << "ENTRO! ";
        if (msj == 2) cout << "no entro. ";
        if (toca == 1) cout << "ahora tira " << n1;
        if (toca == 2) cout << "ahora tira " << n2;
        cout << " (van " << a1 << " a " << a2 << ")" << endl;

        int tec = getch();
        if (tec != 224) continue;
        tec = getch();
        int sx = 0, sy = 0;
        if (tec == 72) { sx = 1; sy = -1; }
        if (tec == 75) { sx = -1; sy = -1; }
        if (tec == 77) { sx = 1; sy = 1; }
        if (tec == 80) { sx = -1; sy = 1; }
        if (sx == 0) continue;
        for (i = 0; i < 22; i++) for (j = 0; j < 72; j++) if (M[i][j] == '.') M[i][j] = ' ';
        int reb = 0;
        msj = 2;
        while (reb < 3) {
            if (M[py[b] + sy][px[b]] == 'X') { sy = -sy; reb++; }
            else if (M[py[b]][px[b] + sx] == 'X') { sx = -sx; reb++; }
            else {
                M[py[b]][px[b]] = '.';
                px[b] = px[b] + sx;
                py[b] = py[b] + sy;
                if (M[py[b]][px[b]] == 'H') { msj = 1; break; }
            }
        }
        if (msj == 1 && toca == 1) { arr1[a1] = b; a1++; b++; }
        if (msj == 1 && toca == 2) { arr2[a2] = b; a2++; b++; }
        if (toca == 1) toca = 2; else toca = 1;
    }
    system("clear");
    cout << n1 << " metio " << a1 << " y le faltaron " << 9 - a1 << endl;
    cout << n2 << " metio " << a2 << " y le faltaron " << 9 - a2 << endl;
    if (a1 > a2) cout << "el ganador es " << n1 << endl;
    if (a2 > a1) cout << "el ganador es " << n2 << endl;
    return 0;
}
