#include <iostream>
#include <string>
#include <array>
#include <cstdlib>
#include <ctime>
#include <windows.h>
using namespace std;
using Tabla = array<array<int,8>,3>;

string quien[2] = {"Gato", "Perro"};
int metro[2] = {1,1}, humor[2], tiene[2][4];
bool olor[2][51];

Tabla asignarPosicionElementos()
{
    Tabla t;
    string libre(51, 's');
    for (auto &fila : t)
        for (int &x : fila)
        {
            do { x = 50 - rand() % 49; } while (libre[x] == 'n');
            libre[x] = 'n';
        }
    return t;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { int e[] = {-1,-2,-3}; return e[rand() % 3]; }
void mostrarElemento(int p, Tabla &t)
{
    string n[] = {"un arma", "viveres", "un tesoro"}, s = "nada";
    for (int i = 0; i < 3; i++) for (int x : t[i]) if (x == p) s = n[i];
    cout << "Olfatea y encuentra " << s << ". ";
}
int recogerElemento(int e, int p, Tabla &t)
{
    for (int &x : t[-1 - e]) if (x == p) { x = 0; return -e; }
    return 0;
}
void mostrarMensaje(int j)
{
    string n[] = {"fortaleza", "hambre", "super-heroe"};
    cout << "\n" << quien[j] << " termina en el metro " << metro[j] << " en estado " << n[-1 - humor[j]] << ".\n\n";
}
double calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + v / 2.0 + t; }

void jugar(int j, Tabla &t)
{
    string cara[] = {"", "[  o  ]", "[ o o ]", "[o o o]", "[:: ]", "[:.:]", "[:::]"};
    int d = LanzarDado();
    cout << "\033[3" << j + 2 << "mVa " << quien[j] << "\033[0m " << cara[d] << " saca " << d << ". ";
    humor[j] = generarEstado();
    if (metro[j] + d > 50) cout << "Le sobra, no camina. ";
    else
    {
        cout << "Avanza:";
        while (d--) cout << " " << ++metro[j];
        cout << ". ";
        if (!olor[1 - j][metro[j]])
        {
            olor[j][metro[j]] = true;
            mostrarElemento(metro[j], t);
            int r = recogerElemento(humor[j], metro[j], t);
            tiene[j][r]++;
            if (r) cout << "Lo recoge.";
        }
        else if (tiene[j][3] > 0) { tiene[j][3]--; cout << "Ya vino " << quien[1 - j] << ", entierra un tesoro y se queda."; }
        else { metro[j] = metro[j] <= 10 ? 1 : metro[j] - 10; cout << "Ya vino " << quien[1 - j] << ", retrocede."; }
    }
    mostrarMensaje(j);
    Sleep(200);
}
int main()
{
    srand(time(0));
    Tabla t = asignarPosicionElementos();
    cout << " /\\_/\\   ACUMULA\n( o.o )  TESOROS\n\n";
    int j = rand() % 2;
    cout << "Por sorteo empieza " << quien[j] << "\n\n";
    while (true)
    {
        jugar(j, t);
        if (metro[j] == 50) break;
        j = 1 - j;
    }
    double r[2];
    for (j = 0; j < 2; j++)
    {
        r[j] = calcularRiqueza(tiene[j][1], tiene[j][2], tiene[j][3]);
        cout << quien[j] << " (" << tiene[j][1] << " armas, " << tiene[j][2] << " viveres, " << tiene[j][3] << " tesoros) riqueza: " << r[j] << endl;
    }
    cout << (r[0] == r[1] ? "Empate" : "Campeon: " + quien[r[0] < r[1]]) << endl;
}
