#include<stdio.h>
#include<stdlib.h>
#include<time.h>
void asignarPosicionElementos(int t[]);
int LanzarDado();
int generarEstado();
void mostrarElemento(int p,int t[]);
int recogerElemento(int e,int p,int t[]);
void mostrarMensaje(int j);
float calcularRiqueza(int a,int v,int t);
int p[2]={1,1},e[2];

int main(){
int t[51]={0},v[2][51]={{0,1},{0,1}},x[2][4]={{0}},j=0,d,n,h,g,c=0;
char r[20];
float a,b;
srand(time(NULL));
asignarPosicionElementos(t);
for(n=1;n<51;n++)printf("%d",t[n]);
do{
printf("\nJUGADOR %i OPRIMA ENTER",j+1);
getchar();
d=LanzarDado();
n=p[j]+d;
printf("DADO=%i\n",d);
if(n>50){printf("PIERDE TURNO\n@recreo %i,%i,%i,,\n",j+1,d,p[j]);}
else{
if(v[1-j][n]==1){
r[0]='N';
if(x[j][3]>0){printf("DA UN TESORO PARA NO REGRESAR? (S/N)");fgets(r,20,stdin);}
if(r[0]=='S'||r[0]=='s')x[j][3]--;
else{n-=10;if(n<1)n=1;}
}
if(n>p[j])printf("AVANZA\n");else printf("RETROCEDE\n");
p[j]=n;
e[j]=generarEstado();
mostrarMensaje(j);
mostrarElemento(n,t);
h=t[n];
if(v[0][n]+v[1][n]==0){g=recogerElemento(e[j],n,t);x[j][g]++;printf("RECOGE %i\n",g);}
v[j][n]=1;
printf("@recreo %i,%i,%i,%i,%i\n",j+1,d,n,e[j],h);
}
j=1-j;c++;
}while(p[0]<50&&p[1]<50&&c<1000);
a=calcularRiqueza(x[0][1],x[0][2],x[0][3]);
b=calcularRiqueza(x[1][1],x[1][2],x[1][3]);
printf("RIQUEZA 1=%f\nRIQUEZA 2=%f\n",a,b);
if(a==b)printf("EMPATE\n@recreo draw\n");
else printf("GANA %i\n@recreo winner %i\n",a>b?1:2,a>b?1:2);
return 0;
}
void asignarPosicionElementos(int t[]){
int i,k;
for(i=0;i<24;i++){k=rand()%49+2;if(t[k]==0)t[k]=i/8+1;else i--;}
}
int LanzarDado(){return rand()%6+1;}
int generarEstado(){return -1-rand()%2;}
void mostrarElemento(int p,int t[]){printf("ELEMENTO %i\n",t[p]);}
int recogerElemento(int e,int p,int t[]){if(t[p]!=e*-1)return 0;t[p]=0;return e*-1;}
void mostrarMensaje(int j){printf("POSICION %i ESTADO %i\n",p[j],e[j]);}
float calcularRiqueza(int a,int v,int t){return ((float)a/2+1)*100+0.5*v+t;}
