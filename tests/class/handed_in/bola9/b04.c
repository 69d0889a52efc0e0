#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
char M[20][70];
int fi[10],co[10],A[9],B[9],na,nb,bola=1,fallaA,fallaB;
void ver(){
    int i,j,k; char c;
    system("cls");
    for(i=0;i<20;i++){
        for(j=0;j<70;j++){
            c=M[i][j];
            for(k=9;k>=bola;k--) if(fi[k]==i&&co[k]==j) c=48+k;
            putchar(c);
        }
        putchar('\n');
    }
}
int tirar(int t){
    int df=-1,dc=-1,r=0;
    if(t==72) dc=1;
    if(t==80) df=1;
    if(t==77){df=1;dc=1;}
    while(r<3){
        if(M[fi[bola]+df][co[bola]+dc]==(char)219) return 1;
        if(M[fi[bola]+df][co[bola]+dc]=='-'){df=-df;r++;}
        else if(M[fi[bola]+df][co[bola]+dc]=='|'){dc=-dc;r++;}
        else{ fi[bola]+=df; co[bola]+=dc; ver(); Sleep(25); }
    }
    return 0;
}
int main(){
    int i,j,op,t,n=0; time_t t1;
    srand(time(NULL));
    do{
        printf("MENU\n1. Jugar\n2. Ayuda\n3. Salir\nOpcion: ");
        if(scanf("%d",&op)!=1||op==3) return 0;
        if(op==2) printf("Cada flecha manda la bola por una diagonal. Tienen 3 min.\n");
    }while(op!=1);
    for(i=0;i<20;i++) for(j=0;j<70;j++){
        M[i][j]=' ';
        if(j==0||j==69) M[i][j]='|';
        if(i==0||i==19) M[i][j]='-';
        if(M[i][j]!=' '&&(i<3||i>16)&&(j<4||j>65||(j>32&&j<37))) M[i][j]=219;
    }
    for(i=1;i<10;i++){
        fi[i]=1+rand()%18; co[i]=1+rand()%68;
        for(j=1;j<i;j++) if(fi[i]==fi[j]&&co[i]==co[j]){i--;break;}
    }
    t1=time(NULL);
    while(bola<10){
        ver();
        printf("A:%d  B:%d  reloj:%ld\nTURNO JUGADOR %c, bola %d\n",na,nb,time(NULL)-t1,n%2?'B':'A',bola);
        do t=getch(); while(t!=72&&t!=80&&t!=75&&t!=77);
        if(time(NULL)-t1>180) break;
        if(n%2==0){
            if(tirar(t)) A[na++]=bola++; else fallaA++;
        }else{
            if(tirar(t)) B[nb++]=bola++; else fallaB++;
        }
        n++;
    }
    printf("\nJUGADOR  ENTRONADAS  NO ENTRONADAS\n");
    printf("   A     %6d %12d\n   B     %6d %12d\n",na,fallaA,nb,fallaB);
    if(na>nb) printf("Gano el jugador A\n");
    if(nb>na) printf("Gano el jugador B\n");
    if(na==nb) printf("Empate\n");
    getch();
    return 0;
}
