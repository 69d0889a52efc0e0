#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <unistd.h>

int bx[10],by[10];
int jug1[9],jug2[9];
int c1=0,c2=0,f1=0,f2=0;
int n=1,turno=1;

void posicion(int i)
{
    srand(time(NULL));
    bx[i]=rand()%60+5;
    by[i]=rand()%14+3;
}

void pintar()
{
    int i,j,k,hay;
    printf("\033[H\033[J");
    printf("                        *** BILLAR ***\n");
    for(i=0;i<20;i++){
        for(j=0;j<70;j++){
            hay=0;
            for(k=9;k>=n;k--){
                if(bx[k]==j && by[k]==i) hay=k;
            }
            if(hay>0) printf("%d",hay);
            else if((i==1||i==18)&&(j==1||j==2||j==34||j==35||j==67||j==68)) printf("%c",219);
            else if(i==0||i==19||j==0||j==69) printf("*");
            else printf(" ");
        }
        printf("\n");
    }
    printf("J1 lleva %d y J2 lleva %d\n",c1,c2);
    printf("le toca al jugador %d (bola %d) presione una flecha\n",turno,n);
    fflush(stdout);
}

int main()
{
    int i,t,dx,dy,r,entro;
    for(i=1;i<=9;i++) posicion(i);
    while(n<=9){
        pintar();
        dx=0;
        dy=0;
        while(dx==0){
            t=getch();
            if(t==224){
                t=getch();
                if(t==72){dx=-1;dy=-1;}
                if(t==77){dx=1;dy=-1;}
                if(t==80){dx=1;dy=1;}
                if(t==75){dx=-1;dy=1;}
            }
        }
        r=0;
        entro=0;
        while(r<3 && entro==0){
            if(bx[n]+dx==0||bx[n]+dx==69){
                dx=dx*-1;
                r++;
            }
            else if(by[n]+dy==0||by[n]+dy==19){
                dy=dy*-1;
                r++;
            }
            else{
                bx[n]=bx[n]+dx;
                by[n]=by[n]+dy;
                if(by[n]==1||by[n]==18){
                    if(bx[n]==1||bx[n]==2) entro=1;
                    if(bx[n]==34||bx[n]==35) entro=1;
                    if(bx[n]==67||bx[n]==68) entro=1;
                }
                pintar();
                usleep(50000);
            }
        }
        if(turno==1){
            if(entro==1){ jug1[c1]=n; c1++; n++; }
            else f1++;
            turno=2;
        }
        else{
            if(entro==1){ jug2[c2]=n; c2++; n++; }
            else f2++;
            turno=1;
        }
    }
    printf("\033[H\033[J");
    printf("se acabo el juego\n");
    printf("jugador 1 metio %d y fallo %d\n",c1,f1);
    printf("jugador 2 metio %d y fallo %d\n",c2,f2);
    if(c1>c2) printf("gano el jugador 1\n");
    else printf("gano el jugador 2\n");
    getch();
    return 0;
}
