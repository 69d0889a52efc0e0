#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
typedef vector<vector<int>> Listas;
struct Pirata { string apodo; int casilla=1, estado=-1, armas=0, viveres=0, tesoros=0; bool estuvo[51]={}; };

Listas asignarPosicionElementos() {
    vector<int> libres;
    for (int i=2;i<50;i++) libres.push_back(i);
    Listas l(3);
    for (int i=0;i<24;i++) {
        int k=rand()%libres.size();
        l[i%3].push_back(libres[k]);
        libres.erase(libres.begin()+k);
    }
    return l;
}
int LanzarDado() { return 1+rand()%6; }
int generarEstado() { return rand()%3-3; }
void mostrarElemento(int p, Listas &l) {
    string s="solo arena";
    for (int x:l[0]) if (x==p) s="armas";
    for (int x:l[1]) if (x==p) s="viveres";
    for (int x:l[2]) if (x==p) s="tesoros";
    cout<<"Encuentra "<<s<<endl;
}
int recogerElemento(int e,int p,Listas &l) {
    for (int &x:l[abs(e)-1]) if (x==p) { x=-1; return abs(e); }
    return 0;
}
void mostrarMensaje(Pirata &p) {
    string n[]={"","FORTALEZA","HAMBRE","SUPER-HEROE"};
    cout<<p.apodo<<" esta en la casilla "<<p.casilla<<" ("<<n[-p.estado]<<")\n";
}
double calcularRiqueza(int a,int v,int t) { return (a/2.0+1)*100+v*0.5+t; }

void jugar() {
    Pirata p[2];
    p[0].apodo="Rojo"; p[1].apodo="Azul";
    Listas l=asignarPosicionElementos();
    for (int t=0;p[0].casilla!=50 && p[1].casilla!=50;t=1-t) {
        Pirata &a=p[t];
        int d=LanzarDado(), n=a.casilla+d;
        cout<<"\n>> Juega "<<a.apodo<<", el dado marca "<<d<<endl;
        if (n>50) { n=100-n; cout<<"Se pasa y rebota a "<<n<<endl; }
        else cout<<"Avanza a "<<n<<endl;
        a.estado=generarEstado();
        if (!p[1-t].estuvo[n]) {
            a.estuvo[n]=true;
            mostrarElemento(n,l);
            switch (recogerElemento(a.estado,n,l)) {
                case 1: a.armas++; cout<<"+1 arma\n"; break;
                case 2: a.viveres++; cout<<"+1 viveres\n"; break;
                case 3: a.tesoros++; cout<<"+1 tesoro\n"; break;
            }
        } else if (a.tesoros) {
            a.tesoros--;
            cout<<"Territorio enemigo: entrega un tesoro y se salva\n";
        } else {
            n=n>10?n-10:1;
            cout<<"Territorio enemigo: retrocede a "<<n<<endl;
        }
        a.casilla=n;
        mostrarMensaje(a);
        for (int f=0;f<2;f++) {
            string c(50,'.');
            c[p[f].casilla-1]=p[f].apodo[0];
            cout<<"|"<<c<<"|\n";
        }
    }
    double r[2];
    for (int i=0;i<2;i++) {
        r[i]=calcularRiqueza(p[i].armas,p[i].viveres,p[i].tesoros);
        cout<<"Botin de "<<p[i].apodo<<": $"<<r[i]<<endl;
    }
    if (r[0]==r[1]) cout<<"Nadie gana, es empate\n";
    else cout<<"El pirata ganador es "<<p[r[1]>r[0]].apodo<<endl;
}
int main() {
    srand(time(0));
    string op;
    do {
        cout<<"\n== PIRATAS DEL CORREDOR ==\n1. Jugar\n2. Reglas\n3. Salir\nOpcion: ";
        if (!(cin>>op)) break;
        if (op=="1") jugar();
        if (op=="2") cout<<"Junta cosas, no pises donde piso el otro y cae justo en la 50.\n";
    } while (op!="3");
}
