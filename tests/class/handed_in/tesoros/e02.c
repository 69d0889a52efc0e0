#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int tabla[3][8];
int pos[3], est[3], arm[3], viv[3], tes[3];
int huella[60];

void *asignarPosicionElementos(){
    int ocupado[51]={0},i,j,p;
    for(i=0;i<3;i++)
        for(j=0;j<8;j++){
            do{ p=rand()%49+2; }while(ocupado[p]);
            ocupado[p]=1;
            tabla[i][j]=p;
        }
    return tabla;
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return -(rand()%3+1); }
void mostrarElemento(int p,int c[3][8]){
    int j;
    for(j=0;j<8;j++){
        if(c[0][j]==p){ printf("  objeto: ARMA\n"); return; }
        if(c[1][j]==p){ printf("  objeto: VIVERES\n"); return; }
        if(c[2][j]==p){ printf("  objeto: TESORO\n"); return; }
    }
    printf("  objeto: ninguno\n");
}
int recogerElemento(int e,int p,int c[3][8]){
    int j;
    for(j=0;j<8;j++)
        if(c[-e-1][j]==p){ c[-e-1][j]=99; return -e; }
    return 0;
}
void mostrarMensaje(int j){
    printf("  J%d posicion=%d estado=",j,pos[j]);
    if(est[j]==-1) printf("fortaleza\n");
    if(est[j]==-2) printf("hambre\n");
    if(est[j]==-3) printf("superheroe\n");
}
float calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+0.5*v+t; }

int main(){
    int t=1,d,n,r;
    float r1,r2;
    srand(time(NULL));
    int (*col)[8]=asignarPosicionElementos();
    pos[1]=pos[2]=1;
    while(pos[1]!=50 && pos[2]!=50){
        d=LanzarDado();
        est[t]=generarEstado();
        printf("TURNO J%d\n  dado=%d\n",t,d);
        n=pos[t]+d;
        if(n>50) printf("  se pasa, espera\n");
        else if(n>0 && huella[n]==3-t){
            if(tes[t]>0){
                tes[t]--;
                pos[t]=n;
                printf("  casilla pisada, paga un tesoro y avanza\n");
            }else{
                pos[t]=n-10;
                printf("  casilla %d pisada, retrocede\n",n);
            }
        }else{
            pos[t]=n;
            if(n>0) huella[n]=t;
            printf("  avanza\n");
            mostrarElemento(n,col);
            r=recogerElemento(est[t],n,col);
            if(r==1){ arm[t]++; printf("  +1 arma\n"); }
            if(r==2){ viv[t]++; printf("  +1 viveres\n"); }
            if(r==3){ tes[t]++; printf("  +1 tesoro\n"); }
        }
        mostrarMensaje(t);
        t=3-t;
    }
    r1=calcularRiqueza(arm[1],viv[1],tes[1]);
    r2=calcularRiqueza(arm[2],viv[2],tes[2]);
    printf("\nRiqueza J1: %.1f\nRiqueza J2: %.1f\n",r1,r2);
    if(r1==r2) printf("EMPATE\n");
    else printf("GANADOR: J%d\n",r1>r2?1:2);
    return 0;
}
