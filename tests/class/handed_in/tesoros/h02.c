#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int lista[3][8];
int pos1=1,pos2=1,estado1=-1,estado2=-1;
int ar1,vi1,te1,ar2,vi2,te2;
int paso1[60],paso2[60];

int (*asignarPosicionElementos())[8]{
    int usado[51]={0},i,j,n;
    for(i=0;i<3;i++)
        for(j=0;j<8;j++){
            do{ n=rand()%49+2; }while(usado[n]);
            usado[n]=1;
            lista[i][j]=n;
        }
    return lista;
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return rand()%3-3; }
void mostrarElemento(int p,int c[3][8]){
    int j;
    for(j=0;j<8;j++){
        if(c[0][j]==p){printf("Aqui hay un arma\n");return;}
        if(c[1][j]==p){printf("Aqui hay viveres\n");return;}
        if(c[2][j]==p){printf("Aqui hay un tesoro\n");return;}
    }
    printf("Aqui no hay nada\n");
}
int recogerElemento(int e,int p,int c[3][8]){
    int j;
    for(j=0;j<8;j++)
        if(c[-e-1][j]==p){ c[-e-1][j]=0; return -e; }
    return 0;
}
void mostrarMensaje(int j){
    int e=j==1?estado1:estado2;
    printf("JUGADOR %d  POSICION %d  ESTADO ",j,j==1?pos1:pos2);
    if(e==-1)printf("FORTALEZA\n");
    if(e==-2)printf("HAMBRE\n");
    if(e==-3)printf("SUPER-HEROE\n");
}
float calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+0.5*v+t; }

int main(){
    int d,x,libre;
    int (*col)[8];
    float r1,r2;
    srand(time(NULL));
    col=asignarPosicionElementos();
    printf("ACUMULA TESOROS\n");
    while(1){
        printf("\n***** TURNO JUGADOR 1 ***** pulse enter");
        getchar();
        d=LanzarDado(); libre=0;
        printf("Dado: %d\n",d);
        if(pos1+d>50) printf("Necesita el numero justo, no avanza\n");
        else if(paso2[pos1+d]){
            pos1+=d;
            if(te1>0){ te1--; printf("Avanza a la %d, ya visitada: entrega un tesoro y se queda\n",pos1); }
            else{ printf("La %d ya fue visitada: RETROCEDE\n",pos1); pos1-=10; if(pos1<1)pos1=1; }
        }else{ pos1+=d; paso1[pos1]=1; libre=1; printf("AVANZA\n"); }
        estado1=generarEstado();
        mostrarMensaje(1);
        if(libre){
            mostrarElemento(pos1,col);
            x=recogerElemento(estado1,pos1,col);
            if(x==1){ar1++;printf("Recogio un arma\n");}
            if(x==2){vi1++;printf("Recogio viveres\n");}
            if(x==3){te1++;printf("Recogio un tesoro\n");}
        }
        if(pos1==50)break;

        printf("\n***** TURNO JUGADOR 2 ***** pulse enter");
        getchar();
        d=LanzarDado(); libre=0;
        printf("Dado: %d\n",d);
        if(pos2+d>50) printf("Necesita el numero justo, no avanza\n");
        else if(paso1[pos2+d]){
            pos2+=d;
            if(te2>0){ te2--; printf("Avanza a la %d, ya visitada: entrega un tesoro y se queda\n",pos2); }
            else{ printf("La %d ya fue visitada: RETROCEDE\n",pos2); pos2-=10; if(pos2<1)pos2=1; }
        }else{ pos2+=d; paso2[pos2]=1; libre=1; printf("AVANZA\n"); }
        estado1=generarEstado();
        mostrarMensaje(2);
        if(libre){
            mostrarElemento(pos2,col);
            x=recogerElemento(estado2,pos2,col);
            if(x==1){ar2++;printf("Recogio un arma\n");}
            if(x==2){vi2++;printf("Recogio viveres\n");}
            if(x==3){te2++;printf("Recogio un tesoro\n");}
        }
        if(pos2==50)break;
    }
    r1=calcularRiqueza(ar1,vi1,te1);
    r2=calcularRiqueza(ar2,vi2,te2);
    printf("\nFIN\nJugador 1: %d armas %d viveres %d tesoros. Riqueza %.1f\n",ar1,vi1,te1,r1);
    printf("Jugador 2: %d armas %d viveres %d tesoros. Riqueza %.1f\n",ar2,vi2,te2,r2);
    if(r1>r2)printf("GANA EL JUGADOR 1\n");
    else if(r2>r1)printf("GANA EL JUGADOR 2\n");
    else printf("EMPATE\n");
    return 0;
}
