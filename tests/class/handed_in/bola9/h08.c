#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

struct bola { int nro; int col; int fil; } lista[9], a1[9], a2[9];
int c1=0, c2=0, toca=1, cual=0;
time_t h0;

int azar(int min, int max){
    srand(time(NULL));
    return min + rand()%(max-min+1);
}
int agujero(int c,int f){
    if(f>1 && f<18) return 0;
    if(c<3 || c>66 || (c>=33 && c<=36)) return 1;
    return 0;
}
void dibujo(){
    int f,c,i;
    printf("\033[H Jugador %d dispara la bola %d   |   %3d seg de 180\n",toca,cual+1,(int)(time(NULL)-h0));
    for(f=-1;f<=20;f++){
        for(c=-1;c<=70;c++){
            for(i=cual;i<9;i++) if(lista[i].col==c && lista[i].fil==f) break;
            if(i<9) printf("%d",lista[i].nro);
            else if(f<0||f==20||c<0||c==70) printf("*");
            else printf("%c",agujero(c,f)?219:32);
        }
        printf("\n");
    }
    printf(" Puntos J1: %d    Puntos J2: %d\n",c1,c2);
}
int main(){
    int i,k,vc,vf,rb;
    printf("JUEGO BOLA NUEVE\nSe dispara con las flechitas del teclado\n");
    system("pause");
    system("cls");
    for(i=0;i<9;i++){
        lista[i].nro=i+1;
        lista[i].col=azar(4,65);
        lista[i].fil=azar(2,17);
    }
    h0=time(NULL);
    do{
        dibujo();
        k=getch();
        if(time(NULL)-h0>=180) break;
        if(k!=224) continue;
        k=getch();
        vc=vf=0;
        if(k==72){vc=1;vf=-1;}
        if(k==75){vc=-1;vf=-1;}
        if(k==80){vc=-1;vf=1;}
        if(k==77){vc=1;vf=1;}
        if(vc==0) continue;
        rb=0;
        while(rb<3){
            struct bola *b=lista+cual;
            if(b->col+vc<0||b->col+vc>69) vc*=-1;
            if(b->fil+vf<0||b->fil+vf>19) vf*=-1;
            b->col+=vc; b->fil+=vf;
            dibujo(); Sleep(30);
            if(agujero(b->col,b->fil)){
                if(toca==1) a1[c1++]=*b; else a2[c2++]=*b;
                cual++;
                break;
            }
            if(b->col==0||b->col==69||b->fil==0||b->fil==19) rb++;
        }
        toca=toca%2+1;
    }while(cual<9 && time(NULL)-h0<180);
    system("cls");
    printf("REPORTE\n");
    printf("Jugador 1\n  Entronadas: %d\n  No entronadas: %d\n",c1,9-c1);
    printf("Jugador 2\n  Entronadas: %d\n  No entronadas: %d\n",c1,9-c1);
    if(c1>c2) printf("Ganador: Jugador 1\n");
    if(c2>c1) printf("Ganador: Jugador 2\n");
    if(c1==c2) printf("Hubo empate\n");
    getch();
    return 0;
}
