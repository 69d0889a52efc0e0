#include <iostream>
#include <cstdlib>
#include <ctime>
#include <vector>
using namespace std;
typedef vector<vector<int> > Col;
int pos[3]={0,1,1}, est[3], inv[3][4], huella[51];

Col asignarPosicionElementos(){
    Col c(3);
    bool usado[51]={false};
    for(int i=0;i<3;i++)
        while(c[i].size()<8){
            int x=2+rand()%49;
            if(!usado[x]){ usado[x]=true; c[i].push_back(x); }
        }
    return c;
}
int LanzarDado(){ return 1+rand()%(6-1); }
int generarEstado(){ return -(1+rand()%3); }
void mostrarElemento(int p, Col &c){
    string n[]={"ARMA","VIVERES","TESORO"}, s="NINGUNO";
    for(int i=0;i<3;i++) for(int x:c[i]) if(x==p) s=n[i];
    cout<<"Elemento: "<<s<<endl;
}
int recogerElemento(int e,int p,Col &c){
    for(int &x:c[-e-1]) if(x==p){ x=0; return -e; }
    return 0;
}
void mostrarMensaje(int j){
    string n[]={"","FORTALEZA","HAMBRE","SUPER-HEROE"};
    cout<<"Estado: "<<n[-est[j]]<<"\nPosicion: "<<pos[j]<<endl;
}
float calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+0.5*v+t; }

int main(){
    srand(time(0));
    Col c=asignarPosicionElementos();
    int j=1;
    while(pos[1]!=50 && pos[2]!=50){
        cout<<"\n====== JUGADOR "<<j<<" ======\n";
        system("pause");
        int d=LanzarDado();
        est[j]=generarEstado();
        cout<<"Dado: "<<d<<endl;
        int n=pos[j]+d;
        if(n>50) cout<<"Necesita numero exacto\n";
        else if(huella[n]==3-j){
            if(inv[j][3]>0){
                inv[j][3]--; pos[j]=n;
                cout<<"AVANZA pagando un tesoro\n";
            }else{
                pos[j]=n>10?n-10:1;
                cout<<"RETROCEDE\n";
            }
        }else{
            pos[j]=n; huella[n]=j;
            cout<<"AVANZA\n";
            mostrarElemento(n,c);
            int r=recogerElemento(est[j],n,c);
            if(r){ inv[j][r]++; cout<<"Elemento recogido\n"; }
        }
        mostrarMensaje(j);
        j=3-j;
    }
    float r1=calcularRiqueza(inv[1][1],inv[1][2],inv[1][3]);
    float r2=calcularRiqueza(inv[2][1],inv[2][2],inv[2][3]);
    cout<<"\nRiqueza J1: "<<r1<<"\nRiqueza J2: "<<r2<<endl;
    if(r1>r2) cout<<"GANADOR: JUGADOR 1\n";
    else if(r2>r1) cout<<"GANADOR: JUGADOR 2\n";
    else cout<<"EMPATE\n";
}
