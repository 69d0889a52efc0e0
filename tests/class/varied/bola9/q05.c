#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
struct{ int x,y,quien; } B[9];
const char*D[4]={"izquierda","arriba","abajo","derecha"};
int tronera(int x,int y){ if(y!=0&&y!=19) return 0; return x==0||x==1||x==34||x==35||x==68||x==69; }
int bolaEn(int x,int y){ for(int i=0;i<9;i++) if(!B[i].quien&&B[i].x==x&&B[i].y==y) return i+1; return 0; }
int pedir(){ char s[64]; for(;;){ printf("Direccion? "); if(scanf("%63s",s)!=1) exit(0); for(int i=0;i<4;i++) if(!strcmp(s,D[i])) return i; } }
int main(){
    int i,x,y,b=0,n=0,pts[2]={0},mal[2]={0}; double tiempo=0;
    srand(time(0));
    for(i=0;i<9;i++){ do{ x=rand()%68+1; y=rand()%18+1; }while(bolaEn(x,y)); B[i].x=x; B[i].y=y; }
    while(b<9&&n<300&&tiempo<180){
        for(y=0;y<20;y++,puts("|")) for(x=0;x<70;x++) if(tronera(x,y)) printf("█"); else putchar(" 123456789"[bolaEn(x,y)]);
        time_t t=time(0); int j=n++%2,d=pedir(),reb=0; double e=difftime(time(0),t);
        tiempo+=e; if(e>20) d=rand()%4;
        int vx=d%2?1:-1,vy=d/2?1:-1; x=B[b].x; y=B[b].y;
        do{
            int choca=0;
            if(x+vx==-1||x+vx==70){ vx=-vx; choca=1; }
            if(y+vy==-1||y+vy==20){ vy=-vy; choca=1; }
            reb+=choca;
            if(reb<3){ x+=vx; y+=vy; }
        }while(reb<3&&!tronera(x,y));
        printf("\n@recreo %d %d %d %d %s %d %d %d\n",j+1,b+1,B[b].x,B[b].y,D[d],x,y,tronera(x,y));
        B[b].x=x; B[b].y=y;
        if(tronera(x,y)){ B[b++].quien=j+1; pts[j]++; } else mal[j]++;
    }
    for(x=0;x<2;x++){ printf("J%d [",x+1); for(i=0;i<9;i++) if(B[i].quien==x+1) printf(" %d",i+1); printf(" ] %d dentro, %d no, %d fallos\n",pts[x],9-pts[x],mal[x]); }
    if(pts[0]==pts[1]) puts("Empate\n@recreo empate"); else printf("Gana J%d\n@recreo ganador %d\n",1+(pts[1]>pts[0]),1+(pts[1]>pts[0]));
}
