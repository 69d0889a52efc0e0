#include <bits/stdc++.h>
using namespace std;

struct Listas{ vector<int> armas, viveres, tesoros; };
struct Jug{ int num, pos=1, est=0, a=0, v=0, t=0; vector<int> hist; };

bool esta(vector<int> v,int x){ return find(v.begin(),v.end(),x)!=v.end(); }
void quitar(vector<int>&v,int x){ v.erase(find(v.begin(),v.end(),x)); }

Listas asignarPosicionElementos(){
  Listas L; vector<int> ya;
  while(ya.size()<24){
    int x=rand()%49+2;
    if(!esta(ya,x)) ya.push_back(x);
  }
  for(int i=0;i<8;i++){
    L.armas.push_back(ya[i]); L.viveres.push_back(ya[i+8]); L.tesoros.push_back(ya[i+16]);
  }
  return L;
}
int LanzarDado(){ return 1+rand()%6; }
int generarEstado(){ return (rand()%3)-3; }

void mostrarElemento(int posicion,Listas L){
  cout<<"Casilla con: ";
  if(esta(L.armas,posicion)) cout<<"ARMAS\n";
  else if(esta(L.viveres,posicion)) cout<<"VIVERES\n";
  else if(esta(L.tesoros,posicion)) cout<<"TESOROS\n";
  else cout<<"NADA\n";
}
int recogerElemento(int estado,int posicion,Listas &L){
  if(esta(L.armas,posicion)){
    if(estado=-1){ quitar(L.armas,posicion); return 1; }
  }
  if(esta(L.viveres,posicion)){
    if(estado=-2){ quitar(L.viveres,posicion); return 2; }
  }
  if(esta(L.tesoros,posicion)){
    if(estado=-3){ quitar(L.tesoros,posicion); return 3; }
  }
  return 0;
}
void mostrarMensaje(Jug j){
  cout<<"POSICION: "<<j.pos<<"\nESTADO: ";
  switch(j.est){
    case -1: cout<<"Fortaleza\n"; break;
    case -2: cout<<"Hambre\n"; break;
    case -3: cout<<"Super-heroe\n"; break;
  }
}
double calcularRiqueza(int armas,int viveres,int tesoros){ return (armas/2.0+1)*100+0.5*viveres+tesoros; }

int main(){
  srand(time(NULL));
  int op;
  cout<<"***********************\n*   ACUMULA TESOROS   *\n***********************\n";
  cout<<"1. Iniciar partida\n0. Salir\nElija: ";
  cin>>op;
  if(op!=1) return 0;
  Listas L=asignarPosicionElementos();
  Jug J[2]; J[0].num=1; J[1].num=2;
  for(int k=0;J[0].pos!=50&&J[1].pos!=50;k++){
    Jug &j=J[k%2];
    int d=LanzarDado();
    j.est=generarEstado();
    cout<<"\nJUGADOR: "<<j.num<<"\nDADO: "<<d<<"\n";
    if(j.pos+d>50){ cout<<"NO SE MUEVE\n"; mostrarMensaje(j); continue; }
    j.pos+=d;
    if(esta(J[(k+1)%2].hist,j.pos)){
      op=0;
      if(j.t>0){ cout<<"Casilla ya visitada. Usar un tesoro para no retroceder? (1=si, 0=no): "; cin>>op; }
      if(op==1){ j.t--; j.hist.push_back(j.pos); cout<<"AVANZA (uso un tesoro)\n"; }
      else{ j.pos=max(1,j.pos-10); cout<<"RETROCEDE\n"; }
      mostrarMensaje(j);
      continue;
    }
    j.hist.push_back(j.pos);
    cout<<"AVANZA\n";
    mostrarMensaje(j);
    mostrarElemento(j.pos,L);
    int e=recogerElemento(j.est,j.pos,L);
    if(e==1) j.a++; else if(e==2) j.v++; else if(e==3) j.t++;
    if(e) cout<<"Elemento recogido! Lleva "<<j.a<<" armas, "<<j.v<<" viveres, "<<j.t<<" tesoros\n";
  }
  double x=calcularRiqueza(J[0].a,J[0].v,J[0].t), y=calcularRiqueza(J[1].a,J[1].v,J[1].t);
  cout<<"\nRIQUEZA JUGADOR 1: "<<x<<"\nRIQUEZA JUGADOR 2: "<<y<<"\n";
  if(x>y) cout<<"GANA EL JUGADOR 1\n"; else if(y>x) cout<<"GANA EL JUGADOR 2\n"; else cout<<"EMPATE\n";
}
