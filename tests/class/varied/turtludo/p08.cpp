#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const string COLOR[] = {"rojo", "azul", "amarillo", "verde"};
const int ENTRADA[] = {1, 29, 15, 43};

// nombre de cada casilla del recorrido de un jugador
vector<string> recorrido(int j) {
    vector<string> r;
    r.push_back("casa-" + COLOR[j]);
    for (int i = 0; i < 56; i++) r.push_back("A" + to_string((ENTRADA[j] - 1 + i) % 56 + 1));
    for (int i = 1; i <= 5; i++) r.push_back(COLOR[j] + to_string(i));
    r.push_back("meta-" + COLOR[j]);
    return r;
}

void animar(const vector<string> &r, int desde, int hasta) {
    cout << r.at(desde);
    while (desde != hasta) {
        desde++;
        cout << " > " << r.at(desde);
    }
    cout << endl;
}

int main() {
    srand(time(0));
    int n;
    cout << "Jugadores: ";
    cin >> n;
    while (n != 2 && n != 3 && n != 4) {
        cout << "Intente de nuevo. Jugadores: ";
        cin >> n;
    }
    vector<vector<string>> rutas;
    vector<int> p(n, 0);
    for (int j = 0; j < n; j++) rutas.push_back(recorrido(j));

    int j = 0;
    bool jugando = true;
    while (jugando) {
        for (int k = 0; k < n; k++) cout << "[" << COLOR[k] << ": " << rutas[k][p[k]] << "] ";
        cout << "\nJuega el " << COLOR[j] << ", oprima L y enter" << endl;
        char c;
        if (!(cin >> c)) return 0;
        if (tolower(c) != 'l') continue;
        int dado = rand() % 6 + 1;
        cout << "Cayo " << dado << endl;
        int nueva = p[j] + dado;
        if (nueva > 62) nueva = 62 - nueva % 62;
        animar(rutas[j], p[j], nueva);
        p[j] = nueva;
        for (int k = 0; k < n; k++)
            if (k != j && rutas[k][p[k]] == rutas[j][nueva]) {
                cout << "El " << COLOR[k] << " se va para la casa" << endl;
                p[k] = 0;
            }
        cout << "@recreo " << j + 1 << " " << dado << " " << nueva << endl;
        if (nueva == 62) jugando = false;
        else if (dado != 6) j = (j + 1) % n;
    }
    cout << "El jugador " << j + 1 << " (" << COLOR[j] << ") ha ganado." << endl;
    cout << "@recreo ganador " << j + 1 << endl;
    return 0;
}
