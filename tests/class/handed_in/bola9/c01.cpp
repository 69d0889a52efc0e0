#include <iostream>
#include <conio.h>
#include <windows.h>
#include <ctime>
#include <cstdlib>
using namespace std;
struct Bola{ int n,x,y; };
Bola b[9], saco1[9], saco2[9];
int c1=0,c2=0,act=0;
string nom1,nom2;
void gotoxy(int x,int y){
    COORD p; p.X=x; p.Y=y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),p);
}
bool hueco(int x,int y){
    return (y==3||y==22) && (x<=7||x>=72||(x>=38&&x<=41));
}
void mesa(){
    for(int y=3;y<=22;y++){
        gotoxy(5,y);
        for(int x=5;x<=74;x++){
            if(hueco(x,y)) cout<<(char)219;
            else if(y==3||y==22) cout<<(char)205;
            else if(x==5||x==74) cout<<(char)186;
            else cout<<" ";
        }
    }
    for(int i=8;i>=act;i--){ gotoxy(b[i].x,b[i].y); cout<<b[i].n; }
}
bool tiro(int dx,int dy){
    int r=0;
    while(r<3){
        int x=b[act].x+dx, y=b[act].y+dy;
        if(hueco(x,y)) return true;
        if(x==5||x==74){ dx=-dx; r++; }
        else if(y==3||y==22){ dy=-dy; r++; }
        else{
            gotoxy(b[act].x,b[act].y); cout<<" ";
            b[act].x=x; b[act].y=y;
            for(int i=8;i>=act;i--){ gotoxy(b[i].x,b[i].y); cout<<b[i].n; }
            cout.flush();
            Sleep(30);
        }
        gotoxy(60,1); cout<<"Rebotes: "<<r;
    }
    return false;
}
int main(){
    srand(time(0));
    cout<<"***** BILLAR BOLA 9 *****\n\nNombre del primer jugador: "; cin>>nom1;
    cout<<"Nombre del segundo jugador: "; cin>>nom2;
    for(int i=0;i<9;i++){
        b[i].n=i+1; b[i].x=7+rand()%66; b[i].y=5+rand()%16;
        for(int j=0;j<i;j++) if(b[j].x==b[i].x&&b[j].y==b[i].y){ i--; break; }
    }
    time_t ini=time(0);
    int turno=1;
    while(act<9 && time(0)-ini<180){
        system("cls");
        cout<<"  "<<nom1<<": "<<c1<<"    "<<nom2<<": "<<c2;
        mesa();
        gotoxy(5,23); cout<<"Le toca a "<<(turno==1?nom1:nom2)<<" con la bola "<<act+1<<" (flechas)";
        int k=0;
        while(time(0)-ini<180){
            gotoxy(60,0); cout<<"Tiempo: "<<180-(time(0)-ini)<<"  "<<flush;
            if(kbhit()){ k=getch(); if(k==224){ k=getch(); if(k==72||k==75||k==77||k==80) break; } k=0; }
            Sleep(100);
        }
        if(k==0) break;
        bool entro=false;
        if(k==72) entro=tiro(1,-1);
        if(k==77) entro=tiro(1,1);
        if(k==80) entro=tiro(-1,1);
        if(k==75) entro=tiro(-1,-1);
        if(entro){
            if(turno==1) saco1[c1++]=b[act]; else saco2[c2++]=b[act];
            act++;
        }
        turno=3-turno;
    }
    system("cls");
    cout<<"FIN DE LA PARTIDA\n\n";
    cout<<nom1<<" -> entronadas: "<<c1<<"  no entronadas: "<<9-c1<<endl;
    cout<<nom2<<" -> entronadas: "<<c2<<"  no entronadas: "<<9-c2<<endl;
    if(c1==c2) cout<<"Quedaron empatados\n";
    else cout<<"Felicidades "<<(c1>c2?nom1:nom2)<<", ganaste!\n";
    system("pause");
}
