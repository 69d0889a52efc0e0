#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <windows.h>
#include <time.h>
#define IR(x,y) printf("\033[%d;%dH",y,x)
typedef struct { int x,y,num; } bola;
bola v[9], j1[9], j2[9];
int p1,p2,k;
int boca(int x,int y){
    return (y<4||y>19)&&(x<6||x>67||(x>34&&x<39));
}
void pintar(){
    int x,y;
    printf("\033[2J");
    for(y=1;y<=22;y++){
        IR(1,y);
        for(x=1;x<=72;x++)
            printf("%c",boca(x,y)?219:(y==1||y==22||x==1||x==72)?'*':' ');
    }
    for(x=8;x>=k;x--){ IR(v[x].x,v[x].y); printf("%d",v[x].num); }
}
int disparo(bola b,int dx,int dy){
    int r=0;
    for(;;){
        if(b.x+dx==1||b.x+dx==72){ dx=-dx; r++; }
        if(b.y+dy==1||b.y+dy==22){ dy=-dy; r++; }
        if(r>=3) return 0;
        IR(b.x,b.y); printf(" ");
        b.x+=dx; b.y+=dy;
        if(boca(b.x,b.y)) return 1;
        IR(b.x,b.y); printf("%d",b.num);
        fflush(stdout); Sleep(40);
    }
}
int main(){
    int i,c,turno=1,ok; time_t fin;
    srand(time(0));
    for(i=0;i<9;i++){ v[i].num=i+1; v[i].x=6+rand()%60; v[i].y=4+rand()%16; }
    printf("POOL 9\n"); system("pause");
    fin=time(0)+180;
    while(k<9&&time(0)<fin){
        pintar();
        IR(1,23); printf("Turno: P%d   Bola: %d   P1 %d - %d P2   Tiempo: %ld\n",turno,k+1,p1,p2,fin-time(0));
        if(getch()!=224) continue;
        c=getch();
        switch(c){
            case 72: ok=disparo(v[k],-1,-1); break;
            case 80: ok=disparo(v[k],1,1); break;
            case 75: ok=disparo(v[k],-1,1); break;
            case 77: ok=disparo(v[k],1,-1); break;
            default: continue;
        }
        if(ok&&turno==1) j1[p1++]=v[k++];
        else if(ok) j2[p2++]=v[k++];
        turno=turno%2+1;
    }
    IR(1,24);
    printf("P1: %d entronadas, %d no entronadas\n",p1,9-p1);
    printf("P2: %d entronadas, %d no entronadas\n",p2,9-p2);
    puts(p1>p2?"Ganador P1":p2>p1?"Ganador P2":"Empate");
    return 0;
}
