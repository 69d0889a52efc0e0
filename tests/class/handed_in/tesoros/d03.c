#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int col[3][8], visita[60];
struct jug { char letra; int pos, estado, a, v, t; } J[2]={{'A',1},{'B',1}};

int (*asignarPosicionElementos())[8] {
  int b[49], i, k, aux;
  for(i=0;i<49;i++) b[i]=i+2;
  for(i=48;i>0;i--){ k=rand()%(i+1); aux=b[i]; b[i]=b[k]; b[k]=aux; }
  for(i=0;i<24;i++) col[i/8][i%8]=b[i];
  return col;
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return rand()%3-3; }
void mostrarElemento(int p,int c[][8]){
  int i;
  for(i=0;i<8;i++){
    if(c[0][i]==p) printf("[hay armas] ");
    if(c[1][i]==p) printf("[hay viveres] ");
    if(c[2][i]==p) printf("[hay tesoro] ");
  }
}
int recogerElemento(int e,int p,int c[][8]){
  int i;
  for(i=0;i<8;i++) if(c[-e-1][i]==p){ c[-e-1][i]=-1; return -e; }
  return 0;
}
void mostrarMensaje(struct jug x){
  printf("=> %c en casilla %d, estado %d\n",x.letra,x.pos,x.estado);
}
float calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+v*0.5+t; }

int main(){
  int t=0,d,i,r;
  float ra,rb;
  srand(time(NULL));
  int (*c)[8]=asignarPosicionElementos();
  do{
    d=LanzarDado();
    J[t].estado=generarEstado();
    printf("Juega %c, saca %d, ",J[t].letra,d);
    if(J[t].pos+d>50) printf("no se mueve ");
    else{
      J[t].pos+=d;
      printf("avanza ");
      if(visita[J[t].pos]==2-t){
        if(J[t].t>0){ J[t].t--; printf("y suelta un tesoro "); }
        else{
          printf("pero ya fue pisada y retrocede ");
          J[t].pos-=10;
          if(J[t].pos<1) J[t].pos=1;
        }
      }else{
        visita[J[t].pos]=t+1;
        mostrarElemento(J[t].pos,c);
        r=recogerElemento(J[t].estado,J[t].pos,c);
        if(r==1) J[t].a++;
        if(r==2) J[t].v++;
        if(r==3) J[t].t++;
        if(r) printf("y lo recoge ");
      }
    }
    mostrarMensaje(J[t]);
    for(i=1;i<=50;i++) putchar(i==J[0].pos&&i==J[1].pos?'*':i==J[0].pos?'A':i==J[1].pos?'B':'.');
    puts("|");
    t=!t;
  }while(J[0].pos!=50&&J[1].pos!=50);
  ra=calcularRiqueza(J[0].a,J[0].v,J[0].t);
  rb=calcularRiqueza(J[1].a,J[1].v,J[1].t);
  printf("A tiene $%.2f y B tiene $%.2f\n",ra,rb);
  if(ra==rb) puts("Nadie gana, empate");
  else printf("Gana %c\n",ra>rb?'A':'B');
  return 0;
}
