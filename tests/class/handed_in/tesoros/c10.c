/* corredor de 50 metros, una fila de la tabla por tiro */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define META 50
int listas[3][8];
int p[2]={1,1},e[2],a[2],v[2],t[2];
int vis[2][META+1];

int (*asignarPosicionElementos())[8]
{
    int b[49],i,j,aux;
    for(i=0;i<49;i++) b[i]=i+2;
    for(i=48;i>0;i--){ j=rand()%(i+1); aux=b[i]; b[i]=b[j]; b[j]=aux; }
    for(i=0;i<8;i++){ listas[0][i]=b[i]; listas[1][i]=b[i+8]; listas[2][i]=b[i+16]; }
    return listas;
}
int LanzarDado(){ return 1+rand()%6; }
int generarEstado(){ return rand()%3-3; }
void mostrarElemento(int x,int c[][8])
{
    char *s="-";
    for(int i=0;i<8;i++){
        if(c[0][i]==x) s="arma";
        if(c[1][i]==x) s="viveres";
        if(c[2][i]==x) s="tesoro";
    }
    printf("%-9s",s);
}
int recogerElemento(int es,int x,int c[][8])
{
    int f=-es-1;
    for(int i=0;i<8;i++) if(c[f][i]==x){ c[f][i]=0; return f+1; }
    return 0;
}
void mostrarMensaje(int j)
{
    char *s[]={"superheroe","hambre","fortaleza"};
    printf("%-12s%3d",s[e[j]+3],p[j]);
}
double calcularRiqueza(int ar,int vi,int te){ return (ar/2.0+1)*100+0.5*vi+te; }

int main()
{
    int j=1,d,g;
    srand(time(NULL));
    int (*c)[8]=asignarPosicionElementos();
    printf("JUG DADO ACCION        ELEMENTO ESTADO      POS  A V T\n");
    while(p[j]!=META){
        char *ac="avanza";
        int libre=0;
        j=1-j;
        d=LanzarDado();
        e[j]=generarEstado();
        if(p[j]+d>META) ac="espera";
        else{
            p[j]+=d;
            if(!vis[1-j][p[j]]) libre=vis[j][p[j]]=1;
            else if(t[j]>0){ t[j]--; ac="avanza(paga)"; }
            else{ ac="retrocede"; p[j]-=10; if(p[j]<1) p[j]=1; }
        }
        printf("%2d  %3d  %-14s",j+1,d,ac);
        mostrarElemento(p[j],c);
        g=libre?recogerElemento(e[j],p[j],c):0;
        a[j]+=g==1; v[j]+=g==2; t[j]+=g==3;
        mostrarMensaje(j);
        printf("  %d %d %d\n",a[j],v[j],t[j]);
    }
    double x=calcularRiqueza(a[0],v[0],t[0]),y=calcularRiqueza(a[1],v[1],t[1]);
    printf("\nRiquezas: jugador 1 = %g, jugador 2 = %g\n",x,y);
    puts(x>y?"Gana el 1":y>x?"Gana el 2":"Iguales, no hay ganador");
    return 0;
}
