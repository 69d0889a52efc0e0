#include <iostream>
#include <windows.h>
#include <conio.h>
#include <time.h>
#include <stdlib.h>
using namespace std;

struct Pelota{
    int x;
    int y;
    char simbolo;
    bool enMesa;
};
Pelota p[9];
Pelota delUno[9];
Pelota delDos[9];

void gotoxy(int x, int y){
    HANDLE consola = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD lugar;
    lugar.X = x;
    lugar.Y = y;
    SetConsoleCursorPosition(consola, lugar);
}
void pintarPelotas(){
    for(int i=8; i>=0; i--){
        if(p[i].enMesa==true){
            gotoxy(p[i].x, p[i].y);
            cout<<p[i].simbolo;
        }
    }
}
void pintarTroneras(){
    char t=219;
    gotoxy(6,2);   cout<<t<<t<<t;
    gotoxy(39,2);  cout<<t<<t<<t;
    gotoxy(73,2);  cout<<t<<t<<t;
    gotoxy(6,21);  cout<<t<<t<<t;
    gotoxy(39,21); cout<<t<<t<<t;
    gotoxy(73,21); cout<<t<<t<<t;
}
void pintarMesa(){
    for(int i=5; i<=76; i++){ gotoxy(i,1); cout<<"_"; }
    for(int i=5; i<=76; i++){ gotoxy(i,22); cout<<"-"; }
    for(int i=2; i<=21; i++){ gotoxy(5,i); cout<<"|"; }
    for(int i=2; i<=21; i++){ gotoxy(76,i); cout<<"|"; }
}
bool cayo(int x, int y){
    if(x>=6 && x<=8 && y==2){
        return true;
    }
    if(x>=39 && x<=41 && y==2){
        return true;
    }
    if(x>=73 && x<=75 && y==2){
        return true;
    }
    if(x>=6 && x<=8 && y==22){
        return true;
    }
    if(x>=39 && x<=41 && y==22){
        return true;
    }
    if(x>=73 && x<=75 && y==22){
        return true;
    }
    return false;
}
int main(){
    system("color 2F");
    srand(time(NULL));
    int e1=0, e2=0, ne1=0, ne2=0, jugador=1;
    for(int i=0; i<9; i++){
        p[i].simbolo='1'+i;
        p[i].enMesa=true;
        int iguales;
        do{
            p[i].x=7+rand()%68;
            p[i].y=3+rand()%18;
            iguales=0;
            for(int k=0; k<i; k++) if(p[k].x==p[i].x && p[k].y==p[i].y) iguales++;
        }while(iguales>0);
    }
    system("cls");
    pintarMesa();
    int n=0;
    time_t reloj=time(NULL);
    while(n<9 && time(NULL)-reloj<=180){
        pintarTroneras();
        pintarPelotas();
        gotoxy(5,0);  cout<<"JUGADOR 1: "<<e1<<"          JUGADOR 2: "<<e2;
        gotoxy(5,23); cout<<">> Turno jugador "<<jugador<<" <<   tiempo "<<time(NULL)-reloj;
        if(kbhit()){
            int tecla=getch();
            int sx=0, sy=0;
            if(tecla==72){ sx=-1; sy=-1; }
            if(tecla==80){ sx=1; sy=1; }
            if(tecla==75){ sx=-1; sy=1; }
            if(tecla==77){ sx=1; sy=-1; }
            if(sx!=0){
                int golpes=0;
                while(p[n].enMesa==true){
                    bool pared=false;
                    if(p[n].x==6 && sx==-1){ sx=1; pared=true; }
                    if(p[n].x==75 && sx==1){ sx=-1; pared=true; }
                    if(p[n].y==2 && sy==-1){ sy=1; pared=true; }
                    if(p[n].y==21 && sy==1){ sy=-1; pared=true; }
                    if(pared==true) golpes++;
                    if(golpes==3) break;
                    gotoxy(p[n].x,p[n].y);
                    cout<<" ";
                    p[n].x=p[n].x+sx;
                    p[n].y=p[n].y+sy;
                    if(cayo(p[n].x,p[n].y)==true) p[n].enMesa=false;
                    pintarTroneras();
                    pintarPelotas();
                    Sleep(45);
                }
                if(p[n].enMesa==false && jugador==1){ delUno[e1]=p[n]; e1++; n++; }
                else if(p[n].enMesa==false && jugador==2){ delDos[e2]=p[n]; e2++; n++; }
                else if(jugador==1){ ne1++; }
                else{ ne2++; }
                if(jugador==1) jugador=2;
                else jugador=1;
            }
        }
        Sleep(30);
    }
    system("cls");
    gotoxy(20,5);  cout<<"T E R M I N O   E L   J U E G O";
    gotoxy(20,7);  cout<<"Jugador 1 entronadas = "<<e1<<"  no entronadas = "<<ne1;
    gotoxy(20,8);  cout<<"Jugador 2 entronadas = "<<e2<<"  no entronadas = "<<ne2;
    gotoxy(20,10);
    if(e1>e2) cout<<"GANA EL JUGADOR 1";
    else if(e1<e2) cout<<"GANA EL JUGADOR 2";
    else cout<<"EMPATARON";
    getch();
    return 0;
}
