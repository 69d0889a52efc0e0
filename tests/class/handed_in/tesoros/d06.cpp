#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
#include <conio.h>
using namespace std;
struct Pirata{ string nombre; int pos=1, estado=-1, bolsa[4]={0,0,0,0}; bool piso[51]={}; };
struct Mapa{ int l[3][8]; };
string cosa[]={"nada","un arma","viveres","un tesoro"};

int queHay(int p, Mapa &m){
    for(int i=0;i<3;i++) for(int k=0;k<8;k++) if(m.l[i][k]==p) return i+1;
    return 0;
}
Mapa asignarPosicionElementos(){
    Mapa m={};
    for(int i=0;i<3;i++) for(int k=0;k<8;k++){
        int p;
        do p=rand()%49+2; while(queHay(p,m));
        m.l[i][k]=p;
    }
    return m;
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return -1-rand()%3; }
void mostrarElemento(int p, Mapa &m){ cout<<"Buscas y encuentras "<<cosa[queHay(p,m)]<<"\n"; }
int recogerElemento(int e,int p,Mapa &m){ return queHay(p,m)==-e ? -e : 0; }
void mostrarMensaje(Pirata &p){
    cout<<p.nombre<<" esta a "<<p.pos<<" m, en modo "<<(p.estado==-1?"fortaleza":p.estado==-2?"hambre":"super-heroe")<<"\n";
}
double calcularRiqueza(int a,int v,int t){ return (a*0.5+1)*100+v*0.5+t; }

int main(){
    srand(time(NULL));
    int op=0,k;
    do{
        system("cls");
        cout<<"~~~ EL CORREDOR PIRATA ~~~\n"<<(op==0?"> ":"  ")<<"Zarpar\n"<<(op==1?"> ":"  ")<<"Salir\n(flechas y enter)\n";
        k=getch();
        if(k==224){ k=getch(); if(k==72) op=0; if(k==80) op=1; }
    }while(k!=13 && k!=10);
    if(op==1) return 0;
    Pirata P[2];
    P[0].nombre="Barbaroja"; P[1].nombre="Garfio";
    Mapa m=asignarPosicionElementos();
    for(int t=0; P[0].pos!=50 && P[1].pos!=50; t=1-t){
        Pirata &p=P[t];
        cout<<"\nLe toca a "<<p.nombre<<", aplasta una tecla\n";
        getch();
        int d=LanzarDado();
        p.estado=generarEstado();
        cout<<"Dado [ "<<d<<" ]\n";
        if(p.pos+d>50) cout<<"Demasiado! espera otro turno\n";
        else{
            p.pos+=d;
            cout<<"Avanzas "<<d<<" m\n";
            if(P[1-t].piso[p.pos]){
                char r='n';
                if(p.bolsa[3]>0){ cout<<"Territorio enemigo. Das un tesoro? s/n\n"; r=getch(); }
                if(r=='s'||r=='S'){ p.bolsa[3]--; cout<<"Adios tesoro\n"; }
                else{ p.pos=max(1,p.pos-10); cout<<"Tu enemigo estuvo aqui, retrocedes\n"; }
            }else if(!p.piso[p.pos]){
                p.piso[p.pos]=true;
                mostrarElemento(p.pos,m);
                int e=recogerElemento(p.estado,p.pos,m);
                if(e){ p.bolsa[e]++; cout<<"Te llevas "<<cosa[e]<<"\n"; }
            }
        }
        mostrarMensaje(p);
    }
    double r[2];
    for(int i=0;i<2;i++){
        r[i]=calcularRiqueza(P[i].bolsa[1],P[i].bolsa[2],P[i].bolsa[3]);
        cout<<"Botin de "<<P[i].nombre<<": "<<r[i]<<"\n";
    }
    if(r[0]==r[1]) cout<<"Empate entre piratas\n";
    else cout<<"El ganador es "<<P[r[1]>r[0]].nombre<<"\n";
}
