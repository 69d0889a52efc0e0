#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
using namespace std;

struct Listas { int l[3][8]; };
string nombre[2];
int metro[2] = {1, 1}, animo[2], inv[2][4];
bool paso[2][60];

Listas asignarPosicionElementos()
{
    Listas x;
    bool hay[51] = {};
    int n = 0;
    while (n < 24)
    {
        int p = 2 + rand() % 49;
        if (!hay[p]) { hay[p] = true; x.l[n % 3][n / 3] = p; n++; }
    }
    return x;
}
int LanzarDado() { return rand() % 6 + 1; }
int generarEstado() { return -1 - rand() % 3; }
void mostrarElemento(int p, Listas &x)
{
    string s = "nada";
    for (int i = 0; i < 8; i++)
    {
        if (x.l[0][i] == p) s = "armas";
        if (x.l[1][i] == p) s = "viveres";
        if (x.l[2][i] == p) s = "tesoro";
    }
    cout << "Encuentra........ " << s << endl;
}
int recogerElemento(int e, int p, Listas &x)
{
    for (int i = 0; i < 8; i++)
        if (x.l[-e - 1][i] == p) { x.l[-e - 1][i] = 0; return -e; }
    return 0;
}
void mostrarMensaje(int j)
{
    cout << "Estado........... " << (animo[j] == -1 ? "fortaleza" : animo[j] == -2 ? "hambre" : "super heroe") << endl;
    cout << "Nueva posicion... " << metro[j] << endl;
}
float calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + v * 0.5 + t; }

int main()
{
    srand(time(NULL));
    cout << "Nombre 1: "; cin >> nombre[0];
    cout << "Nombre 2: "; cin >> nombre[1];
    Listas x = asignarPosicionElementos();
    int j = 1;
    do
    {
        j = !j;
        cout << "\nTurno de " << nombre[j] << ". Pulse una tecla\n";
        getch();
        int d = LanzarDado();
        animo[j] = generarEstado();
        cout << "Dado............. " << d << endl;
        metro[j] += d;
        if (!paso[!j][metro[j]])
        {
            cout << "Movimiento....... avanza\n";
            paso[j][metro[j]] = true;
            mostrarElemento(metro[j], x);
            int r = recogerElemento(animo[j], metro[j], x);
            if (r > 0) { inv[j][r]++; cout << "Se lo lleva\n"; }
        }
        else if (inv[j][3] > 0)
        {
            inv[j][3]--;
            cout << "Movimiento....... avanza entregando un tesoro\n";
        }
        else
        {
            metro[j] -= 10;
            if (metro[j] < 1) metro[j] = 1;
            cout << "Movimiento....... retrocede\n";
        }
        mostrarMensaje(j);
    } while (metro[j] < 50);
    float a = calcularRiqueza(inv[0][1], inv[0][2], inv[0][3]);
    float b = calcularRiqueza(inv[1][1], inv[1][2], inv[1][3]);
    cout << "\nFIN\n" << nombre[0] << " tiene riqueza " << a << "\n" << nombre[1] << " tiene riqueza " << b << endl;
    if (a > b) cout << "GANO " << nombre[0] << endl;
    if (b > a) cout << "GANO " << nombre[1] << endl;
    if (a == b) cout << "QUEDARON IGUALES" << endl;
    return 0;
}
