#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;
typedef vector<vector<int>> Listas;
struct Pirata { string apodo; int metro, animo, cofre[4]; };
string objeto[]={"","ARMA","VIVERES","TESORO"};
char marca[51];

Listas asignarPosicionElementos(){
    vector<int> libres;
    Listas l(3);
    for(int i=2;i<50;i++) libres.push_back(i);
    for(int i=0;i<24;i++){
        int k=rand()%libres.size();
        l[i%3].push_back(libres[k]);
        libres.erase(libres.begin()+k);
    }
    return l;
}
int LanzarDado(){ return 1+rand()%6; }
int generarEstado(){ return rand()%3-3; }
void mostrarElemento(int p, Listas l){
    for(int i=0;i<3;i++) for(int x:l[i])
        if(x==p) cout<<"Arrr! se ve algo: "<<objeto[i+1]<<endl;
}
int recogerElemento(int e,int p,Listas &l){
    for(int i=0;i<3;i++) for(int &x:l[i])
        if(x==p && e+i+1==0){ x=-1; return i+1; }
    return 0;
}
void mostrarMensaje(Pirata p){
    string s[]={"","fortaleza","hambre","super heroe"};
    cout<<p.apodo<<" esta en la casilla "<<p.metro<<" ("<<s[-p.animo]<<")\n";
}
double calcularRiqueza(int a,int v,int t){ return (a*0.5+1)*100+v*0.5+t; }
void jugar(Pirata &p,Listas &l){
    cout<<"\n~~~ Tira "<<p.apodo<<" ~~~ [ENTER]";
    cin.get();
    int d=LanzarDado();
    p.animo=generarEstado();
    cout<<"El dado cayo en "<<d<<endl;
    p.metro+=d;
    if(p.metro>50){
        p.metro=100-p.metro;
        cout<<"Choca con la pared y rebota hasta "<<p.metro<<endl;
    } else cout<<"Avanza hasta "<<p.metro<<endl;
    if(marca[p.metro] && marca[p.metro]!=p.apodo[0]){
        if(p.cofre[3]){ p.cofre[3]--; cout<<"Huellas enemigas! suelta un tesoro y se queda\n"; }
        else { p.metro=p.metro>10?p.metro-10:1; cout<<"Huellas enemigas! retrocede 10\n"; }
    } else {
        marca[p.metro]=p.apodo[0];
        mostrarElemento(p.metro,l);
        int q=recogerElemento(p.animo,p.metro,l);
        if(q){ p.cofre[q]++; cout<<"Guarda "<<objeto[q]<<" en su cofre\n"; }
    }
    mostrarMensaje(p);
}
int main(){
    srand(time(0));
    Pirata a={"Garfio",1,-1,{0}}, b={"Barbanegra",1,-1,{0}};
    Listas l=asignarPosicionElementos();
    cout<<a.apodo<<" contra "<<b.apodo<<endl;
    while(true){
        jugar(a,l);
        if(a.metro==50) break;
        jugar(b,l);
        if(b.metro==50) break;
    }
    double x=calcularRiqueza(a.cofre[1],a.cofre[2],a.cofre[3]), y=calcularRiqueza(b.cofre[1],b.cofre[2],b.cofre[3]);
    cout<<"\nBotin de Garfio: "<<x<<"\nBotin de Barbanegra: "<<y<<endl;
    if(x==y) cout<<"Nadie gana, mismo botin\n";
    else cout<<"El rey de los piratas es "<<(x>y?a.apodo:b.apodo)<<endl;
}
