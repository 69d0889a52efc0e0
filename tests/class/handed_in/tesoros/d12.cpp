#include <iostream>
#include <iomanip>
#include <algorithm>
#include <random>
#include <array>
using namespace std;
using Listas = array<array<int,8>,3>;
mt19937 azar(random_device{}());
int donde[2]={1,1}, como[2], cant[2][4], primero[51];

Listas asignarPosicionElementos(){
    int v[49];
    for(int i=0;i<49;i++) v[i]=i+2;
    shuffle(v,v+49,azar);
    Listas L;
    for(int i=0;i<24;i++) L[i/8][i%8]=v[i];
    return L;
}
int LanzarDado(){ return azar()%6+1; }
int generarEstado(){ return -(int)(azar()%3)-1; }
void mostrarElemento(int p,Listas &L){
    string n[3]={"arma","viveres","tesoro"}, s="-";
    for(int i=0;i<3;i++) if(count(L[i].begin(),L[i].end(),p)) s=n[i];
    cout<<setw(10)<<s;
}
int recogerElemento(int e,int p,Listas &L){
    auto &f=L[-e-1];
    auto it=find(f.begin(),f.end(),p);
    if(it==f.end()) return 0;
    *it=0;
    return -e;
}
void mostrarMensaje(int j){
    string n[3]={"fortaleza","hambre","superheroe"};
    cout<<setw(12)<<n[-como[j]-1]<<setw(5)<<donde[j];
}
double calcularRiqueza(int a,int v,int t){ return 50.0*a+100+0.5*v+t; }

int main(){
    string r;
    cout<<"Desea iniciar la simulacion? (Si/No): ";
    cin>>r;
    if(r[0]=='N'||r[0]=='n') return 0;
    Listas L=asignarPosicionElementos();
    cout<<left<<"Nro  Jug  Dado Movimiento  Elemento  Estado      Pos  A/V/T\n";
    for(int n=1;max(donde[0],donde[1])!=50;n++){
        int j=(n+1)%2, d=LanzarDado(), p=donde[j]+d;
        bool libre=false;
        string mov="avanza";
        como[j]=generarEstado();
        if(p>50){ mov="espera"; p=donde[j]; }
        else if(primero[p]==2-j){
            if(cant[j][3]){ cant[j][3]--; mov="avanza-paga"; }
            else{ mov="retrocede"; p=max(p-10,1); }
        }
        else{ primero[p]=j+1; libre=true; }
        donde[j]=p;
        cout<<setw(5)<<n<<setw(5)<<j+1<<setw(5)<<d<<setw(12)<<mov;
        mostrarElemento(p,L);
        if(libre) cant[j][recogerElemento(como[j],p,L)]++;
        mostrarMensaje(j);
        cout<<cant[j][1]<<"/"<<cant[j][2]<<"/"<<cant[j][3]<<endl;
    }
    double a=calcularRiqueza(cant[0][1],cant[0][2],cant[0][3]);
    double b=calcularRiqueza(cant[1][1],cant[1][2],cant[1][3]);
    cout<<"\nJugador 1 riqueza "<<a<<"\nJugador 2 riqueza "<<b<<endl;
    cout<<"Ganador: "<<(a>b?"jugador 1":b>a?"jugador 2":"ninguno (empate)")<<endl;
}
