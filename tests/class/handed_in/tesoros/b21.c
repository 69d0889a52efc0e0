#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int col[3][8], pisoA[51], pisoB[51];
int pA=1, pB=1, eA, eB, cA[4], cB[4];

void asignarPosicionElementos(int c[3][8]){
 char ocupado[51]={0};
 for(int y=0;y<8;y++) for(int x=0;x<3;x++){
  int n=rand()%49+2;
  while(ocupado[n]) n=rand()%49+2;
  ocupado[n]=1; c[x][y]=n;
 }
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return 0-(rand()%3+1); }
void mostrarElemento(int p,int c[3][8]){
 for(int y=0;y<8;y++){
  if(p==c[0][y]) puts("..hay arma");
  else if(p==c[1][y]) puts("..hay viveres");
  else if(p==c[2][y]) puts("..hay tesoro");
 }
}
int recogerElemento(int e,int p,int c[3][8]){
 e=-e;
 for(int y=0;y<8;y++) if(p==c[e-1][y]){ c[e-1][y]=0; puts("..lo cogio"); return e; }
 return 0;
}
void mostrarMensaje(int j){
 printf("..jugador %d ahora en %d (estado %d)\n\n",j,j==1?pA:pB,j==1?eA:eB);
}
float calcularRiqueza(int a,int v,int t){ return ((float)a/2+1)*100+0.5*v+t; }
int main(){
 int dA,dB;
 srand(time(NULL));
 asignarPosicionElementos(col);
 puts("los dos salen de la casilla 1");
 while(pB!=50){
  system("pause");
  dA=LanzarDado(); eA=generarEstado();
  printf("jugador 1 tira: %d\n",dA);
  if(pA+dA<=50){
   pA=pA+dA;
   if(pisoB[pA]&&cA[3]>0){ cA[3]--; puts("..avanza dejando un tesoro"); }
   else if(pisoB[pA]){ pA=pA>10?pA-10:1; puts("..retrocede"); }
   else{
    puts("..avanza"); pisoA[pA]=1;
    mostrarElemento(pA,col);
    cA[recogerElemento(eA,pA,col)]++;
   }
  }else puts("..se pasa");
  mostrarMensaje(1);
  if(pA==50) break;

  dB=LanzarDado(); eB=generarEstado();
  printf("jugador 2 tira: %d\n",dB);
  if(pB+dA<=50){
   pB=pB+dA;
   if(pisoA[pB]&&cB[3]>0){ cB[3]--; puts("..avanza dejando un tesoro"); }
   else if(pisoA[pB]){ pB=pB>10?pB-10:1; puts("..retrocede"); }
   else{
    puts("..avanza"); pisoB[pB]=1;
    mostrarElemento(pB,col);
    cB[recogerElemento(eB,pB,col)]++;
   }
  }else puts("..se pasa");
  mostrarMensaje(2);
 }
 float x=calcularRiqueza(cA[1],cA[2],cA[3]), y=calcularRiqueza(cB[1],cB[2],cB[3]);
 printf("riqueza del 1: %g\nriqueza del 2: %g\n",x,y);
 puts(x>y?"gano el jugador 1":y>x?"gano el jugador 2":"iguales");
 return 0;
}
