#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int p[4],o[4]={0,28,14,42},n;
int mover(int j){
  char c; int d,k;
  do{
    printf("Jugador %d escriba l: ",j+1); scanf(" %c",&c);
    d=rand()%6+1; p[j]+=d;
    if(p[j]>62) p[j]=62;
    for(k=0;k<n;k++) if(k!=j&&p[k]&&p[k]<57&&p[j]<57&&(p[k]+o[k])%56==(p[j]+o[j])%56) p[k]=0;
    printf("\n@recreo %d %d %d\n",j+1,d,p[j]);
    printf("R:%d A:%d Am:%d V:%d\n",p[0],p[1],p[2],p[3]);
  }while(d==6&&p[j]!=62);
  return p[j]==62;
}
int main(){
  srand(time(NULL));
  do{ printf("Cuantos son? "); scanf("%d",&n); }while(n<1||n>4);
  while(1){
    if(mover(0)){ puts("Vencedor: 1 rojo"); break; }
    if(n>1&&mover(1)){ puts("Vencedor: 2 azul"); break; }
    if(n>2&&mover(2)){ puts("Vencedor: 3 amarillo"); break; }
    if(n>3&&mover(3)){ puts("Vencedor: 4 verde"); break; }
  }
  return 0;
}
