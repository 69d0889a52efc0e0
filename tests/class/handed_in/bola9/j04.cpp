#include <iostream>
#include <cstdlib>
#include <conio.h>
#include <windows.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQUIERDA 75
#define DERECHA 77
using namespace std;

struct bolita{
    int x;
    int y;
    int numero;
    bool visible;
};
bolita B[9];
bolita A1[9];
bolita A2[9];
int p1,p2,jug=1,q;

void posicion(int x,int y)
{
    COORD p; p.X=x; p.Y=y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),p);
}
void color(int c)
{
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE),c);
}
void pintarmesa()
{
    color(10);
    for(int a=5;a<=76;a++){ posicion(a,2); cout<<"="; posicion(a,23); cout<<"="; }
    for(int a=3;a<=22;a++){ posicion(5,a); cout<<"|"; posicion(76,a); cout<<"|"; }
    color(8);
    char t=219;
    posicion(6,3);cout<<t<<t<<t;   posicion(6,4);cout<<t<<t<<t;
    posicion(39,3);cout<<t<<t<<t;  posicion(39,4);cout<<t<<t<<t;
    posicion(73,3);cout<<t<<t<<t;  posicion(73,4);cout<<t<<t<<t;
    posicion(6,21);cout<<t<<t<<t;  posicion(6,22);cout<<t<<t<<t;
    posicion(39,21);cout<<t<<t<<t; posicion(39,22);cout<<t<<t<<t;
    posicion(73,21);cout<<t<<t<<t; posicion(73,22);cout<<t<<t<<t;
}
void pintarbolas()
{
    for(int a=8;a>=0;a--)
    {
        if(B[a].visible==true)
        {
            if(a==q) color(14); else color(15);
            posicion(B[a].x,B[a].y);
            cout<<B[a].numero;
        }
    }
    color(7);
}
void mover(int h,int v)
{
    int golpes=0;
    while(true)
    {
        if(B[q].x==6 && h==-1){ h=1; golpes++; }
        if(B[q].x==75 && h==1){ h=-1; golpes++; }
        if(B[q].y==3 && v==-1){ v=1; golpes++; }
        if(B[q].y==22 && v==1){ v=-1; golpes++; }
        if(golpes>=3) return;
        posicion(B[q].x,B[q].y); cout<<" ";
        B[q].x+=h;
        B[q].y+=v;
        if(B[q].y<=4 || B[q].y>=21)
        {
            if(B[q].x<=8 || B[q].x>=73 || (B[q].x>=39 && B[q].x<=41))
            {
                B[q].visible=false;
                if(jug==1){ A1[p1]=B[q]; p1++; }
                if(jug==2){ A2[p2]=B[q]; p2++; }
                q++;
                return;
            }
        }
        pintarbolas();
        Sleep(50);
    }
}
void jugar()
{
    p1=0;p2=0;q=0;jug=1;
    for(int a=0;a<9;a++)
    {
        bool libre=false;
        while(libre==false)
        {
            B[a].x=rand()%60+10;
            B[a].y=rand()%15+5;
            libre=true;
            for(int c=0;c<a;c++) if(B[c].x==B[a].x && B[c].y==B[a].y) libre=false;
        }
        B[a].numero=a+1;
        B[a].visible=true;
    }
    system("cls");
    while(q<9)
    {
        pintarmesa();
        pintarbolas();
        posicion(5,0); cout<<"TURNO: JUGADOR "<<jug<<"     BOLA: "<<q+1<<"     PUNTOS J1="<<p1<<" J2="<<p2;
        int k=getch();
        if(k==224)
        {
            k=getch();
            if(k==ARRIBA){ mover(1,-1); if(jug==1) jug=2; else jug=1; }
            else if(k==ABAJO){ mover(-1,1); if(jug==1) jug=2; else jug=1; }
            else if(k==IZQUIERDA){ mover(-1,-1); if(jug==1) jug=2; else jug=1; }
            else if(k==DERECHA){ mover(1,1); if(jug==1) jug=2; else jug=1; }
        }
    }
    system("cls");
    cout<<"\n\tREGISTRO DE LA PARTIDA\n\n";
    cout<<"\tEl jugador 1 entrono "<<p1<<" bolas y no entrono "<<9-p1<<"\n";
    cout<<"\tEl jugador 2 entrono "<<p2<<" bolas y no entrono "<<9-p2<<"\n\n";
    if(p1>p2) cout<<"\tGANA EL JUGADOR 1!!!\n";
    if(p2>p1) cout<<"\tGANA EL JUGADOR 2!!!\n";
    system("pause");
}
int main()
{
    int op=0;
    while(op!=1)
    {
        system("cls");
        cout<<"\n\t--- MENU BOLA 9 ---\n\t1. Jugar\n\t2. Instruciones\n\t3. Salir\n\tElija una opcion: ";
        cin>>op;
        if(op==2)
        {
            cout<<"\nUse las flechas para meter las bolas en orden en los huecos\n";
            system("pause");
        }
        if(op==3) return 0;
    }
    jugar();
    return 0;
}
