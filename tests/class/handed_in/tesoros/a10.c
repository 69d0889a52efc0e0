#include<stdio.h>
#include<stdlib.h>
#include<time.h>
#include<conio.h>
#define FIN 50

struct jugador{
 int numero,posicion,estado,armas,viveres,tesoros;
};
struct listas{
 int a[8],v[8],t[8];
};
int visitas[3][FIN+1];

struct listas asignarPosicionElementos()
{
 struct listas l;
 int n[49],i,r,aux;
 for(i=0;i<49;i++) n[i]=i+2;
 for(i=48;i>0;i--){
  r=rand()%(i+1);
  aux=n[i]; n[i]=n[r]; n[r]=aux;
 }
 for(i=0;i<8;i++){
  l.a[i]=n[i];
  l.v[i]=n[i+8];
  l.t[i]=n[i+16];
 }
 return l;
}
int LanzarDado()
{
 int cara;
 cara=1+rand()%(6-1);
 return cara;
}
int generarEstado()
{
 int e[3]={-1,-2,-3};
 return e[rand()%3];
}
void mostrarElemento(int posicion,struct listas l)
{
 int i;
 for(i=0;i<8;i++){
  if(l.a[i]==posicion){ printf("\tOBJETO: ARMA\n"); return; }
  if(l.v[i]==posicion){ printf("\tOBJETO: VIVERES\n"); return; }
  if(l.t[i]==posicion){ printf("\tOBJETO: TESORO\n"); return; }
 }
 printf("\tSIN OBJETO\n");
}
int recogerElemento(int estado,int posicion,struct listas *l)
{
 int i;
 for(i=0;i<8;i++){
  if(estado==-1&&l->a[i]==posicion){ l->a[i]=0; return 1; }
  if(estado==-2&&l->v[i]==posicion){ l->v[i]=0; return 2; }
  if(estado==-3&&l->t[i]==posicion){ l->t[i]=0; return 3; }
 }
 return 0;
}
void mostrarMensaje(struct jugador j)
{
 printf("\tESTADO: %s\n",j.estado==-1?"FORTALEZA":j.estado==-2?"HAMBRE":"SUPER HEROE");
 printf("\tPOSICION ACTUAL: %d\n",j.posicion);
}
float calcularRiqueza(int armas,int viveres,int tesoros)
{
 return (armas*0.5+1)*100+viveres*0.5+tesoros;
}
void turno(struct jugador *j,struct listas *l)
{
 int d,x;
 printf("\nJUGADOR %d PRESIONE CUALQUIER TECLA\n",j->numero);
 getch();
 d=LanzarDado();
 printf("\tDADO: %d\n",d);
 if(j->posicion+d>FIN){
  printf("\tNO PUEDE AVANZAR\n");
  mostrarMensaje(*j);
  return;
 }
 j->posicion=j->posicion+d;
 j->estado=generarEstado();
 if(visitas[3-j->numero][j->posicion]==1){
  x=0;
  if(j->tesoros>0){
   printf("\tLUGAR VISITADO. USAR UN TESORO? 1=SI 0=NO: ");
   scanf("%d",&x);
  }
  if(x==1){
   j->tesoros--;
   printf("\tAVANZA Y PIERDE UN TESORO\n");
  }else{
   printf("\tRETROCEDE POR LUGAR VISITADO\n");
   j->posicion=j->posicion-10;
   if(j->posicion<=0) j->posicion=1;
  }
 }else{
  visitas[j->numero][j->posicion]=1;
  printf("\tAVANZA\n");
  mostrarElemento(j->posicion,*l);
  x=recogerElemento(j->estado,j->posicion,l);
  if(x==1) j->armas++;
  if(x==2) j->viveres++;
  if(x==3) j->tesoros++;
  if(x!=0) printf("\tOBJETO RECOGIDO\n");
 }
 mostrarMensaje(*j);
}
int main()
{
 struct jugador uno={1,1,-1,0,0,0},dos={2,1,-1,0,0,0};
 struct listas l;
 float r1,r2;
 srand(time(NULL));
 l=asignarPosicionElementos();
 printf("\t\tACUMULA TESOROS\n");
 do{
  turno(&uno,&l);
  if(uno.posicion!=FIN) turno(&dos,&l);
 }while(uno.posicion!=FIN&&dos.posicion!=FIN);
 r1=calcularRiqueza(uno.armas,uno.viveres,uno.tesoros);
 r2=calcularRiqueza(dos.armas,dos.viveres,dos.tesoros);
 printf("\nRIQUEZA JUGADOR 1: %.1f\nRIQUEZA JUGADOR 2: %.1f\n",r1,r2);
 if(r1>r2) printf("GANO EL JUGADOR 1\n");
 if(r1<r2) printf("GANO EL JUGADOR 2\n");
 if(r1==r2) printf("HUBO EMPATE\n");
 getch();
 return 0;
}
