#include <bits/stdc++.h>
using namespace std;
vector<vector<int>> L;
int p1=1,p2=1,e1,e2,m1[4],m2[4];
bool v1[51],v2[51];
string nom[4]={"nada","arma","viveres","tesoro"};
string est[4]={"","fortaleza","hambre","super-heroe"};

vector<vector<int>> repartirCosas(){
  vector<int> t;
  while(t.size()<24){
    int x=rand()%49+2;
    if(!count(t.begin(),t.end(),x)) t.push_back(x);
  }
  vector<vector<int>> r(3);
  for(int i=0;i<24;i++) r[i/8].push_back(t[i]);
  return r;
}
int LanzarDado(){return rand()%6+1;}
int generarEstado(){return -(rand()%3+1);}
int queHay(int p){
  for(int i=0;i<3;i++) if(count(L[i].begin(),L[i].end(),p)) return i+1;
  return 0;
}
int recogerElemento(int e,int p,vector<vector<int>>&c){
  auto it=find(c[-e-1].begin(),c[-e-1].end(),p);
  if(it==c[-e-1].end()) return 0;
  c[-e-1].erase(it);
  return -e;
}
double calcularRiqueza(int a,int v,int t){return (a/2.0+1)*100+0.5*v+t;}

int main(){
  srand(time(0));
  L=repartirCosas();
  cout<<"Listos? (Si/No) ";
  string s; cin>>s;
  if(s=="No"||s=="no") return 0;
  for(;;){
    int d=LanzarDado(); e1=generarEstado();
    cout<<"Rojo tira "<<d<<" -> ";
    if(p1+d>50) cout<<"no avanza";
    else{
      p1+=d; cout<<"avanza a "<<p1;
      if(v2[p1]){
        if(m1[3]){m1[3]--;cout<<", visitada, da un tesoro";}
        else{p1=max(1,p1-10);cout<<", visitada, retrocede";}
      }else{
        v1[p1]=true; cout<<", hay "<<nom[queHay(p1)];
        int k=recogerElemento(e1,p1,L);
        if(k){m1[k]++;cout<<", lo recoge";}
      }
    }
    cout<<" | posicion "<<p1<<" | "<<est[-e1]<<"\n";
    if(p1==50) break;

    d=LanzarDado(); e2=generarEstado();
    cout<<"Azul tira "<<d<<" -> ";
    if(p2+d>50) cout<<"no avanza";
    else{
      p2+=d; cout<<"avanza a "<<p2;
      if(v2[p2]){
        if(m2[3]){m2[3]--;cout<<", visitada, da un tesoro";}
        else{p2=max(1,p2-10);cout<<", visitada, retrocede";}
      }else{
        v2[p2]=true; cout<<", hay "<<nom[queHay(p2)];
        int k=recogerElemento(e2,p2,L);
        if(k){m2[k]++;cout<<", lo recoge";}
      }
    }
    cout<<" | posicion "<<p2<<" | "<<est[-e2]<<"\n";
    if(p2==50) break;
  }
  double a=calcularRiqueza(m1[1],m1[2],m1[3]),b=calcularRiqueza(m2[1],m2[2],m2[3]);
  cout<<"Riquezas: Rojo "<<a<<", Azul "<<b<<"\n";
  cout<<(a>b?"Gano Rojo":a<b?"Gano Azul":"Empate")<<"\n";
}
