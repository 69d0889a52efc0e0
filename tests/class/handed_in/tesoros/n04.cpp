#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

string nom1, nom2;
int p1=1, p2=1, e1=-1, e2=-1;
int armas1=0, viveres1=0, tesoros1=0;
int armas2=0, viveres2=0, tesoros2=0;
bool paso1[60], paso2[60];

vector<vector<int> > asignarPosicionElementos()
{
    vector<int> a, v, t;
    bool usado[51]={false};
    while(a.size()<8){
        int x=2+rand()%49;
        if(usado[x]==false){ a.push_back(x); usado[x]=true; }
    }
    while(v.size()<8){
        int x=2+rand()%49;
        if(usado[x]==false){ v.push_back(x); usado[x]=true; }
    }
    while(t.size()<8){
        int x=2+rand()%49;
        if(usado[x]==false){ t.push_back(x); usado[x]=true; }
    }
    vector<vector<int> > c;
    c.push_back(a); c.push_back(v); c.push_back(t);
    return c;
}
int LanzarDado(){ return 1+rand()%6; }
int generarEstado(){ return rand()%3-3; }
void mostrarElemento(int pos, vector<vector<int> > c)
{
    string s="ninguno";
    for(int i=0;i<8;i++){
        if(c[0][i]==pos) s="arma";
        if(c[1][i]==pos) s="viveres";
        if(c[2][i]==pos) s="tesoro";
    }
    cout<<"Elemento: "<<s<<endl;
}
int recogerElemento(int est, int pos, vector<vector<int> > &c)
{
    for(int i=0;i<8;i++){
        if(c[0][i]==pos && est==-1){ c[0][i]=-1; return 1; }
        if(c[1][i]==pos && est==-2){ c[1][i]=-1; return 2; }
        if(c[2][i]==pos && est==-3){ c[2][i]=-1; return 3; }
    }
    return 0;
}
void mostrarMensaje(int jugador)
{
    if(jugador==1){
        cout<<"Posicion: "<<p1<<endl;
        if(e1==-1) cout<<"Estado: fortaleza"<<endl;
        if(e1==-2) cout<<"Estado: hambre"<<endl;
        if(e1==-3) cout<<"Estado: super heroe"<<endl;
    }else{
        cout<<"Posicion: "<<p2<<endl;
        if(e2==-1) cout<<"Estado: fortaleza"<<endl;
        if(e2==-2) cout<<"Estado: hambre"<<endl;
        if(e2==-3) cout<<"Estado: super heroe"<<endl;
    }
}
double calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+0.5*v+t; }

int main()
{
    srand(time(0));
    cout<<"Ingrese nombre jugador 1: "; cin>>nom1;
    cout<<"Ingrese nombre jugador 2: "; cin>>nom2;
    vector<vector<int> > c=asignarPosicionElementos();
    int turno=1;
    while(p1!=50 && p2!=50){
        int dado=LanzarDado();
        string op="2";
        if(turno==1){
            cout<<"======= TURNO DE "<<nom1<<" ======="<<endl;
            cout<<"Dado: "<<dado<<endl;
            if(p1+dado>50){
                cout<<"Tiene que caer justo, se queda donde esta"<<endl;
                mostrarMensaje(1);
            }else{
                p1=p1+dado;
                e1=generarEstado();
                if(paso2[p1]){
                    cout<<nom2<<" ya estuvo en la "<<p1<<endl;
                    if(tesoros1>0){
                        cout<<"1) Botar un tesoro  2) Ir 10 atras\nOpcion: ";
                        cin>>op;
                    }
                    if(op=="1"){ tesoros1--; cout<<"AVANZA botando un tesoro"<<endl; }
                    else{ p1=p1-10; if(p1<1) p1=1; cout<<"RETROCEDE"<<endl; }
                    mostrarMensaje(1);
                }else{
                    cout<<"AVANZA"<<endl;
                    paso1[p1]=true;
                    mostrarMensaje(1);
                    mostrarElemento(p1,c);
                    int x=recogerElemento(e1,p1,c);
                    if(x==1){ armas1++; cout<<"Recogio arma"<<endl; }
                    if(x==2){ viveres1++; cout<<"Recogio viveres"<<endl; }
                    if(x==3){ tesoros1++; cout<<"Recogio tesoro"<<endl; }
                }
            }
            turno=2;
        }else{
            cout<<"======= TURNO DE "<<nom2<<" ======="<<endl;
            cout<<"Dado: "<<dado<<endl;
            if(p2+dado>50){
                cout<<"Tiene que caer justo, se queda donde esta"<<endl;
                mostrarMensaje(2);
            }else{
                p2=p2+dado;
                e2=generarEstado();
                if(paso1[p2]){
                    cout<<nom1<<" ya estuvo en la "<<p2<<endl;
                    if(tesoros2>0){
                        cout<<"1) Botar un tesoro  2) Ir 10 atras\nOpcion: ";
                        cin>>op;
                    }
                    if(op=="1"){ tesoros2--; cout<<"AVANZA botando un tesoro"<<endl; }
                    else{ p2=p2-10; if(p2<1) p2=1; cout<<"RETROCEDE"<<endl; }
                    mostrarMensaje(2);
                }else{
                    cout<<"AVANZA"<<endl;
                    paso2[p2]=true;
                    mostrarMensaje(2);
                    mostrarElemento(p2,c);
                    int x=recogerElemento(e2,p2,c);
                    if(x==1){ armas2++; cout<<"Recogio arma"<<endl; }
                    if(x==2){ viveres2++; cout<<"Recogio viveres"<<endl; }
                    if(x==3){ tesoros2++; cout<<"Recogio tesoro"<<endl; }
                }
            }
            turno=1;
        }
    }
    double r1=calcularRiqueza(armas1,viveres1,tesoros1);
    double r2=calcularRiqueza(armas2,viveres2,tesoros2);
    cout<<endl<<"SE ACABO EL JUEGO"<<endl;
    cout<<nom1<<" tiene riqueza "<<r1<<endl;
    cout<<nom2<<" tiene riqueza "<<r2<<endl;
    if(r1>r2) cout<<"GANO "<<nom1<<endl;
    if(r2>r1) cout<<"GANO "<<nom2<<endl;
    if(r1==r2) cout<<"NADIE GANO, ES EMPATE"<<endl;
    return 0;
}
