#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Jugador {
    string nombre;
    int metro, estado;
    int armas, viveres, tesoros;
};

vector<vector<int> > asignarPosicionElementos()
{
    vector<int> libres;
    for (int i = 2; i <= 50; i++)
        libres.push_back(i);
    vector<vector<int> > c(3);
    for (int n = 0; n < 24; n++)
    {
        int k = rand() % libres.size();
        c[n / 8].push_back(libres[k]);
        libres.erase(libres.begin() + k);
    }
    return c;
}

int LanzarDado() { return 1 + rand() % 6; }

int generarEstado() { return rand() % 3 - 3; }

void mostrarElemento(int posicion, vector<vector<int> > &coleccion)
{
    string nombres[] = {"un arma", "viveres", "un tesoro"};
    string visto = "solo polvo";
    for (int i = 0; i < 3; i++)
        for (int p : coleccion[i])
            if (p == posicion) visto = nombres[i];
    cout << "Miras alrededor y ves " << visto << "." << endl;
}

int recogerElemento(int estado, int posicion, vector<vector<int> > &coleccion)
{
    for (int i = 0; i < 3; i++)
        for (unsigned k = 0; k < coleccion[i].size(); k++)
            if (coleccion[i][k] == posicion && estado + i + 1 == 0)
            {
                coleccion[i].erase(coleccion[i].begin() + k);
                return i + 1;
            }
    return 0;
}

void mostrarMensaje(Jugador jugador)
{
    cout << jugador.nombre << ", ahora estas en el metro " << jugador.metro << " y tu estado es ";
    switch (jugador.estado)
    {
        case -1: cout << "Fortaleza"; break;
        case -2: cout << "Hambre"; break;
        case -3: cout << "Super-Heroe"; break;
    }
    cout << "." << endl;
}

double calcularRiqueza(int armas, int viveres, int tesoros)
{
    return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros;
}

int main()
{
    srand(time(0));
    cout << "=====================================" << endl;
    cout << "   BIENVENIDOS A ACUMULA-TESOROS" << endl;
    cout << "=====================================" << endl;
    Jugador j[2];
    for (int i = 0; i < 2; i++)
    {
        j[i] = {"", 1, -1, 0, 0, 0};
        cout << "Nombre del participante " << i + 1 << ": ";
        cin >> j[i].nombre;
    }
    vector<vector<int> > premios = asignarPosicionElementos();
    vector<int> ultimo(51, -1); // quien piso de ultimo cada metro
    int q = 1;
    do
    {
        q = (q + 1) % 2;
        system("cls");
        cout << "Es tu turno, " << j[q].nombre << "!" << endl;
        int dado = LanzarDado();
        cout << "Tiras el dado y sacas un " << dado << "." << endl;
        int m = j[q].metro + dado;
        if (m > 50)
        {
            cout << "Chocas con la pared del fondo y rebotas " << m - 50 << "." << endl;
            m = 100 - m;
        }
        else
            cout << "Avanzas hasta el metro " << m << "." << endl;
        j[q].estado = generarEstado();
        if (ultimo[m] == 1 - q)
        {
            cout << "Oh no! " << j[1 - q].nombre << " ya estuvo aqui." << endl;
            int op = 2;
            if (j[q].tesoros > 0)
            {
                cout << "1) Dejar un tesoro\n2) Ir 10 metros atras\nElige: ";
                cin >> op;
            }
            if (op == 1)
            {
                j[q].tesoros--;
                cout << "Dejaste un tesoro y conservas tu lugar." << endl;
            }
            else
            {
                m = m > 10 ? m - 10 : 1;
                cout << "Retrocedes hasta el metro " << m << "." << endl;
            }
        }
        else
        {
            ultimo[m] = q;
            mostrarElemento(m, premios);
            switch (recogerElemento(j[q].estado, m, premios))
            {
                case 1: j[q].armas++; cout << "Guardas el arma." << endl; break;
                case 2: j[q].viveres++; cout << "Guardas los viveres." << endl; break;
                case 3: j[q].tesoros++; cout << "Guardas el tesoro." << endl; break;
            }
        }
        j[q].metro = m;
        mostrarMensaje(j[q]);
        system("pause");
    } while (j[q].metro != 50);

    system("cls");
    cout << j[q].nombre << " salio del corredor. Hora de contar el botin!" << endl;
    double a = calcularRiqueza(j[0].armas, j[0].viveres, j[0].tesoros);
    double b = calcularRiqueza(j[1].armas, j[1].viveres, j[1].tesoros);
    cout << j[0].nombre << " junto una riqueza de $" << a << endl;
    cout << j[1].nombre << " junto una riqueza de $" << b << endl;
    if (a == b)
        cout << "Increible, es un empate!" << endl;
    else
        cout << "Felicidades " << (a > b ? j[0].nombre : j[1].nombre) << ", ganaste!" << endl;
    system("pause");
    return 0;
}
