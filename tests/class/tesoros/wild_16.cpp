#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <locale.h>
#include <windows.h>
using namespace std;
int pista[51], quien[51][2], lugar[2], estado[2], armas[2], viveres[2], tesoros[2];

void asignarPosicionElementos(){
    for(int e=1;e<4;e++){
        int puestos=0;
        while(puestos<8){
            int x=rand()%49+2;
            if(pista[x]==0){ pista[x]=e; puestos++; }
        }
    }
}
int LanzarDado(){ int d=rand()%6; return d+1; }
int generarEstado(){ int e=rand()%3+1; return 0-e; }
void mostrarElemento(int x,int v[]){ cout<<"Elemento de la casilla: "<<v[x]<<"\n"; }
int recogerElemento(int e,int x,int v[]){
    int r=0;
    if(v[x]==abs(e)){ r=v[x]; v[x]=0; }
    return r;
}
void mostrarMensaje(int j){ cout<<"Posición: "<<lugar[j]<<" Estado: "<<estado[j]<<"\n"; }
double calcularRiqueza(double a,double v,double t){ return (a/2+1)*100+0.5*v+t; }

int main(){
    setlocale(LC_ALL,"spanish");
    system("color 1F");
    srand(time(NULL));
    asignarPosicionElementos();
    lugar[0]=lugar[1]=quien[1][0]=quien[1][1]=1;
    int j=0, n=0;
    while(n++<1000){
        for(int i=1;i<=50;i++) cout<<pista[i];
        cout<<"\nTURNO DEL JUGADOR "<<j+1<<"\n";
        system("pause");
        int d=LanzarDado(), x=lugar[j]+d;
        cout<<"Dado: "<<d<<"\n";
        if(x>50) cout<<"No avanza\n@recreo "<<j+1<<" "<<d<<" "<<lugar[j]<<" 0 0\n";
        else{
            if(quien[x][1-j]){
                string r="no";
                if(tesoros[j]>0){ cout<<"¿Entrega un tesoro? (si/no): "; cin>>r; }
                if(r=="si") tesoros[j]--;
                else{ x-=10; if(x<1) x=1; }
            }
            cout<<(x>lugar[j]?"Avanza\n":"Retrocede\n");
            lugar[j]=x;
            estado[j]=generarEstado();
            mostrarMensaje(j);
            mostrarElemento(x,pista);
            cout<<"@recreo "<<j+1<<" "<<d<<" "<<x<<" "<<estado[j]<<" "<<pista[x]<<"\n";
            if(!quien[x][0] && !quien[x][1])
                switch(recogerElemento(estado[j],x,pista)){
                    case 1: armas[j]++; cout<<"+1 arma\n"; break;
                    case 2: viveres[j]++; cout<<"+1 víveres\n"; break;
                    case 3: tesoros[j]++; cout<<"+1 tesoro\n"; break;
                }
            quien[x][j]=1;
            if(x==50) break;
        }
        Sleep(500);
        j=1-j;
    }
    double r1=calcularRiqueza(armas[0],viveres[0],tesoros[0]);
    double r2=calcularRiqueza(armas[1],viveres[1],tesoros[1]);
    cout<<"Riqueza 1: "<<r1<<"\nRiqueza 2: "<<r2<<"\n";
    if(r1==r2) cout<<"EMPATE\n@recreo draw\n";
    else cout<<"GANÓ EL JUGADOR "<<j+1<<"\n@recreo winner "<<j+1<<"\n";
    system("pause");
    return 0;
}
