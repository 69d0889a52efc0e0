// avance del proyecto bola 9
// profe no me alcanzo el tiempo para lo demas
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <unistd.h>
using namespace std;

int fila[9], col[9];
int jugador = 1;
int puntos1 = 0, puntos2 = 0;

void dibujar()
{
    cout << "\033[2J\033[H";
    for (int i = 0; i < 20; i++) {
        for (int j = 0; j < 70; j++) {
            int b = 0;
            for (int k = 8; k >= 0; k--)
                if (fila[k] == i && col[k] == j) b = k + 1;
            if (b != 0) cout << b;
            else if (i == 0 && j == 0) cout << "█";
            else if (i == 0 && j == 35) cout << "█";
            else if (i == 0 && j == 69) cout << "█";
            else if (i == 19 && j == 0) cout << "█";
            else if (i == 19 && j == 35) cout << "█";
            else if (i == 19 && j == 69) cout << "█";
            else if (i == 0 || i == 19) cout << "-";
            else if (j == 0 || j == 69) cout << "|";
            else cout << " ";
        }
        cout << "\n";
    }
    cout << "Turno del jugador " << jugador << "   (ESC para salir)" << endl;
}

bool entro(int k)
{
    // FALTA comparar con las troneras
    return false;
}

void ganador()
{
    // FALTA
}

int main()
{
    srand(time(NULL));
    for (int k = 0; k < 9; k++) {
        fila[k] = 2 + rand() % 16;
        col[k] = 2 + rand() % 66;
        for (int m = 0; m < k; m++)
            if (fila[m] == fila[k] && col[m] == col[k]) { k--; break; }
    }
    while (true) {
        dibujar();
        int t = getch();
        if (t == 27) break;
        int df = 0, dc = 0;
        if (t == 72) { df = -1; dc = 1; }
        if (t == 80) { df = 1; dc = -1; }
        if (t == 75) { df = -1; dc = -1; }
        if (t == 77) { df = 1; dc = 1; }
        if (df == 0) continue;
        // por ahora solo la bola 1 y hasta la pared
        while (fila[0] + df > 0 && fila[0] + df < 19 && col[0] + dc > 0 && col[0] + dc < 69) {
            fila[0] += df;
            col[0] += dc;
            dibujar();
            usleep(50000);
        }
        // aqui va el rebote
        // if (entro(0)) puntos1++;
        // cambiar de jugador
    }
    ganador();
    return 0;
}
