#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int lista[3][8], huella[3][60];
int pos[3]={0,1,1}, est[3], ar[3], vi[3], te[3];

int (*asignarPosicionElementos())[8]{
    int usado[51]={0},n=0,x;
    while(n<24){
        x=rand()%49+2;
        if(!usado[x]){ usado[x]=1; lista[n/8][n%8]=x; n++; }
    }
    return lista;
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return rand()%3-3; }
void mostrarElemento(int p,int c[3][8]){
    int i;
    for(i=0;i<8;i++){
        if(c[0][i]==p){ printf("| objeto: ARMA\n"); return; }
        if(c[1][i]==p){ printf("| objeto: VIVERES\n"); return; }
        if(c[2][i]==p){ printf("| objeto: TESORO\n"); return; }
    }
    printf("| objeto: ninguno\n");
}
int recogerElemento(int e,int p,int c[3][8]){
    int i;
    e=abs(e);
    for(i=0;i<8;i++)
        if(c[e-1][i]==p){ c[e-1][i]=0; return e; }
    return 0;
}
void mostrarMensaje(int j){
    printf("| J%d casilla %d estado %s\n",j,pos[j],est[j]==-1?"FORTALEZA":est[j]==-2?"HAMBRE":"SUPERHEROE");
}
float calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+0.5*v+t; }

int main(){
    int j=2,d,r;
    int (*c)[8];
    float r1,r2;
    srand(time(0));
    c=asignarPosicionElementos();
    do{
        j=3-j;
        printf("+------------ JUGADOR %d ------------\n",j);
        system("pause");
        d=LanzarDado();
        est[j]=generarEstado();
        printf("| dado: %d\n",d);
        if(pos[j]+d>50) printf("| se pasa, no se mueve\n");
        else if(huella[3-j][pos[j]+d] && te[j]==0){
            printf("| la %d ya fue pisada, RETROCEDE\n",pos[j]+d);
            pos[j]+=d-10;
            if(pos[j]<1) pos[j]=1;
        }else{
            pos[j]+=d;
            if(huella[3-j][pos[j]]){ te[j]--; printf("| ya fue pisada, entrega un tesoro\n"); }
            printf("| AVANZA\n");
            huella[j][pos[j]]=1;
            mostrarElemento(pos[j],c);
            r=recogerElemento(est[j],pos[j],c);
            if(r) printf("| lo recoge\n");
            switch(r){
                case 1: ar[j]++; break;
                case 2: vi[j]++;
                case 3: te[j]++; break;
            }
        }
        mostrarMensaje(j);
        printf("| armas %d viveres %d tesoros %d\n",ar[j],vi[j],te[j]);
    }while(pos[j]!=50);
    r1=calcularRiqueza(ar[1],vi[1],te[1]);
    r2=calcularRiqueza(ar[2],vi[2],te[2]);
    printf("\nRiqueza J1 = %.1f\nRiqueza J2 = %.1f\n",r1,r2);
    if(r1==r2) printf("EMPATE\n");
    else printf("GANA J%d\n",r1>r2?1:2);
    return 0;
}
