#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
typedef struct { int l[3][8]; } Col;
int p1=1,p2=1,e1=-1,e2=-1,m1[4],m2[4];
char v1[57],v2[57];

Col asignarPosicionElementos()
{
 Col c; int a[49],i,k,x;
 for(i=0;i<49;i++) a[i]=i+2;
 for(i=48;i>0;i--){k=rand()%(i+1);x=a[i];a[i]=a[k];a[k]=x;}
 for(i=0;i<8;i++){c.l[0][i]=a[i];c.l[1][i]=a[i+8];c.l[2][i]=a[i+16];}
 return c;
}
int LanzarDado(){return 1+rand()%6;}
int generarEstado(){return (rand()%3+1)*-1;}
void mostrarElemento(int p,Col *c)
{
 int i,t=0; char *n[]={"nada","arma","viveres","tesoro"};
 for(i=0;i<24;i++) if(c->l[i/8][i%8]==p) t=i/8+1;
 printf("hay %s\n",n[t]);
}
int recogerElemento(int e,int p,Col *c)
{
 int i;
 for(i=0;i<24;i++) if(c->l[i/8][i%8]==p && i/8+1==-e){c->l[i/8][i%8]=-1;printf("lo coge\n");return -e;}
 return 0;
}
void mostrarMensaje(int j)
{
 if(j==1) printf("jugador 1 pos=%d estado=%d\n",p1,e1);
 else printf("jugador 2 pos=%d estado=%d\n",p2,e2);
}
float calcularRiqueza(int a,int v,int t){return (a/2+1)*100+0.5*v+t;}

int main()
{
 Col c; int d; float a,b;
 srand(time(NULL));
 c=asignarPosicionElementos();
 printf("estados: -1 fortaleza, -2 hambre, -3 superheroe\n");
uno:
 printf("\nturno jugador 1 (aplaste una tecla)\n"); getch();
 d=LanzarDado(); printf("dado %d\n",d);
 if(p1+d<=50){
  p1=p1+d; e1=generarEstado();
  if(v2[p1]&&m1[3]<1){p1=p1-10; if(p1<1)p1=1; printf("retrocede\n");}
  else{
   if(v2[p1]){m1[3]--;printf("pierde un tesoro y se salva\n");}
   printf("avanza\n"); v1[p1]=1;
   mostrarElemento(p1,&c); m1[recogerElemento(e1,p1,&c)]++;
  }
 } else printf("no avanza tiene que ser exacto\n");
 mostrarMensaje(1);
 if(p1==50) goto fin;

 printf("\nturno jugador 2 (aplaste una tecla)\n"); getch();
 d=LanzarDado(); printf("dado %d\n",d);
 if(p2+d<=50){
  p2=p2+d; e2=generarEstado();
  if(v1[p2]&&m2[3]<1){p2=p2-10; if(p2<1)p2=1; printf("retrocede\n");}
  else{
   if(v1[p2]){m2[3]--;printf("pierde un tesoro y se salva\n");}
   printf("avanza\n"); v2[p2]=1;
   mostrarElemento(p2,&c); m2[recogerElemento(e2,p2,&c)]++;
  }
 } else printf("no avanza tiene que ser exacto\n");
 mostrarMensaje(2);
 if(p2!=50) goto uno;
fin:
 a=calcularRiqueza(m1[1],m1[2],m1[3]);
 b=calcularRiqueza(m2[1],m2[2],m2[3]);
 printf("\nriquezas: %g (jugador 1) contra %g (jugador 2)\n",a,b);
 if(a>b) printf("gano el 1\n");
 if(b>a) printf("gano el 2\n");
 if(a==b) printf("empate\n");
 getch();
 return 0;
}
