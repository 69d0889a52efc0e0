#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <unistd.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQUIERDA 75
#define DERECHA 77

int px[10],py[10],bola,rojo[9],azul[9],nr,na,turno,x,y,dx,dy,reb,adentro;

void ir(int a,int b){ printf("\033[%d;%dH",b,a); }

void todo(){
    int i;
    printf("\033[2J");
    ir(32,1); printf("P O O L");
    for(i=5;i<=74;i++){ ir(i,2); printf("="); ir(i,21); printf("="); }
    for(i=3;i<=20;i++){ ir(5,i); printf("H"); ir(74,i); printf("H"); }
    ir(6,3); printf("██"); ir(39,3); printf("██"); ir(72,3); printf("██");
    ir(6,20); printf("██"); ir(39,20); printf("██"); ir(72,20); printf("██");
    for(i=9;i>=bola;i--){ ir(px[i],py[i]); printf("%d",i); }
    ir(5,22); printf("\033[31mROJO %d\033[0m   \033[34mAZUL %d\033[0m",nr,na);
    ir(5,23);
    if(turno==0) printf("Dispara ROJO");
    else printf("Dispara AZUL");
    fflush(stdout);
}

void paso(){
    if(x+dx==5||x+dx==74){ dx=-dx; reb++; }
    if(y+dy==2||y+dy==21){ dy=-dy; reb++; }
    ir(x,y); printf(" ");
    x=x+dx; y=y+dy;
    px[bola]=x; py[bola]=y;
    for(int i=9;i>=bola;i--){ ir(px[i],py[i]); printf("%d",i); }
    fflush(stdout);
    usleep(30000);
    if(y==3&&(x==6||x==7||x==39||x==40||x==72||x==73)) adentro=1;
    if(y==20&&(x==6||x==7||x==39||x==40||x==72||x==73)) adentro=1;
}

int main(){
    int op,t,i,j;
    srand(time(NULL));
menu:
    printf("\033[2J\033[H1) Jugar\n2) Instrucciones\n3) Salir\n");
    fflush(stdout);
    op=getch();
    if(op=='3') return 0;
    if(op=='2'){
        printf("\nCada flecha manda la bola por una diagonal. Gana quien meta mas.\n");
        getch();
    }
    if(op!='1') goto menu;
    bola=1; nr=0; na=0; turno=0;
    for(i=1;i<=9;i++){
otra:
        px[i]=8+rand()%64;
        py[i]=5+rand()%14;
        for(j=1;j<i;j++) if(px[j]==px[i]&&py[j]==py[i]) goto otra;
    }
    while(bola<10){
        todo();
        t=getch();
        if(t!=224&&t!=0) continue;
        t=getch();
        x=px[bola]; y=py[bola];
        if(t==ARRIBA){
            dx=1; dy=-1; reb=0; adentro=0;
            while(reb<3&&adentro==0) paso();
            if(adentro==1&&turno==0){ rojo[nr]=bola; nr++; bola++; }
            if(adentro==1&&turno==1){ azul[na]=bola; na++; bola++; }
            turno=1-turno;
        }
        if(t==ABAJO){
            dx=-1; dy=1; reb=0; adentro=0;
            while(reb<3&&adentro==0) paso();
            if(adentro==1&&turno==0){ rojo[nr]=bola; nr++; bola++; }
            if(adentro==1&&turno==1){ azul[na]=bola; na++; bola++; }
            turno=1-turno;
        }
        if(t==IZQUIERDA){
            dx=-1; dy=-1; reb=0; adentro=0;
            while(reb<3&&adentro==0) paso();
            if(adentro==1&&turno==0){ rojo[nr]=bola; nr++; bola++; }
            if(adentro==1&&turno==1){ azul[na]=bola; na++; bola++; }
            turno=1-turno;
        }
        if(t==DERECHA){
            dx=1; dy=1; reb=0; adentro=0;
            while(reb<3&&adentro==0) paso();
            if(adentro==1&&turno==0){ rojo[nr]=bola; nr++; bola++; }
            if(adentro==1&&turno==1){ azul[na]=bola; na++; bola++; }
            turno=1-turno;
        }
    }
    printf("\033[2J\033[H");
    printf("ROJO: %d adentro y %d no. Sus bolas:",nr,9-nr);
    for(i=0;i<nr;i++) printf(" %d",rojo[i]);
    printf("\nAZUL: %d adentro y %d no. Sus bolas:",na,9-na);
    for(i=0;i<na;i++) printf(" %d",azul[i]);
    if(nr>na) printf("\n\nGANO EL ROJO\n");
    else printf("\n\nGANO EL AZUL\n");
    printf("Pulse una tecla para volver al menu");
    fflush(stdout);
    getch();
    goto menu;
}
