#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct coleccion { int l[3][8]; } todo;
struct persona { char nombre[40]; int paso, estado, n[4]; } p[2];
int quien[51];

struct coleccion asignarPosicionElementos(){
  struct coleccion c;
  int tab[51]={0},cont[3]={0},i,x;
  for(i=0;i<24;){
    x=2+rand()%49;
    if(tab[x]==0){ tab[x]=i%3+1; i++; }
  }
  for(x=2;x<=50;x++)
    if(tab[x]) c.l[tab[x]-1][cont[tab[x]-1]++]=x;
  return c;
}
int LanzarDado(){
  return (rand()%6)+1;
}
int generarEstado(){
  switch(rand()%3){ case 0: return -1; case 1: return -2; }
  return -3;
}
void mostrarElemento(int posicion,struct coleccion *c){
  int i;
  for(i=0;i<8;i++){
    if(c->l[0][i]==posicion){ printf("Se topa con un arma. "); return; }
    if(c->l[1][i]==posicion){ printf("Se topa con viveres. "); return; }
    if(c->l[2][i]==posicion){ printf("Se topa con un tesoro. "); return; }
  }
  printf("Solo hay polvo. ");
}
int recogerElemento(int estado,int posicion,struct coleccion *c){
  int i,t=estado*-1;
  for(i=0;i<8;i++)
    if(c->l[t-1][i]==posicion){ c->l[t-1][i]=99; return t; }
  return 0;
}
void mostrarMensaje(struct persona j){
  printf("Ahora %s esta a la altura del metro %d, en modo %s. ",j.nombre,j.paso,
    j.estado==-3?"super-heroe":j.estado==-2?"hambre":"fortaleza");
}
float calcularRiqueza(int armas,int viveres,int tesoros){
  return (armas/2+1)*100+0.5*viveres+tesoros;
}
int main(){
  int t,d,op,nuevo;
  float a,b;
  srand(time(NULL));
  printf("Habia una vez dos viajeros y un corredor muy largo...\n");
  for(t=0;t<2;t++){
    printf("Nombre del viajero %d (sin espacios): ",t+1);
    scanf("%39s",p[t].nombre);
    p[t].paso=1;
  }
  todo=asignarPosicionElementos();
  t=0;
otra:
  d=LanzarDado();
  nuevo=0;
  printf("\n%s tira el dado y le sale %d. ",p[t].nombre,d);
  if(p[t].paso+d>50) printf("Es mas de lo que falta y no se mueve. ");
  else{
    p[t].paso+=d;
    printf("Avanza al metro %d. ",p[t].paso);
    if(quien[p[t].paso]!=0 && quien[p[t].paso]!=t+1){
      op=0;
      printf("Pero %s ya anduvo por aqui. ",p[!t].nombre);
      if(p[t].n[3]>0){ printf("\nEscriba 1 para abandonar un tesoro o 0 para retroceder: "); scanf("%d",&op); }
      if(op==1){ p[t].n[3]--; printf("Abandona un tesoro y se queda. "); }
      else if(p[t].paso>10){ p[t].paso-=10; printf("Retrocede diez metros. "); }
      else{ p[t].paso=1; printf("Retrocede hasta la entrada. "); }
    }else{ quien[p[t].paso]=t+1; nuevo=1; }
  }
  p[t].estado=generarEstado();
  mostrarMensaje(p[t]);
  if(nuevo){
    mostrarElemento(p[t].paso,&todo);
    op=recogerElemento(p[t].estado,p[t].paso,&todo);
    if(op){ p[t].n[op]++; printf("Y lo recoge!"); }
  }
  printf("\n");
  if(p[t].paso!=50){ t=!t; goto otra; }
  a=calcularRiqueza(p[0].n[1],p[0].n[2],p[0].n[3]);
  b=calcularRiqueza(p[1].n[1],p[1].n[2],p[1].n[3]);
  printf("\n%s termino con una riqueza de %g y %s con una riqueza de %g.\n",p[0].nombre,a,p[1].nombre,b);
  if(a==b) printf("Empataron y vivieron felices.\n");
  else printf("Por eso gana %s. Colorin colorado.\n",p[b>a].nombre);
  return 0;
}
