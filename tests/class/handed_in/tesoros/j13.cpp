//Taller funciones - juego de los tesoros
#include <iostream>
#include <vector>
#include <stdlib.h>
#include <time.h>
using namespace std;

class Jugador
{
public:
    int numero, casillero, estado, armas, viveres, tesoros;
    vector<int> historial;
};

bool esta(vector<int> v, int x)
{
    for (int i = 0; i < v.size(); i++)
    {
        if (v[i] == x)
            return true;
    }
    return false;
}

vector< vector<int> > asignarPosicionElementos()
{
    vector<int> a, v, t;
    for (int i = 0; i < 8; i++)
    {
        int x = rand() % 49 + 2;
        if (!esta(a, x))
            a.push_back(x);
    }
    for (int i = 0; i < 8; i++)
    {
        int x = rand() % 49 + 2;
        if (!esta(a, x) && !esta(v, x))
            v.push_back(x);
    }
    for (int i = 0; i < 8; i++)
    {
        int x = rand() % 49 + 2;
        if (!esta(a, x) && !esta(v, x) && !esta(t, x))
            t.push_back(x);
    }
    vector< vector<int> > todo;
    todo.push_back(a);
    todo.push_back(v);
    todo.push_back(t);
    return todo;
}

int LanzarDado()
{
    int valor = rand() % 6;
    return valor + 1;
}

int generarEstado()
{
    int valor = rand() % 3 + 1;
    return 0 - valor;
}

void mostrarElemento(int posicion, vector< vector<int> > coleccion)
{
    if (esta(coleccion[0], posicion))
        cout << "Este casillero tiene armas" << endl;
    else if (esta(coleccion[1], posicion))
        cout << "Este casillero tiene viveres" << endl;
    else if (esta(coleccion[2], posicion))
        cout << "Este casillero tiene tesoros" << endl;
    else
        cout << "Este casillero no tiene nada" << endl;
}

int recogerElemento(int estado, int posicion, vector< vector<int> > &coleccion)
{
    int tipo = abs(estado);
    for (int i = 0; i < coleccion[tipo - 1].size(); i++)
    {
        if (coleccion[tipo - 1][i] == posicion)
        {
            coleccion[tipo - 1].erase(coleccion[tipo - 1].begin() + i);
            return tipo;
        }
    }
    return 0;
}

void mostrarMensaje(Jugador jugador)
{
    cout << "Jugador #" << jugador.numero << " ahora esta en el casillero " << jugador.casillero << ", estado ";
    if (jugador.estado == -1) cout << "Fortaleza" << endl;
    if (jugador.estado == -2) cout << "Hambre" << endl;
    if (jugador.estado == -3) cout << "Super Heroe" << endl;
}

float calcularRiqueza(float armas, float viveres, float tesoros)
{
    float riqueza = (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros;
    return riqueza;
}

int main()
{
    srand(time(NULL));
    Jugador actual = {1, 1, 0, 0, 0, 0};
    Jugador espera = {2, 1, 0, 0, 0, 0};
    vector< vector<int> > coleccion = asignarPosicionElementos();
    cout << "Las armas estan en: ";
    for (int i = 0; i < coleccion[0].size(); i++) cout << coleccion[0][i] << " ";
    cout << endl << "Los viveres estan en: ";
    for (int i = 0; i < coleccion[1].size(); i++) cout << coleccion[1][i] << " ";
    cout << endl << "Los tesoros estan en: ";
    for (int i = 0; i < coleccion[2].size(); i++) cout << coleccion[2][i] << " ";
    cout << endl;

    bool seguir = true;
    while (seguir)
    {
        cout << "______________________________" << endl;
        cout << "Jugador #" << actual.numero << " escriba L para lanzar: ";
        string letra;
        cin >> letra;
        int dado = LanzarDado();
        cout << "Salio el " << dado << endl;
        actual.estado = generarEstado();
        if (actual.casillero + dado <= 50)
        {
            actual.casillero = actual.casillero + dado;
            if (esta(espera.historial, actual.casillero))
            {
                int op = 0;
                cout << "Casillero " << actual.casillero << " ya visitado" << endl;
                if (actual.tesoros > 0)
                {
                    cout << "Deshacerse de un tesoro? (1=si 0=no): ";
                    cin >> op;
                }
                if (op == 1)
                {
                    actual.tesoros--;
                    cout << "Ok no retrocede" << endl;
                }
                else
                {
                    cout << "Se retrocede" << endl;
                    actual.casillero = actual.casillero - 10;
                    if (actual.casillero < 1)
                        actual.casillero = 1;
                }
            }
            else
            {
                cout << "Se avanza" << endl;
                actual.historial.push_back(actual.casillero);
                mostrarElemento(actual.casillero, coleccion);
                int r = recogerElemento(actual.estado, actual.casillero, coleccion);
                if (r == 1) actual.armas++;
                if (r == 2) actual.viveres++;
                if (r == 3) actual.tesoros++;
                if (r > 0) cout << "Elemento recogido (tipo " << r << ")" << endl;
            }
        }
        else
            cout << "Se sale del corredor, no vale" << endl;
        mostrarMensaje(actual);
        if (actual.casillero == 50)
            seguir = false;
        Jugador aux = actual;
        actual = espera;
        espera = aux;
    }
    float x = calcularRiqueza(actual.armas, actual.viveres, actual.tesoros);
    float y = calcularRiqueza(espera.armas, espera.viveres, espera.tesoros);
    cout << endl << "Jugador #" << actual.numero << " riqueza total " << x << endl;
    cout << "Jugador #" << espera.numero << " riqueza total " << y << endl;
    if (x > y) cout << "El ganador es Jugador #" << actual.numero << endl;
    else if (y > x) cout << "El ganador es Jugador #" << espera.numero << endl;
    else cout << "Es un empate" << endl;
}
