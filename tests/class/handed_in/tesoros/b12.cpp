#include <bits/stdc++.h>
using namespace std;
struct J{
    int id,p=1,e=-1;
    map<int,int> m;
    set<int> vis;
};
vector<set<int>> asignarPosicionElementos(){
    vector<set<int>> c(3);
    set<int> u;
    for(auto&s:c)
        while(s.size()<8){
            int x=rand()%49+2;
            if(u.insert(x).second) s.insert(x);
        }
    return c;
}
int LanzarDado(){return rand()%6+1;}
int generarEstado(){return -(rand()%3)-1;}
void mostrarElemento(int p,vector<set<int>>&c){
    if(c[0].count(p)) cout<<" [arma]";
    if(c[1].count(p)) cout<<" [viveres]";
    if(c[2].count(p)) cout<<" [tesoro]";
}
int recogerElemento(int e,int p,vector<set<int>>&c){
    return c[-e-1].erase(p)?-e:0;
}
void mostrarMensaje(J&j){
    string n[]={"fortaleza","hambre","superheroe"};
    cout<<" | pos="<<j.p<<" estado="<<n[-j.e-1]<<"\n";
}
double calcularRiqueza(int a,int v,int t){
    return (a/2.+1)*100+.5*v+t;
}
int main(){
    srand(time(0));
    auto c=asignarPosicionElementos();
    J j[2];
    j[0].id=1; j[1].id=2;
    int t=0;
    for(;;t^=1){
        J&a=j[t];
        int d=LanzarDado();
        a.e=generarEstado();
        cout<<"P"<<a.id<<" dado="<<d;
        if(a.p+d>50) cout<<" quieto";
        else if(j[t^1].vis.count(a.p+=d)){
            if(a.m[3]) a.m[3]--,cout<<" avanza, deja tesoro";
            else a.p=max(1,a.p-10),cout<<" retrocede";
        }else{
            cout<<" avanza";
            a.vis.insert(a.p);
            mostrarElemento(a.p,c);
            int r=recogerElemento(a.e,a.p,c);
            if(r) a.m[r]++,cout<<" recogido";
        }
        mostrarMensaje(a);
        if(a.p==50) break;
    }
    for(J&a:j)
        cout<<"riqueza P"<<a.id<<": "<<calcularRiqueza(a.m[1],a.m[2],a.m[3])<<"\n";
    cout<<"GANADOR: P"<<j[t].id<<"\n";
}
