#include <iostream>
#include <set>
#include <array>
#include <numeric>
#include <random>
#include <algorithm>
using namespace std;
using Lists=array<set<int>,3>;
mt19937 rng(random_device{}());
struct Hero{ int id,cell=1,mood=-1,bag[4]={}; set<int> seen{1}; };
Lists asignarPosicionElementos(){ array<int,49> v; iota(v.begin(),v.end(),2); shuffle(v.begin(),v.end(),rng); Lists l; for(int i=0;i<24;i++) l[i%3].insert(v[i]); return l; }
int LanzarDado(){ return uniform_int_distribution<>(1,6)(rng); }
int generarEstado(){ return uniform_int_distribution<>(-3,-1)(rng); }
int mostrarElemento(int c,Lists&l){ const char*n[]={"a weapon","food","treasure"}; for(int i=0;i<3;i++) if(l[i].count(c)){ cout<<"You see "<<n[i]<<"\n"; return i+1; } cout<<"Nothing here\n"; return 0; }
int recogerElemento(int s,int c,Lists&l){ return l[-s-1].erase(c)?-s:0; }
void mostrarMensaje(Hero&h){ cout<<"Player "<<h.id<<" on "<<h.cell<<", state "<<h.mood<<"\n"; }
double calcularRiqueza(int a,int v,int t){ return 50.0*a+100+v*.5+t; }
double worth(Hero&h){ return calcularRiqueza(h.bag[1],h.bag[2],h.bag[3]); }
int main(){
  cout<<"TREASURE HOARD\nThe richest player wins, not the fastest. Equal wealth is a draw.\n";
  Lists l=asignarPosicionElementos(); Hero h[2]; h[0].id=1; h[1].id=2;
  for(auto&s:l){ cout<<"Items:"; for(int c:s) cout<<' '<<c; cout<<"\n"; }
  for(int m=0;m<1000;m++){
    Hero&a=h[m%2],&b=h[1-m%2]; string s;
    cout<<"[Enter]"<<endl; getline(cin,s);
    int d=LanzarDado(),to=a.cell+d,e=0,got=0; cout<<"Rolled "<<d<<"\n";
    if(to<=50){
      if(b.seen.count(to)){
        s="n"; if(a.bag[3]){ cout<<"Pay a treasure to stay? (s/n) "; getline(cin,s); }
        if(s=="s"||s=="y") a.bag[3]--; else{ to=max(1,to-10); cout<<"Back you go\n"; }
      }
      a.cell=to; a.mood=generarEstado(); mostrarMensaje(a); e=mostrarElemento(to,l);
      if(a.seen.insert(to).second&&!b.seen.count(to)) got=recogerElemento(a.mood,to,l);
      if(got){ a.bag[got]++; cout<<"Picked it up!\n"; }
    }
    cout<<"@recreo "<<a.id<<' '<<d<<' '<<a.cell<<' '<<a.mood<<' '<<e<<' '<<got<<' '<<worth(a)<<endl;
    if(a.cell==50) break;
  }
  double x=worth(h[0]),y=worth(h[1]);
  cout<<"P1: "<<x<<"  P2: "<<y<<"\n"<<(x>y?"The first player takes the crown!":y>x?"The second player takes the crown!":"Dead heat, nobody wins.")<<endl;
}
