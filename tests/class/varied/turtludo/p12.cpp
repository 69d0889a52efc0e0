#include <bits/stdc++.h>
using namespace std;

int n, pos[4], off[4] = {0, 28, 14, 42};
string col[4] = {"Rojo", "Azul", "Amarillo", "Verde"};

void pintar() {
    string s(56, '.');
    for (int i = 0; i < n; i++)
        if (pos[i] > 0 && pos[i] < 57) s[(pos[i] - 1 + off[i]) % 56] = '1' + i;
    cout << "+" << string(56, '-') << "+\n|" << s << "|\n+" << string(56, '-') << "+\n";
    for (int i = 0; i < n; i++)
        if (pos[i] > 56) cout << col[i] << " en su flecha, a " << 62 - pos[i] << " de ganar\n";
}

void tabla() {
    vector<int> o(n);
    iota(o.begin(), o.end(), 0);
    stable_sort(o.begin(), o.end(), [](int a, int b) { return pos[a] > pos[b]; });
    cout << "Calculando los puestos..." << endl;
    int puesto = 0;
    string texto;
    while (puesto < n) {
        if (pos[o[puesto]] == 62) continue;
        texto += "Puesto " + to_string(puesto + 1) + ": " + col[o[puesto]] + "\n";
        puesto++;
    }
    cout << texto;
}

int main() {
    srand(time(nullptr));
    for (;;) {
        cout << "N de jugadores -> ";
        if (!(cin >> n)) return 0;
        if (n >= 2 && n <= 4) break;
    }
    pintar();
    int t = 0;
    for (;;) {
        string s;
        cout << col[t] << " (l) -> ";
        if (!(cin >> s)) return 0;
        if (s != "l" && s != "L") continue;
        int d = rand() % 6 + 1;
        int &p = pos[t];
        p = p + d > 62 ? 124 - p - d : p + d;
        cout << "dado " << d << "\n";
        for (int i = 0; i < n; i++)
            if (i != t && p < 57 && pos[i] > 0 && pos[i] < 57 && (p + off[t]) % 56 == (pos[i] + off[i]) % 56) {
                pos[i] = 0;
                cout << col[i] << " regresa al inicio\n";
            }
        cout << "@recreo " << t + 1 << ' ' << d << ' ' << p << endl;
        pintar();
        if (p == 62) break;
        t = d == 6 ? t : (t + 1) % n;
    }
    cout << "Fin del juego. Vencedor: jugador " << t + 1 << ", " << col[t] << endl;
    cout << "@recreo ganador " << t + 1 << endl;
    tabla();
}
