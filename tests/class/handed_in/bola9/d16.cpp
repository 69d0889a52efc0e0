#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
using namespace std;

struct punto { int x, y; };
punto bola[10];
punto tro[6] = {{1, 1}, {34, 1}, {68, 1}, {1, 20}, {34, 20}, {68, 20}};
int arr1[9], arr2[9], p1, p2, nro = 1;
string n1, n2;

void xy(int x, int y){ cout << "\x1b[" << y + 1 << ";" << x << "H"; }
void ponerBolas(){
    for(int i = 9; i >= nro; i--){ xy(bola[i].x, bola[i].y); cout << i; }
    cout << flush;
}
void ponerMesa(){
    system("cls");
    for(int i = 1; i <= 70; i++){ xy(i, 1); cout << "="; xy(i, 20); cout << "="; }
    for(int i = 2; i <= 19; i++){ xy(1, i); cout << "|"; xy(70, i); cout << "|"; }
    for(int i = 0; i < 6; i++){ xy(tro[i].x, tro[i].y); cout << char(219) << char(219) << char(219); }
    xy(1, 0); cout << n1 << ": " << p1 << " pts     " << n2 << ": " << p2 << " pts";
    ponerBolas();
}
bool cae(int x, int y){
    for(int i = 0; i < 3; i++)
        if(y == tro[i].y && x >= tro[i].x && x <= tro[i].x + 2) return true;
    return false;
}
bool turno(string nombre){
    ponerMesa();
    xy(1, 22); cout << "Turno de " << nombre << " - bola " << nro << " - pulse una flecha" << flush;
    int vx = 0, vy = 0;
    while(!vx){
        int t = _getch();
        if(t == 72 || t == 77) vx = 1;
        if(t == 80 || t == 75) vx = -1;
        vy = (t == 72 || t == 75) ? -1 : 1;
    }
    int rebotes = 0;
    while(rebotes != 3){
        int x = bola[nro].x + vx, y = bola[nro].y + vy;
        if(cae(x, y)) return true;
        if(y <= 1 || y >= 20){ vy = -vy; rebotes++; continue; }
        if(x <= 1 || x >= 70){ vx = -vx; rebotes++; continue; }
        xy(bola[nro].x, bola[nro].y); cout << " ";
        bola[nro] = {x, y};
        ponerBolas();
        Sleep(30);
    }
    return false;
}
int main(){
    srand(time(NULL));
    cout << "Ingrese nombre 1: "; getline(cin, n1);
    cout << "Ingrese nombre 2: "; getline(cin, n2);
    for(int i = 1; i <= 9; i++){
        bola[i] = {rand() % 64 + 4, rand() % 16 + 3};
        for(int j = 1; j < i; j++) if(bola[i].x == bola[j].x && bola[i].y == bola[j].y){ i--; break; }
    }
    time_t cero = time(NULL);
    for(int v = 0; nro < 10 && time(NULL) - cero <= 180; v++){
        if(v % 2 == 0){ if(turno(n1)) arr1[p1++] = nro++; }
        else { if(turno(n2)) arr2[p2++] = nro++; }
    }
    system("cls");
    cout << "REGISTRO FINAL\n";
    cout << n1 << "\tentronadas " << p1 << "\tno entronadas " << 9 - p1 << "\n";
    cout << n2 << "\tentronadas " << p2 << "\tno entronadas " << 9 - p2 << "\n";
    if(p1 == p2) cout << "EMPATE\n";
    else cout << (p1 > p2 ? n1 : n2) << " ES EL GANADOR\n";
    system("pause");
}
