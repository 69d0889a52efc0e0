#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int cosas[3][8];
int p1=1,p2=1,e1,e2;
int ar1,vi1,te1,ar2,vi2,te2;
int paso1[60],paso2[60];

int (*asignarPosicionElementos())[8]{
    int usado[51]={0};
    int i,j,n;
    for(i=0;i<3;i++){
        for(j=0;j<8;j++){
            do{
                n=rand()%48+2;
            }while(usado[n]==1);
            usado[n]=1;
            cosas[i][j]=n;
        }
    }
    return cosas;
}
int LanzarDado(){
    return rand()%6+1;
}
int generarEstado(){
    return rand()%3-3;
}
void mostrarElemento(int posicion,int c[3][8]){
    int i,hay=0;
    for(i=0;i<8;i++){
        if(c[0][i]==posicion){printf("Elemento: armas\n");hay=1;}
        if(c[1][i]==posicion){printf("Elemento: viveres\n");hay=1;}
        if(c[2][i]==posicion){printf("Elemento: tesoros\n");hay=1;}
    }
    if(hay==0) printf("Elemento: ninguno\n");
}
int recogerElemento(int estado,int posicion,int c[3][8]){
    int i;
    for(i=0;i<8;i++){
        if(c[0][i]==posicion&&estado==-1){c[0][i]=0;return 1;}
        if(c[1][i]==posicion&&estado==-2){c[1][i]=0;return 2;}
        if(c[2][i]==posicion&&estado==-3){c[2][i]=0;return 3;}
    }
    return 0;
}
void mostrarMensaje(int jugador){
    int p,e;
    if(jugador==1){p=p1;e=e1;}else{p=p2;e=e2;}
    printf("Jugador %d posicion %d ",jugador,p);
    if(e==-1) printf("estado fortaleza\n");
    if(e==-2) printf("estado hambre\n");
    if(e==-3) printf("estado super-heroe\n");
}
float calcularRiqueza(int armas,int viveres,int tesoros){
    return (armas/2.0+1)*100+0.5*viveres+tesoros;
}
int main(){
    int turno=1,d,x;
    float r1,r2;
    srand(time(NULL));
    asignarPosicionElementos();
    printf("***** ACUMULA TESOROS *****\n");
    while(p1!=50&&p2!=50){
        printf("\nTURNO JUGADOR %d\n",turno);
        d=LanzarDado();
        printf("Dado: %d\n",d);
        if(turno==1){
            e1=generarEstado();
            if(p1+d<=50){
                p1=p1+d;
                if(paso2[p1]==1){
                    if(te1>0){
                        te1--;
                        printf("Casilla visitada, paga un tesoro y avanza\n");
                    }else{
                        printf("Casilla visitada, retrocede\n");
                        if(p1<=10) p1=1; else p1=p1-10;
                    }
                }else{
                    printf("Avanza %d\n",d);
                    paso1[p1]=1;
                    mostrarElemento(p1,cosas);
                    x=recogerElemento(e1,p1,cosas);
                    if(x==1){ar1++;printf("Recoge armas\n");}
                    if(x==2){vi1++;printf("Recoge viveres\n");}
                    if(x==3){te1++;printf("Recoge tesoro\n");}
                }
            }else printf("No avanza, necesita %d\n",50-p1);
            mostrarMensaje(1);
            turno=2;
        }else{
            e2=generarEstado();
            if(p2+d<=50){
                p2=p2+d;
                if(paso1[p2]==1){
                    if(te2>0){
                        te2--;
                        printf("Casilla visitada, paga un tesoro y avanza\n");
                    }else{
                        printf("Casilla visitada, retrocede\n");
                        if(p2<=10) p2=1; else p2=p2-10;
                    }
                }else{
                    printf("Avanza %d\n",d);
                    paso2[p2]=1;
                    mostrarElemento(p2,cosas);
                    x=recogerElemento(e2,p2,cosas);
                    if(x==1){ar2++;printf("Recoge armas\n");}
                    if(x==2){vi2++;printf("Recoge viveres\n");}
                    if(x==3){te2++;printf("Recoge tesoro\n");}
                }
            }else printf("No avanza, necesita %d\n",50-p2);
            mostrarMensaje(2);
            turno=1;
        }
    }
    r1=calcularRiqueza(ar1,vi1,te1);
    r2=calcularRiqueza(ar2,vi2,te2);
    printf("\nRiqueza jugador 1: %.2f\n",r1);
    printf("Riqueza jugador 2: %.2f\n",r2);
    if(r1>r2) printf("GANA EL JUGADOR 1\n");
    if(r2>r1) printf("GANA EL JUGADOR 2\n");
    if(r1==r2) printf("EMPATE\n");
    return 0;
}
