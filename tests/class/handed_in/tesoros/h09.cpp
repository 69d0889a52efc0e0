#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <windows.h>
using namespace std;

struct Listas { int armas[8], viveres[8], tesoros[8]; };
string nombre[3];
int lugar[3] = {0, 1, 1}, est[3], A[3], V[3], T[3];
int huella[51];

Listas asignarPosicionElementos(){
    Listas L;
    int aux[24];
    for(int i=0;i<24;i++) aux[i]=i+2;
    for(int i=0;i<200;i++){
        int a=rand()%24, b=rand()%24;
        int x=aux[a]; aux[a]=aux[b]; aux[b]=x;
    }
    for(int i=0;i<8;i++){
        L.armas[i]=aux[i];
        L.viveres[i]=aux[i+8];
        L.tesoros[i]=aux[i+16];
    }
    return L;
}
int LanzarDado(){ return 1+rand()%6; }
int generarEstado(){ return -3+rand()%3; }
void mostrarElemento(int p, Listas L){
    string s="nada";
    for(int i=0;i<8;i++){
        if(L.armas[i]==p) s="un arma";
        if(L.viveres[i]==p) s="viveres";
        if(L.tesoros[i]==p) s="un tesoro";
    }
    cout<<"\tEncontro "<<s<<endl;
}
int recogerElemento(int e, int p, Listas &L){
    for(int i=0;i<8;i++){
        if(e==-1 && L.armas[i]==p){ L.armas[i]=0; return 1; }
        if(e==-2 && L.viveres[i]==p){ L.viveres[i]=0; return 2; }
        if(e==-3 && L.tesoros[i]==p){ L.tesoros[i]=0; return 3; }
    }
    return 0;
}
void mostrarMensaje(int j){
    string e[]={"Fortaleza","Hambre","Super-Heroe"};
    cout<<"\t"<<nombre[j]<<" esta en la casilla "<<lugar[j]<<" ("<<e[-est[j]-1]<<")"<<endl;
}
double calcularRiqueza(double a, double v, double t){ return (a/2+1)*100+0.5*v+t; }
bool pagar(int tesoros){
    if(tesoros==0) return false;
    tesoros--;
    cout<<"\tSuelta un tesoro y se salva de retroceder"<<endl;
    return true;
}
int main(){
    srand(time(NULL));
    cout<<"#########################\n#    ACUMULA TESOROS    #\n#########################\n";
    for(int j=1;j<=2;j++){ cout<<"Apodo del jugador "<<j<<": "; getline(cin,nombre[j]); }
    Listas L=asignarPosicionElementos();
    cout<<"Armas:";   for(int i=0;i<8;i++) cout<<" "<<L.armas[i];
    cout<<"\nViveres:"; for(int i=0;i<8;i++) cout<<" "<<L.viveres[i];
    cout<<"\nTesoros:"; for(int i=0;i<8;i++) cout<<" "<<L.tesoros[i];
    cout<<endl;
    system("pause");
    int j=1;
    while(lugar[1]!=50 && lugar[2]!=50){
        int d=LanzarDado();
        cout<<"\nVa "<<nombre[j]<<" y saca "<<d<<endl;
        est[j]=generarEstado();
        if(lugar[j]+d<=50){
            lugar[j]+=d;
            cout<<"\tAvanza a la "<<lugar[j]<<endl;
            if(huella[lugar[j]]==3-j){
                cout<<"\tEsa ya la visito "<<nombre[3-j]<<endl;
                if(!pagar(T[j])){
                    lugar[j]=lugar[j]<=10?1:lugar[j]-10;
                    cout<<"\tRetrocede"<<endl;
                }
            }else{
                huella[lugar[j]]=j;
                mostrarElemento(lugar[j],L);
                int r=recogerElemento(est[j],lugar[j],L);
                if(r==1) A[j]++;
                if(r==2) V[j]++;
                if(r==3) T[j]++;
                if(r) cout<<"\tSe lo lleva"<<endl;
            }
        }else cout<<"\tSe pasa, no camina"<<endl;
        mostrarMensaje(j);
        cout<<"\tArmas "<<A[j]<<" / Viveres "<<V[j]<<" / Tesoros "<<T[j]<<endl;
        Sleep(150);
        j=3-j;
    }
    double r1=calcularRiqueza(A[1],V[1],T[1]), r2=calcularRiqueza(A[2],V[2],T[2]);
    cout<<"\nRiqueza de "<<nombre[1]<<": "<<r1<<"\nRiqueza de "<<nombre[2]<<": "<<r2<<endl;
    if(r1==r2) cout<<"Hubo empate"<<endl;
    else cout<<"El ganador es "<<nombre[r1>r2?1:2]<<endl;
    system("pause");
}
