#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int pos[3]={0,1,1}, est[3], inv[3][4], pisada[60];

void asignarPosicionElementos(int c[3][8]){
    int usado[51]={0},i,k,x;
    for(i=0;i<3;i++)
        for(k=0;k<8;k++){
            do x=rand()%49+2; while(usado[x]);
            usado[x]=1;
            c[i][k]=x;
        }
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return -(rand()%3+1); }
void mostrarElemento(int p,int c[3][8]){
    for(int k=0;k<8;k++){
        if(c[0][k]==p) printf("Aqui hay un arma\n");
        if(c[1][k]==p) printf("Aqui hay viveres\n");
        if(c[2][k]==p) printf("Aqui hay un tesoro\n");
    }
}
int recogerElemento(int e,int p,int c[3][8]){
    for(int k=0;k<8;k++)
        if(c[-e-1][k]==p){
            c[-e-1][k]=0;
            return -e;
        }
    return 0;
}
void mostrarMensaje(int j){
    printf("Jugador %d -> posicion %d, estado %s\n",j,pos[j],est[j]==-1?"fortaleza":est[j]==-2?"hambre":"superheroe");
}
float calcularRiqueza(int a,int v,int t){
    return (a/2.0+1)*100+0.5*v+t;
}
int main(){
    int c[3][8],j=1,d,e;
    srand(time(NULL));
    asignarPosicionElementos(c);
    while(pos[1]<50 && pos[2]<50){
        d=LanzarDado();
        est[j]=generarEstado();
        printf("\nTURNO JUGADOR %d\nDado: %d\n",j,d);
        pos[j]+=d;
        if(pisada[pos[j]]==3-j){
            if(inv[j][3]>0){
                inv[j][3]--;
                printf("Avanza pagando un tesoro\n");
            }else{
                pos[j]-=10;
                if(pos[j]<1) pos[j]=1;
                printf("Casilla visitada, retrocede\n");
            }
        }else{
            printf("Avanza\n");
            pisada[pos[j]]=j;
            mostrarElemento(pos[j],c);
            e=recogerElemento(est[j],pos[j],c);
            if(e){ inv[j][e]++; printf("Lo recoge\n"); }
        }
        mostrarMensaje(j);
        j=3-j;
    }
    float a=calcularRiqueza(inv[1][1],inv[1][2],inv[1][3]);
    float b=calcularRiqueza(inv[2][1],inv[2][2],inv[2][3]);
    printf("\nRiqueza jugador 1: %.1f\nRiqueza jugador 2: %.1f\n",a,b);
    if(a==b) printf("Empate\n");
    else printf("Gana el jugador %d\n",a>b?1:2);
    return 0;
}
