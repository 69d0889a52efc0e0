#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

struct Esfera { int id, col, fil; } e[9];
struct Persona { string nick; Esfera suyas[9]; int total, fallos; } per[2];
int sig;

void ir(int c, int f){ COORD k = {(short)(c + 4), (short)(f + 1)}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), k); }
void color(int c){ cout.flush(); SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), c); }
bool boca(int c, int f){ return (f == 1 || f == 20) && (c <= 2 || c >= 69 || c == 35 || c == 36); }
void esferas(){
    for(int i = 8; i >= sig; i--){ color(i == sig ? 14 : 7); ir(e[i].col, e[i].fil); cout << e[i].id << flush; }
    color(7);
}
int menu(){
    int s = 0;
    while(true){
        system("cls");
        cout << "\n   B O L A   N U E V E\n\n";
        cout << (s == 0 ? " -> " : "    ") << "Nueva partida\n" << (s == 1 ? " -> " : "    ") << "Salir" << endl;
        int t = getch();
        if(t == 72 || t == 80) s = 1 - s;
        if(t == 13) return s;
    }
}
void partida(){
    for(int j = 0; j < 2; j++){ cout << "Apodo del jugador " << j + 1 << ": "; cin >> per[j].nick; per[j].total = per[j].fallos = 0; }
    bool usado[71][21] = {};
    for(sig = 0; sig < 9;){
        int c = 4 + rand() % 64, f = 3 + rand() % 16;
        if(!usado[c][f]){ usado[c][f] = true; e[sig] = {sig + 1, c, f}; sig++; }
    }
    sig = 0;
    system("cls");
    color(2);
    for(int f = 0; f <= 21; f++){
        ir(0, f);
        for(int c = 0; c <= 71; c++) cout << (boca(c, f) ? (char)219 : f % 21 == 0 ? (char)196 : c % 71 == 0 ? (char)179 : ' ');
        cout.flush();
    }
    time_t limite = time(0) + 120;
    int j = 0;
    while(sig < 9 && time(0) < limite){
        esferas();
        ir(0, -1); cout << per[0].nick << " [" << per[0].total << "]  vs  " << per[1].nick << " [" << per[1].total << "]    Tiempo: " << limite - time(0) << "  " << flush;
        ir(0, 22); cout << "Tira " << per[j].nick << ", bola " << sig + 1 << "               " << flush;
        if(!kbhit()){ Sleep(100); continue; }
        int t = getch();
        if(t != 72 && t != 75 && t != 77 && t != 80) continue;
        int h = (t == 75 || t == 72) ? -1 : 1, v = (t == 72 || t == 77) ? -1 : 1, botes = 0;
        Esfera *p = &e[sig];
        while(!boca(p->col, p->fil)){
            bool lado = p->col + h < 1 || p->col + h > 70, techo = p->fil + v < 1 || p->fil + v > 20;
            if(lado || techo){
                if(botes == 3) break;
                botes++;
                if(lado) h = -h;
                if(techo) v = -v;
            }
            ir(p->col, p->fil); cout << " " << flush;
            p->col += h; p->fil += v;
            esferas();
            Sleep(25);
        }
        if(boca(p->col, p->fil)){
            color(2); ir(p->col, p->fil); cout << (char)219 << flush;
            per[j].suyas[per[j].total++] = *p; sig++;
        } else per[j].fallos++;
        j = 1 - j;
    }
    color(7);
    system("cls");
    for(j = 0; j < 2; j++) cout << per[j].nick << ": " << per[j].total << " entronadas, " << per[j].fallos << " no entronadas (tiros fallados)\n";
    if(per[0].total == per[1].total) cout << "Quedaron empatados\n";
    else cout << "CAMPEON: " << per[per[1].total > per[0].total].nick << endl;
    system("pause");
}
int main(){
    srand(time(0));
    while(menu() == 0) partida();
}
