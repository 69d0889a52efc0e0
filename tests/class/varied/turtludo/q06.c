#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
int main(void){
    int paso[4]={0},base[4]={0,28,14,42},duenio[56],n=0,t=0,i,dado,c;
    const char *color[4]={"rojo","azul","amarillo","verde"};
    srand((unsigned)time(0));
    for(i=0;i<56;i++) duenio[i]=-1;
    while(n!=2&&n!=3&&n!=4){ printf("Numero de participantes?\n"); scanf("%d",&n); }
    while(1){
        for(i=0;i<56;i++) putchar(duenio[i]<0?'-':"RAMV"[duenio[i]]);
        printf("\nTurno %s. Presione L\n",color[t]);
        do c=getch(); while(c!='l'&&c!='L');
        dado=1+rand()%6;
        if(paso[t]>0&&paso[t]<57) duenio[(paso[t]-1+base[t])%56]=-1;
        paso[t]+=dado;
        if(paso[t]>62) paso[t]=62-(paso[t]-62);
        if(paso[t]<57){
            c=(paso[t]-1+base[t])%56;
            if(duenio[c]>=0) paso[duenio[c]]=0;
            duenio[c]=t;
        }
        printf("@recreo %d %d %d\n",t+1,dado,paso[t]);
        if(paso[t]==62){ printf("Fin. El %s (J%d) llego primero a la meta y es el campeon!\n",color[t],t+1); return 0; }
        if(dado!=6&&++t==n) t=0;
    }
}
