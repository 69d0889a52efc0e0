// programa del billar
// nota: la bola despues del ultimo rebote avanza un pasito para no quedar pegada
#include <bits/stdc++.h>
#include <conio.h>
#include <unistd.h>
using namespace std;

string mesa[22];
int fil[9], col[9];
vector<int> primero, segundo;
int tirosPrimero = 0, tirosSegundo = 0;
int k = 0;
bool esElPrimero = true;

void imprimir()
{
    cout << "\033[2J\033[1;1H";
    for (int i = 0; i < 22; i++)
    {
        string aux = mesa[i];
        for (int b = 8; b >= k; b--)
            if (fil[b] == i) aux[col[b]] = '1' + b;
        for (int j = 0; j < 72; j++)
        {
            if (aux[j] == 'T') cout << (char)219;
            else cout << aux[j];
        }
        cout << "\n";
    }
    if (esElPrimero == true) cout << "Es el turno del jugador UNO";
    else cout << "Es el turno del jugador DOS";
    cout << " (flechas o WASD)   UNO:" << primero.size() << " DOS:" << segundo.size() << endl;
}

int main()
{
    srand(time(0));
    mesa[0] = string(72, 'o');
    mesa[1] = "oTT" + string(32, ' ') + "TT" + string(32, ' ') + "TTo";
    for (int i = 2; i < 20; i++) mesa[i] = "o" + string(70, ' ') + "o";
    mesa[20] = "oTT" + string(32, ' ') + "TT" + string(32, ' ') + "TTo";
    mesa[21] = string(72, 'o');
    for (int i = 0; i < 9; i++)
    {
        bool sirve = false;
        while (sirve == false)
        {
            fil[i] = 2 + rand() % 18;
            col[i] = 2 + rand() % 68;
            sirve = true;
            for (int j = 0; j < i; j++)
                if (fil[j] == fil[i] and col[j] == col[i]) sirve = false;
        }
    }
    while (k != 9)
    {
        imprimir();
        int tecla = getch();
        if (tecla == 224)
        {
            tecla = getch();
            if (tecla == 72) tecla = 'w';
            else if (tecla == 75) tecla = 'a';
            else if (tecla == 80) tecla = 's';
            else if (tecla == 77) tecla = 'd';
        }
        bool sube, derecha;
        if (tecla == 'w') { sube = true; derecha = true; }
        else if (tecla == 'a') { sube = true; derecha = false; }
        else if (tecla == 's') { sube = false; derecha = false; }
        else if (tecla == 'd') { sube = false; derecha = true; }
        else continue;

        int rebotes = 0;
        bool adentro = false;
        while (rebotes < 3 and adentro == false)
        {
            if (sube == true and fil[k] == 1) { sube = false; rebotes++; }
            if (sube == false and fil[k] == 20) { sube = true; rebotes++; }
            if (derecha == true and col[k] == 70) { derecha = false; rebotes++; }
            if (derecha == false and col[k] == 1) { derecha = true; rebotes++; }
            if (sube == true and derecha == true) { fil[k]--; col[k]++; }
            if (sube == true and derecha == false) { fil[k]--; col[k]--; }
            if (sube == false and derecha == true) { fil[k]++; col[k]++; }
            if (sube == false and derecha == false) { fil[k]++; col[k]--; }
            if (mesa[fil[k]][col[k]] == 'T') adentro = true;
            imprimir();
            usleep(33000);
        }
        if (esElPrimero == true)
        {
            tirosPrimero++;
            if (adentro == true) { k++; primero.push_back(k); }
            esElPrimero = false;
        }
        else
        {
            tirosSegundo++;
            if (adentro == true) { k++; segundo.push_back(k); }
            esElPrimero = true;
        }
    }
    cout << "\033[2J\033[1;1H";
    cout << "El jugador UNO entrono " << primero.size() << " bolas y no entrono " << tirosPrimero - primero.size() << endl;
    cout << "El jugador DOS entrono " << segundo.size() << " bolas y no entrono " << tirosSegundo - segundo.size() << endl;
    if (primero.size() > segundo.size()) cout << "Por lo tanto gana el jugador UNO" << endl;
    else cout << "Por lo tanto gana el jugador DOS" << endl;
    return 0;
}
