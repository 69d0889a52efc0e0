#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int cor[51],huella[51],donde[2]={1,1},animo[2]={-1,-1},saco[2][4];
void asignarPosicionElementos(){ int i,c; for(i=0;i<24;i++){ c=rand()%49+2; if(cor[c]) i--; else cor[c]=1+i/8; } }
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ int e[]={-1,-2,-3}; return e[rand()%3]; }
void mostrarElemento(int c){ printf("elemento %d\n",cor[c]); }
int recogerElemento(int e,int c){ int x=cor[c]; if(x!=-e) return 0; cor[c]=0; return x; }
void mostrarMensaje(int j){ printf("\033[3%dmjugador %d\033[0m casilla %d estado %d\n",j+1,j+1,donde[j],animo[j]); }
float calcularRiqueza(int a,int v,int t){ return (a/2.+1)*100+.5*v+t; }
#define RIQ(j) calcularRiqueza(saco[j][1],saco[j][2],saco[j][3])
int main(){
 int n,j,d,c,e,r; srand(time(0)); asignarPosicionElementos(); huella[1]=3;
 for(n=0;n<1000;n++){
  j=n%2; d=LanzarDado(); c=donde[j]+d; e=r=0;
  if(c<=50){
   if(huella[c]&(2-j)){ if(saco[j][3]) saco[j][3]--; else c=c>11?c-10:1; }
   donde[j]=c; animo[j]=generarEstado(); e=cor[c]; mostrarMensaje(j); mostrarElemento(c);
   r=recogerElemento(animo[j],c); saco[j][r]++; huella[c]|=j+1;
  }
  printf("@recreo %d %d %d %d %d %d %.1f\n",j+1,d,donde[j],animo[j],e,r,RIQ(j));
  if(donde[j]==50) break;
 }
 printf("uno: %.1f dos: %.1f\n",RIQ(0),RIQ(1));
 puts(RIQ(0)>RIQ(1)?"gano el jugador uno":RIQ(0)<RIQ(1)?"gano el jugador dos":"empataron");
}
