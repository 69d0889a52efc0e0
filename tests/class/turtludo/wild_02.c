#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int pos[5];
int salida[5] = {0, 0, 28, 14, 42};
char color[5][10] = {"", "rojo", "azul", "amarillo", "verde"};

int casilla(int j){
    if(pos[j]<1 || pos[j]>56) return -j;
    return (pos[j]-1+salida[j])%56;
}

void tablero(int n){
    int i,k;
    for(i=1;i<=n;i++){
        printf("%-9s",color[i]);
        for(k=0;k<=62;k++) printf("%c", k==pos[i] ? '0'+i : k>56 ? '=' : '.');
        printf("\n");
    }
}

int main(){
    int n,t=1,dado,i,fin=0;
    char c;
    srand(time(NULL));
    do{
        printf("Cuantos juegan? ");
        scanf("%d",&n);
    }while(n<2||n>4);
    while(fin==0){
        tablero(n);
        do{
            printf("Turno de %s (l = lanzar): ",color[t]);
            fflush(stdin);
            scanf(" %c",&c);
        }while(c!='l');
        dado=rand()%6+1;
        pos[t]=pos[t]+dado;
        if(pos[t]>62) pos[t]=124-pos[t];
        printf("Dado: %d\n",dado);
        for(i=1;i<=n;i++)
            if(i!=t && casilla(i)==casilla(t)){
                pos[i]=0;
                printf("Te comiste al %s\n",color[i]);
            }
        printf("@recreo %d %d %d\n",t,dado,pos[t]);
        if(pos[t]==62){
            fin=t;
        }
        if(dado==6){
            printf("Seis!\n");
        }
        t++;
        if(t>n) t=1;
    }
    printf("GANA EL JUGADOR %d, %s\n",fin,color[fin]);
    printf("@recreo winner %d\n",fin);
    system("pause");
    return 0;
}
