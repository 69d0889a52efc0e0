#include <stdio.h>
#include <stdlib.h>
#include <time.h>
typedef struct{ int num,cas,est,a,v,t; char paso[51]; } Jug;
int mapa[51];
void asignarPosicionElementos(int*m){ int k=0; while(k<24){ int c=rand()%49+2; if(!m[c]) m[c]=k++%3+1; } }
int LanzarDado(void){ return 1+rand()%6; }
int generarEstado(void){ return -1-rand()%3; }
void mostrarElemento(int c,int*m){ puts(m[c]==1?"Un arma":m[c]==2?"Viveres":m[c]==3?"Un tesoro":"Nada"); }
int recogerElemento(int e,int c,int*m){ if(m[c]+e) return 0; m[c]=0; return -e; }
void mostrarMensaje(Jug*j){ printf("Jugador %d, estado %d, casilla %d\n",j->num,j->est,j->cas); }
double calcularRiqueza(int a,int v,int t){ return (a*0.5+1)*100+v*0.5+t; }
void turno(Jug*y,Jug*o,int quedan){
    int d,c,e=0,r=0;
    if(!quedan||o->cas==50) return;
    printf("Enter para tirar...\n"); getchar();
    d=LanzarDado(); c=y->cas+d; printf("Dado %d\n",d);
    if(c>50) puts("Te pasaste");
    else{
        if(o->paso[c]&&y->t>0&&c>30){ y->t--; puts("Cerca del final conviene pagar: un tesoro menos"); }
        else if(o->paso[c]){ c-=10; if(c<1) c=1; puts("Huellas del rival: retrocedes"); }
        y->cas=c; y->est=generarEstado(); e=mapa[c];
        mostrarMensaje(y); mostrarElemento(c,mapa);
        if(!y->paso[c]&&!o->paso[c]) r=recogerElemento(y->est,c,mapa);
        y->a+=r==1; y->v+=r==2; y->t+=r==3; y->paso[c]=1;
        if(r) puts("Recogido");
    }
    printf("@recreo %d %d %d %d %d %d\n",y->num,d,y->cas,y->est,e,r);
    turno(o,y,quedan-1);
}
int main(void){
    Jug p={1,1,-1},q={2,1,-1}; double x,y;
    srand(time(0)); asignarPosicionElementos(mapa); p.paso[1]=q.paso[1]=1;
    for(int i=1;i<=50;i++) printf("%d",mapa[i]);
    puts(""); turno(&p,&q,1000);
    x=calcularRiqueza(p.a,p.v,p.t); y=calcularRiqueza(q.a,q.v,q.t);
    printf("Riquezas: %.1f y %.1f\n",x,y);
    if(x==y) puts("Empate\n@recreo empate"); else printf("Gana el jugador %d\n@recreo ganador %d\n",x>y?1:2,x>y?1:2);
}
