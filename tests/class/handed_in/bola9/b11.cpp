#include <stdio.h>
#include <conio.h>
#include <windows.h>
#include <time.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQ 75
#define DER 77
int bx[10],by[10],dueno[2][9],tot[2],n=1;
void poner(int x,int y,int c){
    COORD p={(short)x,(short)y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),p);
    printf("%c",c);
}
bool cae(int x,int y){
    return (y<=2||y>=19)&&(x<=4||x>=67||(x>=33&&x<=38));
}
void todo(){
    for(int y=0;y<22;y++)
        for(int x=0;x<72;x++){
            if(cae(x,y)) poner(x,y,219);
            else if(y==0||y==21) poner(x,y,196);
            else if(x==0||x==71) poner(x,y,179);
        }
    for(int i=9;i>=n;i--) poner(bx[i],by[i],'0'+i);
}
int main(){
    srand(time(0));
    for(int i=1;i<=9;i++){
        bx[i]=5+rand()%62;
        by[i]=3+rand()%16;
    }
    int jug=0;
    time_t a=time(0);
    while(n<=9&&time(0)-a<180){
        system("cls");
        todo();
        poner(0,22,'>');
        printf(" Jugador %d dispara bola %d | puntos %d a %d | %ld/180 s",jug+1,n,tot[0],tot[1],time(0)-a);
        int t=getch(),vx=0,vy=0,reb=0;
        if(t==224) t=getch();
        if(t==ARRIBA) vy=-1;
        else if(t==ABAJO) vy=1;
        else if(t==IZQ) vx=-1;
        else if(t==DER) vx=1;
        else continue;
        while(reb<3){
            if(bx[n]+vx<1||bx[n]+vx>70||by[n]+vy<1||by[n]+vy>20){
                vx=-vx; vy=-vy; reb++;
                continue;
            }
            poner(bx[n],by[n],' ');
            bx[n]+=vx; by[n]+=vy;
            if(cae(bx[n],by[n])){ dueno[jug][tot[jug]++]=n++; break; }
            poner(bx[n],by[n],'0'+n);
            Sleep(15);
        }
        jug=1-jug;
    }
    system("cls");
    for(int i=0;i<2;i++) printf("Jugador %d: entronadas %d, no entronadas %d\n",i+1,tot[i],9-tot[i]);
    if(tot[0]==tot[1]) printf("Empate\n");
    else printf("Gana el jugador %d\n",tot[0]>tot[1]?1:2);
    getch();
}
