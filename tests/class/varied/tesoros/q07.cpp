#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int tab[51],p[2]={1,1},es[2]={-1,-1},inv[2][4]; bool v[2][51];
void asignarPosicionElementos(){ for(int t=1;t<=3;t++) for(int i=0;i<8;){ int c=rand()%49+2; if(tab[c]==0){ tab[c]=t; i++; } } }
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return -(rand()%3+1); }
void mostrarElemento(int c){ cout<<"Objeto en la casilla: "<<tab[c]<<endl; }
int recogerElemento(int e,int c){ if(tab[c]==-e){ tab[c]=0; return -e; } return 0; }
void mostrarMensaje(int j){ cout<<"Jugador "<<j+1<<" en "<<p[j]<<" estado "<<es[j]<<endl; }
float calcularRiqueza(int a,int b,int c){ return (a/2.0f+1)*100+b*0.5f+c; }
int main(){
  srand(time(NULL)); asignarPosicionElementos(); v[0][1]=v[1][1]=true;
  int j=1; float r[2]={100,100};
  for(int k=0;k<1000&&p[j]!=50;k++){
    j=1-j; int d=LanzarDado(),c=p[j]+d,e=0,g=0;
    if(c<=50){
      if(v[1-j][c]){
        char o='n'; if(inv[j][3]>0){ cout<<"Desea pagar un tesoro (s/n)? "; cin>>o; }
        if(o=='s') inv[j][3]--; else c=c-10<1?1:c-10;
      }
      p[j]=c; es[j]=generarEstado(); e=tab[c]; mostrarMensaje(j); mostrarElemento(c);
      if(!v[0][c]&&!v[1][c]) g=recogerElemento(es[j],c);
      inv[j][g]++; v[j][c]=true;
    }
    r[j]=calcularRiqueza(inv[j][1],inv[j][2],inv[j][3]);
    cout<<"@recreo "<<j+1<<" "<<d<<" "<<p[j]<<" "<<es[j]<<" "<<e<<" "<<g<<" "<<r[j]<<endl;
  }
  cout<<"Riqueza del jugador 1: "<<r[0]<<"\nRiqueza del jugador 2: "<<r[1]<<endl;
  if(r[0]==r[1]) cout<<"Es un empate\n";
  else cout<<"*****************\nEl campeon del corredor:\n   JUGADOR "<<j+1<<"\n*****************\n";
}
