// Trabajo final - billar
#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>
using namespace std;

int bx[10], by[10];
int metidas1[9], metidas2[9];
int c1 = 0, c2 = 0;
int actual = 1, turno = 1;
string nom1, nom2;

void gotoxy(int x, int y){
    cout << "\033[" << y << ";" << x << "H";
}
void pintarbolas(){
    for(int i = 9; i >= actual; i--){
        gotoxy(bx[i], by[i]); cout << i;
    }
    cout.flush();
}
void pintarmesa(){
    cout << "\033[2J";
    for(int i = 1; i <= 70; i++){ gotoxy(i,1); cout << "-"; }
    for(int i = 1; i <= 70; i++){ gotoxy(i,20); cout << "-"; }
    for(int i = 1; i <= 20; i++){ gotoxy(1,i); cout << "|"; }
    for(int i = 1; i <= 20; i++){ gotoxy(70,i); cout << "|"; }
    gotoxy(1,1); cout << (char)219 << (char)219 << (char)219;
    gotoxy(34,1); cout << (char)219 << (char)219 << (char)219;
    gotoxy(68,1); cout << (char)219 << (char)219 << (char)219;
    gotoxy(1,20); cout << (char)219 << (char)219 << (char)219;
    gotoxy(34,20); cout << (char)219 << (char)219 << (char)219;
    gotoxy(68,20); cout << (char)219 << (char)219 << (char)219;
}

int main(){
    srand(time(NULL));
    cout << "*** BILLAR BOLA 9 ***" << endl;
    cout << "Nombre del jugador 1: "; cin >> nom1;
    cout << "Nombre del jugador 2: "; cin >> nom2;
    for(int i = 1; i <= 9; i++){
        bx[i] = rand() % 64 + 4;
        by[i] = rand() % 16 + 3;
        for(int j = 1; j < i; j++){
            if(bx[i] == bx[j] && by[i] == by[j]){ i--; break; }
        }
    }
    while(actual <= 9){
        pintarmesa();
        gotoxy(1,21); cout << nom1 << ": " << c1 << "     " << nom2 << ": " << c2;
        gotoxy(1,22);
        if(turno == 1) cout << "Turno de " << nom1 << " con la bola " << actual;
        if(turno == 2) cout << "Turno de " << nom2 << " con la bola " << actual;
        gotoxy(1,23); cout << "Use las flechas";
        pintarbolas();
        int dx = 0, dy = 0;
        while(dx == 0){
            int t = getch();
            if(t == 224 || t == 0){
                t = getch();
                if(t == 72){ dx = 1; dy = -1; }
                if(t == 77){ dx = 1; dy = 1; }
                if(t == 80){ dx = -1; dy = 1; }
                if(t == 75){ dx = -1; dy = -1; }
            }
        }
        int rebotes = 0, entro = 0;
        while(rebotes < 3 && entro == 0){
            int nx = bx[actual] + dx;
            int ny = by[actual] + dy;
            if((ny == 1 || ny == 20) && (nx <= 3 || nx >= 68 || (nx >= 34 && nx <= 36))){
                entro = 1;
            }else if(nx == 1 || nx == 70){
                dx = -dx; rebotes++;
            }else if(ny == 1 || ny == 20){
                dy = -dy; rebotes++;
            }else{
                gotoxy(bx[actual], by[actual]); cout << " ";
                bx[actual] = nx; by[actual] = ny;
                pintarbolas();
                usleep(30000);
            }
        }
        if(entro == 1){
            if(turno == 1){ metidas1[c1] = actual; c1++; }
            if(turno == 2){ metidas2[c2] = actual; c2++; }
            actual++;
        }
        if(turno == 1) turno = 2; else turno = 1;
    }
    cout << "\033[2J"; gotoxy(1,1);
    cout << "FIN DEL JUEGO" << endl;
    cout << nom1 << " entronadas: " << c1 << " no entronadas: " << 9 - c1 << "  ( ";
    for(int i = 0; i < c1; i++) cout << metidas1[i] << " ";
    cout << ")" << endl;
    cout << nom2 << " entronadas: " << c2 << " no entronadas: " << 9 - c2 << "  ( ";
    for(int i = 0; i < c2; i++) cout << metidas2[i] << " ";
    cout << ")" << endl;
    if(c1 > c2) cout << "El ganador es " << nom1 << endl;
    else cout << "El ganador es " << nom2 << endl;
    getch();
    return 0;
}
