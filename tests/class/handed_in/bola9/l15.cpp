// Bola nueve con locutor
#include <iostream>
#include <string>
#include <deque>
#include <vector>
#include <ctime>
#include <cstdlib>
#include <conio.h>
#include <windows.h>
using namespace std;

struct Bola { int n, x, y; };
deque<Bola> cola;
string bien[] = {"Que golpe, senoras y senores!", "Adentro! El publico se pone de pie", "De manual!"};
string mal[] = {"Casi casi...", "A esa mesa le falta tiza", "Silencio en la sala"};

void poner(int x, int y, string s) {
    COORD c = {(short)x, (short)y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
    cout << s << flush;
}
bool boca(int x, int y) {
    return (y < 3 || y > 18) && (x < 5 || x > 66 || abs(x - 35) < 3);
}
void escenario() {
    system("cls");
    for (int y = 0; y <= 21; y++) {
        string s = (y == 0 || y == 21) ? "o" + string(70, '=') + "o" : "|" + string(70, ' ') + "|";
        if (y > 0 && y < 21)
            for (int x = 1; x <= 70; x++) if (boca(x, y)) s[x] = (char)219;
        cout << s << "\n";
    }
    for (Bola b : cola) poner(b.x, b.y, to_string(b.n));
}
bool golpear(Bola b, int dx, int dy) {
    int bandas = 0;
    while (bandas < 3) {
        string debajo = " ";
        for (Bola o : cola) if (o.n != b.n && o.x == b.x && o.y == b.y) debajo = to_string(o.n);
        poner(b.x, b.y, debajo);
        b.x += dx;
        b.y += dy;
        if (boca(b.x, b.y)) return true;
        poner(b.x, b.y, to_string(b.n));
        Sleep(30);
        if (b.x == 1 || b.x == 70) { dx = -dx; bandas++; }
        if (b.y == 1 || b.y == 20) { dy = -dy; bandas++; }
    }
    return false;
}
int main() {
    srand(time(nullptr));
    while (cola.size() < 9) {
        Bola b = {(int)cola.size() + 1, 2 + rand() % 68, 3 + rand() % 16};
        bool libre = true;
        for (Bola o : cola) if (o.x == b.x && o.y == b.y) libre = false;
        if (libre) cola.push_back(b);
    }
    vector<Bola> vitrina[3];
    int errores[3] = {0}, j = 1;
    string frase = "Buenas noches, arranca la gran final";
    time_t cierre = time(nullptr) + 180;
    while (!cola.empty() && time(nullptr) < cierre) {
        escenario();
        poner(0, 22, "Locutor: " + frase);
        poner(0, 23, "Turno del jugador " + to_string(j) + " (flechas)");
        size_t d;
        do d = string("HMPK").find((char)_getch()); while (d == string::npos);
        int DX[] = {1, 1, -1, -1}, DY[] = {-1, 1, 1, -1};
        if (golpear(cola.front(), DX[d], DY[d])) {
            vitrina[j].push_back(cola.front());
            cola.pop_front();
            frase = bien[rand() % 3];
        } else {
            errores[j]++;
            frase = mal[rand() % 3];
        }
        j = 3 - j;
        Sleep(400);
    }
    system("cls");
    for (j = 1; j <= 2; j++)
        cout << "Jugador " << j << ": entronadas " << vitrina[j].size() << " / no entronadas " << errores[j] << endl;
    if (vitrina[1].size() == vitrina[2].size()) cout << "Tenemos un empate!" << endl;
    else cout << "Y el ganador es... el jugador " << (vitrina[1].size() > vitrina[2].size() ? 1 : 2) << endl;
}
