#include <iostream>
#include <conio.h>
#include <windows.h>
#include <stdlib.h>
#include <time.h>
using namespace std;

struct Bola { int n, x, y; };
Bola b[9], saco1[9], saco2[9];
int c1 = 0, c2 = 0, actual = 0;

void gotoxy(int x, int y){
    COORD p; p.X = x; p.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), p);
}
bool hueco(int x, int y){
    return (y == 2 || y == 21) && (x <= 4 || x >= 69 || (x >= 35 && x <= 38));
}
void bolas(){
    for(int i = 8; i >= actual; i--){ gotoxy(b[i].x, b[i].y); cout << b[i].n; }
    cout.flush();
}
void mesa(){
    system("cls");
    for(int y = 2; y <= 21; y++){
        gotoxy(2, y);
        for(int x = 2; x <= 71; x++){
            if(hueco(x, y)) cout << char(219);
            else if(y == 2 || y == 21) cout << char(205);
            else if(x == 2 || x == 71) cout << char(186);
            else cout << ' ';
        }
    }
    bolas();
}
bool tirar(int dx, int dy){
    int r = 0;
    while(r < 3){
        Bola &q = b[actual];
        gotoxy(q.x, q.y); cout << ' ';
        if(hueco(q.x + dx, q.y + dy)) return true;
        bool choca = false;
        if(q.x + dx == 2 || q.x + dx == 71){ dx = -dx; choca = true; }
        if(q.y + dy == 2 || q.y + dy == 21){ dy = -dy; choca = true; }
        if(choca) r++;
        q.x += dx; q.y += dy;
        bolas();
        Sleep(35);
    }
    return false;
}
int main(){
    srand(time(NULL));
    for(int i = 0; i < 9; i++){
        b[i].n = i + 1; b[i].x = 4 + rand() % 66; b[i].y = 4 + rand() % 16;
        for(int j = 0; j < i; j++) if(b[j].x == b[i].x && b[j].y == b[i].y){ i--; break; }
    }
    cout << "\n\n\t\t*** BILLAR BOLA 9 ***\n\n";
    system("pause");
    time_t t0 = time(NULL);
    int turno = 1;
    while(actual < 9 && time(NULL) - t0 < 180){
        mesa();
        gotoxy(2, 0); cout << "J1: " << c1 << "   J2: " << c2 << "   Quedan " << 180 - (time(NULL) - t0) << " seg";
        gotoxy(2, 23); cout << "Turno del jugador " << turno << " con la bola " << actual + 1 << " (flechas)" << flush;
        int t = getch();
        if(t != 224 && t != 0) continue;
        t = getch();
        if(time(NULL) - t0 >= 180) break;
        bool entro;
        if(t == 72) entro = tirar(1, -1);
        else if(t == 77) entro = tirar(1, 1);
        else if(t == 80) entro = tirar(-1, 1);
        else if(t == 75) entro = tirar(-1, -1);
        else continue;
        if(entro){
            if(turno == 1) saco1[c1++] = b[actual]; else saco2[c2++] = b[actual];
            actual++;
        }
        turno = 3 - turno;
    }
    system("cls");
    cout << "FIN DEL JUEGO\n";
    cout << "Jugador 1: entronadas " << c1 << ", no entronadas " << 9 - c1 << endl;
    cout << "Jugador 2: entronadas " << c2 << ", no entronadas " << 9 - c2 << endl;
    if(c1 > c2) cout << "GANA EL JUGADOR 1\n";
    else if(c2 > c1) cout << "GANA EL JUGADOR 2\n";
    else cout << "EMPATE\n";
    system("pause");
}
