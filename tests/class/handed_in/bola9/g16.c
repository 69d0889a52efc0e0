#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int mesa[20][70]; // 0 libre, 1-9 bolas, 10 banda, 11 tronera
struct ficha { int numero; } caja1[9], caja2[9];
int p1, p2, e1, e2;

void ver(int f, int c, int n){
    system("cls");
    for(int i=0;i<20;i++){
        for(int j=0;j<70;j++){
            if(i==f && j==c) printf("%d",n);
            else if(mesa[i][j]==11) printf("%c",219);
            else if(mesa[i][j]==10) printf("+");
            else if(mesa[i][j]==0) printf(" ");
            else printf("%d",mesa[i][j]);
        }
        printf("\n");
    }
    fflush(stdout);
}

int main(){
    int i,j,n,f,c,k,turno;
    char otra;
    srand(time(NULL));
inicio:
    p1=p2=e1=e2=0;
    for(i=0;i<20;i++) for(j=0;j<70;j++){
        mesa[i][j]=(i==0||i==19||j==0||j==69)?10:0;
        if((i==0||i==19)&&(j<4||j>65||(j>32&&j<37))) mesa[i][j]=11;
    }
    for(n=1;n<=9;){
        f=1+rand()%18; c=1+rand()%68;
        if(!mesa[f][c]) mesa[f][c]=n++;
    }
    time_t t0=time(NULL);
    turno=1;
    for(n=1;n<=9;n++){
        for(i=0;i<20;i++) for(j=0;j<70;j++) if(mesa[i][j]==n){ f=i; c=j; }
        mesa[f][c]=0;
        int metida=0;
        while(!metida){
            ver(f,c,n);
            printf("Participante %d, es tu turno. Bola en juego: %d\n",turno,n);
            printf("Llevan %d a %d y quedan %d segundos. Presiona una flecha\n",p1,p2,180-(int)(time(NULL)-t0));
            do{
                if(time(NULL)-t0>=180){ printf("\nSE ACABO EL TIEMPO\n"); goto reporte; }
                if(kbhit()) k=getch(); else { k=0; Sleep(60); }
            }while(k!=72&&k!=75&&k!=77&&k!=80);
            int df=(k==72||k==75)?-1:1, dc=(k==72||k==77)?1:-1, r=0;
            while(r<3){
                if(mesa[f+df][c+dc]==11){ metida=1; break; }
                if(mesa[f+df][c+dc]==10){
                    if(f+df==0||f+df==19) df=-df;
                    if(c+dc==0||c+dc==69) dc=-dc;
                    r++;
                    continue;
                }
                f+=df; c+=dc;
                ver(f,c,n);
                Sleep(20);
            }
            if(turno==1){
                if(metida) caja1[p1++].numero=n; else e1++;
                turno=2;
            }else{
                if(metida) caja2[p2++].numero=n; else e2++;
                turno=1;
            }
        }
    }
reporte:
    printf("\nParticipante 1 -> %d adentro, %d no entronadas. Sus bolas:",p1,e1);
    for(i=0;i<p1;i++) printf(" (%d)",caja1[i].numero);
    printf("\nParticipante 2 -> %d adentro, %d no entronadas. Sus bolas:",p2,e2);
    for(i=0;i<p2;i++) printf(" (%d)",caja2[i].numero);
    if(p1==p2) printf("\nResultado: empate\n");
    else printf("\nResultado: gana el participante %d\n",p1>p2?1:2);
    printf("Revancha? s/n ");
    if(scanf(" %c",&otra)==1 && (otra=='s'||otra=='S')) goto inicio;
    return 0;
}
