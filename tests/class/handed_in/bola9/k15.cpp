/* BOLA 9 - transmision en vivo
   Extra: sorteo con moneda, narrador y repeticion en camara lenta con la tecla R */
#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

struct Punto { int x, y; };
struct Bola { int n; Punto p; };
Bola bolas[9];
vector<Bola> local, visita;
vector<Punto> video;
int enJuego = 0, delVideo = 0;

void en(int x, int y, string s, int col = 7) {
    HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD c; c.X = x; c.Y = y;
    SetConsoleCursorPosition(h, c);
    SetConsoleTextAttribute(h, col);
    cout << s << flush;
}
bool buchaca(Punto p) {
    if (p.y <= 4 || p.y >= 21) if (p.x <= 3 || p.x >= 68) return true;
    if (p.y == 3 || p.y == 22) if (p.x >= 34 && p.x <= 37) return true;
    return false;
}
void celda(Punto p) {
    for (int i = enJuego; i < 9; i++)
        if (bolas[i].p.x == p.x && bolas[i].p.y == p.y) { en(p.x, p.y, to_string(i + 1), 14); return; }
    en(p.x, p.y, string(1, buchaca(p) ? char(219) : ' '), 8);
}
void pasarVideo(int ms) {
    for (size_t i = 0; i < video.size(); i++) {
        en(video[i].x, video[i].y, to_string(delVideo), 12);
        Sleep(ms);
        celda(video[i]);
    }
}
bool calcular(Punto p, int dx, int dy) {
    video.assign(1, p);
    int bandas = 0;
    while (bandas < 3) {
        if (p.x + dx < 1 || p.x + dx > 70) { dx = -dx; bandas++; continue; }
        if (p.y + dy < 3 || p.y + dy > 22) { dy = -dy; bandas++; continue; }
        p.x += dx; p.y += dy;
        video.push_back(p);
        if (buchaca(p)) return true;
    }
    return false;
}
int main() {
    string bien[3] = {"Que golazo, la bola entro!", "Adentro! El publico de pie", "Entronada con mucha clase"};
    string mal[3] = {"Uyyy, por poquito", "La banda le dijo que no", "Sigue en la mesa, senores"};
    srand(time(0));
    for (int i = 0; i < 9; i++) {
        bolas[i] = {i + 1, {4 + rand() % 64, 4 + rand() % 18}};
        for (int j = 0; j < i; j++)
            if (bolas[j].p.x == bolas[i].p.x && bolas[j].p.y == bolas[i].p.y) { i--; break; }
    }
    bool tiraLocal = rand() % 2;
    cout << "Bienvenidos a la gran final! Lanzamos la moneda...\n";
    Sleep(800);
    cout << (tiraLocal ? "CARA: empieza LOCAL\n" : "SELLO: empieza VISITA\n");
    system("pause");
    system("cls");
    en(0, 2, string(72, char(177)), 6);
    en(0, 23, string(72, char(177)), 6);
    for (int y = 3; y <= 22; y++) {
        en(0, y, string(1, char(177)), 6);
        for (int x = 1; x <= 70; x++) celda({x, y});
        en(71, y, string(1, char(177)), 6);
    }
    int fl = 0, fv = 0;
    while (enJuego < 9) {
        en(0, 0, string("Turno: ") + (tiraLocal ? "LOCAL " : "VISITA") + "  Bola " + to_string(enJuego + 1) +
                     "  (flechas: tirar, R: repeticion)  " + to_string(local.size()) + ":" + to_string(visita.size()));
        int k = getch();
        if (k == 'r' || k == 'R') pasarVideo(120);
        if (k != 224 && k != 0) continue;
        k = getch();
        if (k != 72 && k != 75 && k != 77 && k != 80) continue;
        bool entro = calcular(bolas[enJuego].p, (k == 77 || k == 80) ? 1 : -1, (k == 72 || k == 77) ? -1 : 1);
        delVideo = enJuego + 1;
        bolas[enJuego].p = {-1, -1};
        pasarVideo(30);
        bolas[enJuego].p = video.back();
        if (entro) {
            (tiraLocal ? local : visita).push_back(bolas[enJuego]);
            enJuego++;
        } else if (tiraLocal) fl++;
        else fv++;
        celda(video.back());
        en(0, 1, "Narrador: " + (entro ? bien : mal)[rand() % 3] + "          ", 11);
        tiraLocal = !tiraLocal;
    }
    Sleep(1000);
    system("cls");
    en(0, 0, "Final del partido!\n");
    cout << "LOCAL   entronadas " << local.size() << "  no entronadas " << fl << "\n";
    cout << "VISITA  entronadas " << visita.size() << "  no entronadas " << fv << "\n";
    cout << "El ganador es " << (local.size() > visita.size() ? "LOCAL" : "VISITA") << "\n";
}
