#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <windows.h>
#include <time.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQUIERDA 75
#define DERECHA 77
int bx[10],by[10],mias[3][9],cant[3],fallos[3];

void gotoxy(int x,int y){
    COORD c={x,y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),c);
}
int tronera(int x,int y){ return (y==0||y==19)&&(x<2||x>67||x==34||x==35); }
void mesa(int b){
    int x,y;
    system("cls");
    for(y=-1;y<=20;y++){
        for(x=-1;x<=70;x++) putchar(y<0||y>19?'-':x<0||x>69?'|':tronera(x,y)?219:' ');
        putchar('\n');
    }
    for(x=9;x>=b;x--){ gotoxy(bx[x]+1,by[x]+1); printf("%d",x); }
    gotoxy(0,22);
}
int main(){
    int i,k,b=1,j=1,tiros=0,ms=0,espera,tecla,dx,dy,x,y,reb,dentro;
    int flechas[4]={ARRIBA,DERECHA,ABAJO,IZQUIERDA};
    char *nombre;
    srand(time(NULL));
    for(i=1;i<=9;i++){
        bx[i]=1+rand()%68; by[i]=1+rand()%18;
        for(k=1;k<i;k++) if(bx[k]==bx[i]&&by[k]==by[i]){ i--; break; }
    }
    while(b<=9&&tiros<300){
        mesa(b);
        printf("Jugador %d, bola %d. Flechas: arriba=NE derecha=SE abajo=SO izquierda=NO\n",j,b);
        tecla=0;
        for(espera=0;tecla==0&&ms<180000;){
            if(kbhit()){
                k=getch();
                if(k==224||k==0){ k=getch(); for(i=0;i<4;i++) if(k==flechas[i]) tecla=k; }
            }else{
                if(espera%1000==0) printf("\rTe quedan %2d s",20-espera/1000);
                Sleep(50); espera+=50; ms+=50;
                if(espera>20000) tecla=flechas[rand()%4];
            }
        }
        if(tecla==0) break;
        switch(tecla){
            case ARRIBA: dx=1; dy=-1; nombre="arriba"; break;
            case DERECHA: dx=1; dy=1; nombre="derecha"; break;
            case ABAJO: dx=-1; dy=1; nombre="abajo"; break;
            default: dx=-1; dy=-1; nombre="izquierda";
        }
        x=bx[b]; y=by[b]; reb=0; dentro=0;
        while(!dentro){
            int cx=x+dx<0||x+dx>69, cy=y+dy<0||y+dy>19;
            if(cx||cy){ if(++reb==3) break; if(cx) dx=-dx; if(cy) dy=-dy; }
            gotoxy(x+1,y+1); printf(" ");
            x+=dx; y+=dy;
            gotoxy(x+1,y+1); printf("%d",b);
            Sleep(15);
            dentro=tronera(x,y);
        }
        gotoxy(0,24);
        printf("\n@recreo %d %d %d %d %s %d %d %d\n",j,b,bx[b],by[b],nombre,x,y,dentro);
        bx[b]=x; by[b]=y;
        if(dentro) mias[j][cant[j]++]=b++; else fallos[j]++;
        j=3-j; tiros++;
    }
    for(j=1;j<=2;j++){
        printf("\nJugador %d:",j);
        for(i=0;i<cant[j];i++) printf(" (%d)",mias[j][i]);
        printf(" entronadas %d, no entronadas %d, fallos %d\n",cant[j],9-cant[j],fallos[j]);
    }
    if(cant[1]==cant[2]) printf("Empate\n@recreo draw\n");
    else{ j=cant[1]>cant[2]?1:2; printf("Gana el jugador %d\n@recreo winner %d\n",j,j); }
    system("pause>nul");
    return 0;
}
