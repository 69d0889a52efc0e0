#include <bits/stdc++.h>
#include <conio.h>
#include <windows.h>
using namespace std;

int bx[10], by[10], A[9], B[9], na, nb, obj = 1, turno = 1;

bool pozo(int x, int y){
    if(y != 0 && y != 19) return false;
    return x < 4 || x > 65 || (x > 32 && x < 37);
}
void dibujo(){
    string s;
    for(int y = 0; y < 20; y++){
        for(int x = 0; x < 70; x++){
            char c = pozo(x, y) ? (char)219 : (y % 19 == 0) ? '=' : (x % 69 == 0) ? 'H' : ' ';
            for(int i = 9; i >= obj; i--) if(bx[i] == x && by[i] == y) c = 48 + i;
            s += c;
        }
        s += '\n';
    }
    system("cls");
    cout << s << "Jugador 1 (" << na << ")  Jugador 2 (" << nb << ")\n";
    cout << "Dispara jugador " << turno << " / bola " << obj << endl;
}
int mover(int tecla){
    int sx = 1, sy = 1;
    if(tecla == 72) sy = -1;
    if(tecla == 80) sx = -1;
    if(tecla == 75) sx = sy = -1;
    int cont = 0;
    do{
        int nx = bx[obj] + sx, ny = by[obj] + sy;
        if(pozo(nx, ny)) return 1;
        if(nx % 69 == 0){ sx = -sx; cont++; }
        else if(ny % 19 == 0){ sy = -sy; cont++; }
        else { bx[obj] = nx; by[obj] = ny; dibujo(); Sleep(25); }
    }while(cont < 3);
    return 0;
}
int main(){
    srand(time(0));
    set<int> ya;
    for(int i = 1; i < 10; i++){
        do{ bx[i] = rand() % 66 + 2; by[i] = rand() % 16 + 2; }while(ya.count(bx[i] * 100 + by[i]));
        ya.insert(bx[i] * 100 + by[i]);
    }
    time_t inicio = time(0);
    while(obj <= 9){
        dibujo();
        int t;
        do t = getch(); while(t != 72 && t != 80 && t != 75 && t != 77);
        if(time(0) - inicio > 180){ cout << "TIEMPO!\n"; break; }
        if(turno == 1){
            if(mover(t)) A[na++] = obj++;
            turno = 2;
        }else{
            if(mover(t)) B[nb++] = obj++;
            turno = 1;
        }
    }
    int fa = 9 - na, fb = 9 - nb;
    cout << "\nRESULTADOS\n";
    cout << "Jugador 1 entronadas: " << na << " no entronadas: " << fa << "\n";
    cout << "Jugador 2 entronadas: " << nb << " no entronadas: " << fb << "\n";
    if(fa > fb) cout << "Gano el jugador 1\n";
    else if(fb > fa) cout << "Gano el jugador 2\n";
    else cout << "Empate\n";
    getch();
}
