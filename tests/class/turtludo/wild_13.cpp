#include <bits/stdc++.h>
using namespace std;

class Ludo {
    vector<int> paso;
    mt19937 gen;
public:
    Ludo(int n) : paso(n, 0), gen(random_device{}()) {}
    int comun(int j) {
        static int d[] = {0, 28, 14, 42};
        return paso[j] == 0 || paso[j] > 56 ? 100 + j : (paso[j] + d[j]) % 56;
    }
    void ver() {
        string pista(56, '.');
        for (size_t j = 0; j < paso.size(); j++)
            if (comun(j) < 56) pista[(comun(j) + 55) % 56] = '1' + j;
        cout << "[" << pista << "]\n";
    }
    bool turno(int j) {
        int dado;
        do {
            ver();
            string s;
            while (s != "l") {
                cout << "J" << j + 1 << " escriba l: ";
                if (!getline(cin, s)) exit(0);
            }
            dado = uniform_int_distribution<int>(1, 6)(gen);
            paso[j] = 62 - abs(62 - paso[j] - dado);
            for (int k = 0; k < (int)paso.size(); k++)
                if (k != j && comun(k) == comun(j)) paso[k] = 0;
            printf("@recreo %d,%d,%d\n", j + 1, dado, paso[j]);
            if (paso[j] == 62) return true;
        } while (dado == 6);
        return false;
    }
};

int main() {
    const string color[] = {"rojo", "azul", "amarillo", "verde"};
    string linea;
    int n = 0;
    while (n < 2 || n > 4) {
        cout << "Participantes: ";
        if (!getline(cin, linea)) return 0;
        n = atoi(linea.c_str());
    }
    Ludo juego(n);
    int j = 0;
    while (!juego.turno(j)) {
        j++;
        if (j == n) j = n - 2;
    }
    cout << "Vence el jugador " << j + 1 << " (" << color[j] << ")\n@recreo winner " << j + 1 << endl;
}
