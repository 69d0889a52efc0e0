#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int col[3][8];
int ocupada[51];
int pisada[51];
int pos1=1,pos2=1,est1,est2;
int a1,v1,t1,a2,v2,t2;

void asignarPosicionElementos(int c[3][8]){
    int i,j,x;
    for(i=0;i<3;i++){
        for(j=0;j<8;j++){
            do{
                x=rand()%48+2;
            }while(ocupada[x]==1);
            ocupada[x]=1;
            c[i][j]=x;
        }
    }
}
int LanzarDado(){
    return rand()%6+1;
}
int generarEstado(){
    return -(rand()%3+1);
}
void mostrarElemento(int p,int c[3][8]){
    int j;
    for(j=0;j<8;j++){
        if(c[0][j]==p) printf("Aqui hay un arma\n");
        if(c[1][j]==p) printf("Aqui hay viveres\n");
        if(c[2][j]==p) printf("Aqui hay un tesoro\n");
    }
}
int recogerElemento(int e,int p,int c[3][8]){
    int j;
    for(j=0;j<8;j++){
        if(e==-1 && c[0][j]==p){ c[0][j]=0; return 1; }
        if(e==-2 && c[1][j]==p){ c[1][j]=0; return 2; }
        if(e==-3 && c[2][j]==p){ c[2][j]=0; return 3; }
    }
    return 0;
}
void mostrarMensaje(int jug){
    int e,p;
    if(jug==1){ e=est1; p=pos1; }
    else{ e=est2; p=pos2; }
    printf("Jugador %d posicion %d estado ",jug,p);
    if(e==-1) printf("fortaleza\n");
    if(e==-2) printf("hambre\n");
    if(e==-3) printf("super-heroe\n");
}
float calcularRiqueza(int a,int v,int t){
    return (a/2.0+1)*100+0.5*v+t;
}
int main(){
    int d,r;
    float r1,r2;
    printf("JUEGO DE LOS TESOROS\n");
    asignarPosicionElementos(col);
    while(1){
        printf("\nLe toca al jugador 1 (enter)");
        getchar();
        d=LanzarDado();
        printf("Saco %d\n",d);
        est1=generarEstado();
        if(pos1+d>50){
            printf("Se paso, no avanza\n");
        }else if(pisada[pos1+d]==2){
            pos1=pos1+d;
            if(t1>0){
                t1--;
                printf("Casilla visitada, deja un tesoro y avanza\n");
            }else{
                pos1=pos1-10;
                if(pos1<1) pos1=1;
                printf("Casilla visitada, retrocede\n");
            }
        }else{
            pos1=pos1+d;
            pisada[pos1]=1;
            printf("Avanza\n");
            mostrarElemento(pos1,col);
            r=recogerElemento(est1,pos1,col);
            if(r==1) a1++;
            if(r==2) v1++;
            if(r==3) t1++;
            if(r!=0) printf("Lo recogio!\n");
        }
        mostrarMensaje(1);
        if(pos1==50) break;

        printf("\nLe toca al jugador 2 (enter)");
        getchar();
        d=LanzarDado();
        printf("Saco %d\n",d);
        est2=generarEstado();
        if(pos2+d>50){
            printf("Se paso, no avanza\n");
        }else if(pisada[pos2+d]==1){
            pos2=pos2+d;
            if(t2>0){
                t2--;
                printf("Casilla visitada, deja un tesoro y avanza\n");
            }else{
                pos2=pos2-10;
                if(pos2<1) pos2=1;
                printf("Casilla visitada, retrocede\n");
            }
        }else{
            pos2=pos2+d;
            pisada[pos2]=2;
            printf("Avanza\n");
            mostrarElemento(pos2,col);
            r=recogerElemento(est2,pos2,col);
            if(r==1) a2++;
            if(r==2) v2++;
            if(r==3) t2++;
            if(r!=0) printf("Lo recogio!\n");
        }
        mostrarMensaje(2);
        if(pos2==50) break;
    }
    r1=calcularRiqueza(a1,v1,t1);
    r2=calcularRiqueza(a2,v2,t2);
    printf("\nRiqueza jugador 1: %.1f\n",r1);
    printf("Riqueza jugador 2: %.1f\n",r2);
    if(r1>r2) printf("GANA EL JUGADOR 1\n");
    else if(r2>r1) printf("GANA EL JUGADOR 2\n");
    else printf("EMPATE\n");
    return 0;
}
