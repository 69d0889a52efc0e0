#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int pos[3]={0,1,1}, est[3], bolso[3][4], piso[3][60];
int lista[3][8];
char *NE[]={"nada","arma","viveres","tesoro"};
char *NS[]={"","fortaleza","hambre","super-heroe"};

int (*asignarPosicionElementos())[8]
{
    int usado[51]={0},n=0,x;
    while(n<24){
        x=2+rand()%49;
        if(!usado[x]){ usado[x]=1; lista[n/8][n%8]=x; n++; }
    }
    return lista;
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return rand()%3-3; }
void mostrarElemento(int p,int c[3][8])
{
    int i,j,t=0;
    for(i=0;i<3;i++) for(j=0;j<8;j++) if(c[i][j]==p) t=i+1;
    printf("  en el suelo: %s\n",NE[t]);
}
int recogerElemento(int e,int p,int c[3][8])
{
    int j;
    for(j=0;j<8;j++)
        if(c[-e-1][j]==p){ c[-e-1][j]=0; return -e; }
    return 0;
}
void mostrarMensaje(int j)
{
    printf("  J%d queda en la casilla %d con estado %s\n",j,pos[j],NS[-est[j]]);
}
float calcularRiqueza(int a,int v,int t){ return (a/2.0+1)*100+0.5*v+t; }

int main()
{
    int (*c)[8]=asignarPosicionElementos();
    int j=2,d,i,k,libre;
    float r1,r2;
    printf("+----------------------------+\n|  TALLER: ACUMULA TESOROS   |\n+----------------------------+\n");
    for(i=0;i<3;i++){
        printf("%-8s:",NE[i+1]);
        for(k=0;k<8;k++) printf(" %d",c[i][k]);
        printf("\n");
    }
    srand(time(NULL));
    do{
        j=3-j;
        printf("\nJuega J%d, pulse ENTER",j);
        getchar();
        d=LanzarDado();
        printf("  dado: %d\n",d);
        libre=0;
        if(pos[j]+d>50) printf("  no avanza, le faltan %d justos\n",50-pos[j]);
        else{
            pos[j]+=d;
            printf("  avanza a %d\n",pos[j]);
            if(!piso[3-j][pos[j]]){ piso[j][pos[j]]=1; libre=1; }
            else if(bolso[j][3]>0){ bolso[j][3]--; printf("  casilla del rival, entrega un tesoro y se queda\n"); }
            else{
                pos[j]=pos[j]>10?pos[j]-10:1;
                printf("  casilla del rival, retrocede a %d\n",pos[j]);
            }
        }
        est[j]=generarEstado();
        mostrarMensaje(j);
        if(libre){
            mostrarElemento(pos[j],c);
            k=recogerElemento(est[j],pos[j],c);
            if(k){ bolso[j][k]++; printf("  recoge %s\n",NE[k]); }
        }
    }while(pos[j]!=50);
    r1=calcularRiqueza(bolso[1][1],bolso[1][2],bolso[1][3]);
    r2=calcularRiqueza(bolso[2][1],bolso[2][2],bolso[2][3]);
    for(i=1;i<3;i++)
        printf("\nJ%d: %d armas, %d viveres, %d tesoros, riqueza %.1f",i,bolso[i][1],bolso[i][2],bolso[i][3],i==1?r1:r2);
    if(r1==r2) printf("\nEMPATE\n");
    else printf("\nGANADOR: J%d\n",r1>r2?1:2);
    return 0;
}
