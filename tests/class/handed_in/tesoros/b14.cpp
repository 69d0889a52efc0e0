#include <iostream>
#include <array>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;
using Col=array<array<int,8>,3>;
int P[2]={1,1},E[2],M[2][4],sello[51];
const char*EQ[]={"VERDE","AMARILLO"};

int menu(string titulo,string a,string b){
    int s=0;
    cout<<titulo<<" (flechas y Enter)\n";
    while(1){
        cout<<"\r"<<(s?"  ":"> ")<<a<<"    "<<(s?"> ":"  ")<<b<<flush;
        int k=getch();
        if(k==13||k==10){ cout<<endl; return s; }
        if(k==224||k==0){ getch(); s=!s; }
    }
}
Col asignarPosicionElementos(){
    Col c; bool u[51]={};
    for(auto&f:c) for(int&x:f){
        do{ x=rand()%49+2; }while(u[x]);
        u[x]=1;
    }
    return c;
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ int v[]={-1,-2,-3}; return v[rand()%3]; }
void mostrarElemento(int p,Col&c){
    const char*n[]={"un arma","viveres","un tesoro"};
    for(int i=0;i<3;i++) for(int x:c[i]) if(x==p) cout<<"Se topa con "<<n[i]<<"\n";
}
int recogerElemento(int e,int p,Col&c){
    for(int&x:c[-e-1]) if(x==p){ x=0; return -e; }
    return 0;
}
void mostrarMensaje(int j){
    const char*n[]={"","Fortaleza","Hambre","Super-heroe"};
    cout<<"Posicion: "<<P[j]<<"   Estado: "<<n[-E[j]]<<"\n";
}
double calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+0.5*v+t; }
int main(){
    srand(time(0));
    cout<<"+---------------------+\n|   ACUMULA TESOROS   |\n+---------------------+\n";
    if(menu("Menu","JUGAR","SALIR")) return 0;
    Col c=asignarPosicionElementos();
    for(int j=0;P[0]!=50&&P[1]!=50;j=1-j){
        cout<<(j?"\033[33m":"\033[32m")<<"\nTurno del "<<EQ[j]<<"\033[0m\n";
        Sleep(200);
        int d=LanzarDado(),n=P[j]+d;
        E[j]=generarEstado();
        cout<<"+---+\n| "<<d<<" |\n+---+\n";
        if(n>50) cout<<"Sobra, no se mueve\n";
        else if(sello[n]==2-j){
            if(M[j][3]&&menu("Casilla del rival","Pagar tesoro","Retroceder")==0){
                M[j][3]--; P[j]=n; cout<<"Avanza y paga\n";
            }else{ P[j]=n>10?n-10:1; cout<<"Retrocede\n"; }
        }else{
            P[j]=n; sello[n]=j+1;
            cout<<"Avanza\n";
            mostrarElemento(n,c);
            if(int r=recogerElemento(E[j],n,c)){ M[j][r]++; cout<<"Y se lo lleva!\n"; }
        }
        mostrarMensaje(j);
    }
    double r[2];
    for(int j=0;j<2;j++) cout<<EQ[j]<<" ... "<<(r[j]=calcularRiqueza(M[j][1],M[j][2],M[j][3]))<<" de riqueza\n";
    if(r[0]==r[1]) cout<<"EMPATE\n"; else cout<<"CAMPEON: "<<EQ[r[1]>r[0]]<<"\n";
}
