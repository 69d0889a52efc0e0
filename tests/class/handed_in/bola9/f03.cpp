#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

struct Bola { int numero, fila, col; };
struct Jugador { string apodo; vector<Bola> bolsa; int fallos = 0; };

class Partida {
    vector<Bola> pano;
    Jugador js[2];
    int mano = 0;
    time_t limite;
    bool esTronera(int f, int c) {
        return (f < 2 || f > 17) && (c < 3 || c > 66 || (c > 33 && c < 37));
    }
    void ver() {
        string s = "\033[H+" + string(70, '-') + "+\n";
        for (int f = 0; f < 20; f++) {
            s += '|';
            for (int c = 0; c < 70; c++) {
                char ch = esTronera(f, c) ? (char)219 : ' ';
                for (int i = pano.size() - 1; i >= 0; i--)
                    if (pano[i].fila == f && pano[i].col == c) ch = '0' + pano[i].numero;
                s += ch;
            }
            s += "|\n";
        }
        cout << s << "+" << string(70, '-') << "+\n";
        cout << "En la mesa: " << js[mano].apodo << " | objetivo " << pano[0].numero << " | " << max(0L, (long)(limite - time(0))) << " seg\033[K\n";
        cout << js[0].apodo << " " << js[0].bolsa.size() << " - " << js[1].bolsa.size() << " " << js[1].apodo << endl;
    }
    bool tiro(int df, int dc) {
        Bola &b = pano[0];
        for (int r = 0; r < 3;) {
            bool v = b.fila + df < 0 || b.fila + df > 19, h = b.col + dc < 0 || b.col + dc > 69;
            if (v) df *= -1;
            if (h) dc *= -1;
            if (v || h) { r++; continue; }
            b.fila += df; b.col += dc;
            ver(); Sleep(25);
            if (esTronera(b.fila, b.col)) return true;
        }
        return false;
    }
public:
    void jugar() {
        for (int i = 0; i < 2; i++) { cout << "Apodo del participante " << i + 1 << ": "; cin >> js[i].apodo; }
        while (pano.size() < 9) {
            Bola b = {(int)pano.size() + 1, rand() % 20, rand() % 70};
            bool libre = !esTronera(b.fila, b.col);
            for (Bola o : pano) if (o.fila == b.fila && o.col == b.col) libre = false;
            if (libre) pano.push_back(b);
        }
        limite = time(0) + 180;
        system("cls");
        while (!pano.empty() && time(0) < limite) {
            ver();
            int k = getch();
            if (k != 224) continue;
            k = getch();
            if (time(0) >= limite) break;
            bool ok;
            if (k == 72) ok = tiro(-1, 1);
            else if (k == 77) ok = tiro(1, 1);
            else if (k == 80) ok = tiro(1, -1);
            else if (k == 75) ok = tiro(-1, -1);
            else continue;
            if (ok) { js[mano].bolsa.push_back(pano[0]); pano.erase(pano.begin()); }
            else js[mano].fallos++;
            mano ^= 1;
        }
        system("cls");
        cout << "Participante\tEntronadas\tNo entronadas (tiros errados)\n";
        for (auto &j : js) cout << j.apodo << "\t\t" << j.bolsa.size() << "\t\t" << j.fallos << "\n";
        if (js[0].bolsa.size() == js[1].bolsa.size()) cout << "Nadie gana: empate\n";
        else cout << "Campeon: " << js[js[1].bolsa.size() > js[0].bolsa.size()].apodo << "\n";
        system("pause");
    }
};

int main() {
    srand(time(0));
    const char *op[] = {"Nueva partida", "Ayuda", "Salir"};
    int s = 0;
    for (;;) {
        system("cls");
        cout << "   B O L A   N U E V E\n\n";
        for (int i = 0; i < 3; i++) cout << (i == s ? " >> " : "    ") << op[i] << endl;
        int k = getch();
        if (k == 224) { k = getch(); if (k == 80) s = (s + 1) % 3; if (k == 72) s = (s + 2) % 3; }
        else if (k == 13) {
            if (s == 0) Partida().jugar();
            else if (s == 1) { cout << "\nCada flecha es una diagonal. Hay 3 minutos.\n"; system("pause"); }
            else return 0;
        }
    }
}
