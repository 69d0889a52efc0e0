#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int col[3][8];
int pos[3]={0,1,1}, est[3], inv[3][4], pisada[70];

int (*asignarPosicionElementos())[8]{
    int usado[51]={0},i,k,x;
    for(i=0;i<3;i++)
        for(k=0;k<8;k++){
            do x=rand()%49+2; while(usado[x]);
            usado[x]=1;
            col[i][k]=x;
        }
    return col;
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return -(rand()%3+1); }
void mostrarElemento(int p,int c[3][8]){
    char *n[]={"ARMA","VIVERES","TESORO"};
    for(int i=0;i<24;i++)
        if(c[i/8][i%8]==p){ printf("Elemento: %s\n",n[i/8]); return; }
    printf("Elemento: ninguno\n");
}
int recogerElemento(int e,int p,int c[3][8]){
    for(int k=0;k<8;k++)
        if(c[-e-1][k]==p){ c[-e-1][k]=0; return -e; }
    return 0;
}
void mostrarMensaje(int j){
    printf("Jugador %d | Posicion: %d | Estado: %s\n",j,pos[j],
        est[j]==-1?"fortaleza":est[j]==-2?"hambre":"superheroe");
}
float calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+0.5*v+t; }

int main(){
    int j=1,d,r;
    srand(time(NULL));
    asignarPosicionElementos();
    printf("JUEGO DEL CORREDOR\n");
    while(pos[1]<50 && pos[2]<50){
        printf("\nTURNO JUGADOR %d (enter)",j);
        getchar();
        d=LanzarDado();
        pos[j]+=d;
        est[j]=generarEstado();
        printf("Dado: %d\n",d);
        if(pisada[pos[j]]==3-j){
            if(inv[j][3]>0){
                inv[j][3]--;
                printf("Avanza. Casilla del rival, paga un tesoro\n");
            }else{
                printf("Casilla %d ya visitada. Retrocede 10\n",pos[j]);
                pos[j]-=10;
                if(pos[j]<1) pos[j]=1;
            }
        }else{
            printf("Avanza\n");
            pisada[pos[j]]=j;
            mostrarElemento(pos[j],col);
            r=recogerElemento(est[j],pos[j],col);
            if(r){ inv[j][r]++; printf("Lo recoge!\n"); }
        }
        mostrarMensaje(j);
        j=3-j;
    }
    float a=calcularRiqueza(inv[1][1],inv[1][2],inv[1][3]);
    float b=calcularRiqueza(inv[2][1],inv[2][2],inv[2][3]);
    printf("\nFIN\nRiqueza jugador 1: %.1f\nRiqueza jugador 2: %.1f\n",a,b);
    if(a==b) printf("EMPATE\n");
    else printf("GANADOR: JUGADOR %d\n",a>b?1:2);
    return 0;
}
