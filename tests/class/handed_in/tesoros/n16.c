#include<stdio.h>
#include<stdlib.h>
#include<time.h>
//variables
int L[24]; //0-7 armas, 8-15 viveres, 16-23 tesoros
int marca[51];
int P[3],E[3],A[3],V[3],T[3];

int* asignarPosicionElementos()
{
int i,j,x;
for(i=0;i<24;i++)
{
otra:
x=rand()%49+2;
for(j=0;j<i;j++)
if(L[j]==x) goto otra;
L[i]=x;
}
return L;
}
int LanzarDado()
{
return rand()%6+1;
}
int generarEstado()
{
int n=rand()%3;
if(n==0) return -1;
if(n==1) return -2;
return -3;
}
void mostrarElemento(int p,int *c)
{
int i;
for(i=0;i<8;i++) if(c[i]==p) printf("HAY ARMA\n");
for(i=8;i<16;i++) if(c[i]==p) printf("HAY VIVERES\n");
for(i=16;i<24;i++) if(c[i]==p) printf("HAY TESORO\n");
}
int recogerElemento(int e,int p,int *c)
{
int i;
for(i=0;i<8;i++) if(c[i]==p&&e==-1){c[i]=0;return 1;}
for(i=8;i<16;i++) if(c[i]==p&&e==-2){c[i]=0;return 2;}
for(i=16;i<24;i++) if(c[i]==p&&e==-3){c[i]=0;return 3;}
return 0;
}
void mostrarMensaje(int j)
{
if(E[j]==-1) printf("POSICION=%d ESTADO=FORTALEZA\n",P[j]);
if(E[j]==-2) printf("POSICION=%d ESTADO=HAMBRE\n",P[j]);
if(E[j]==-3) printf("POSICION=%d ESTADO=SUPERHEROE\n",P[j]);
}
float calcularRiqueza(int a,int v,int t)
{
float r;
r=(float)a/2;
r=r+1;
r=r*100;
r=r+0.5*v+t;
return r;
}
int main()
{
int *c,j,d,x,i;
char s[30];
float r1,r2;
srand(time(NULL));
inicio:
for(i=0;i<=50;i++) marca[i]=0;
P[1]=1;A[1]=0;V[1]=0;T[1]=0;
P[2]=1;A[2]=0;V[2]=0;T[2]=0;
c=asignarPosicionElementos();
j=1;
turno:
d=LanzarDado();
printf("..........\nJUGADOR %d\nDADO=%d\n",j,d);
if(P[j]+d>50)
{
printf("NO AVANZA, NECESITA %d\n",50-P[j]);
mostrarMensaje(j);
goto cambio;
}
P[j]=P[j]+d;
E[j]=generarEstado();
if(marca[P[j]]==3-j)
{
s[0]='N';
if(T[j]>0)
{
printf("CASILLA VISITADA. PAGAR 1 TESORO (S/N)? ");
scanf("%29s",s);
}
if(s[0]=='S'||s[0]=='s')
{
T[j]=T[j]-1;
printf("PAGA Y AVANZA\n");
}
else
{
P[j]=P[j]-10;
if(P[j]<1) P[j]=1;
printf("RETROCEDE\n");
}
mostrarMensaje(j);
goto cambio;
}
marca[P[j]]=j;
printf("AVANZA\n");
mostrarMensaje(j);
mostrarElemento(P[j],c);
x=recogerElemento(E[j],P[j],c);
if(x==1){A[j]++;printf("RECOGE ARMA\n");}
if(x==2){V[j]++;printf("RECOGE VIVERES\n");}
if(x==3){T[j]++;printf("RECOGE TESORO\n");}
cambio:
if(P[j]!=50)
{
j=3-j;
goto turno;
}
r1=calcularRiqueza(A[1],V[1],T[1]);
r2=calcularRiqueza(A[2],V[2],T[2]);
printf("\nRIQUEZA 1=%.1f\nRIQUEZA 2=%.1f\n",r1,r2);
if(r1>r2) printf("GANADOR JUGADOR 1\n");
if(r1<r2) printf("GANADOR JUGADOR 2\n");
if(r1==r2) printf("EMPATE\n");
printf("OTRA PARTIDA (S/N)? ");
s[0]='N';
scanf("%29s",s);
if(s[0]=='S'||s[0]=='s') goto inicio;
return 0;
}
