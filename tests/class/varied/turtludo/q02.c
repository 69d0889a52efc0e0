#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int pos[5], des[5]={0,0,28,14,42};
char *col[]={"","ROJO","AZUL","AMARILLO","VERDE"};
void pinta(int n){
  for(int j=1;j<=n;j++){ printf("%-9s",col[j]); for(int k=0;k<=62;k++) putchar(k==pos[j]?'O':'.'); puts("|META"); }
}
int main(){
  int n,j=1,d; char c;
  srand(time(NULL));
  puts("*** TURTLUDO ***\nGana el primero que llegue justo al 62. El jugador 1 (rojo) empieza.");
  do{ printf("Jugadores: "); scanf("%d",&n); }while(n<2||n>4);
  pinta(n);
  for(;;){
    do{ printf("%s, tecla L: ",col[j]); scanf(" %c",&c); }while(c!='l'&&c!='L');
    d=rand()%6+1; pos[j]+=d;
    if(pos[j]>62) pos[j]=124-pos[j];
    for(int k=1;k<=n;k++)
      if(k!=j&&pos[j]<=56&&pos[k]>0&&pos[k]<=56&&(pos[k]+des[k])%56==(pos[j]+des[j])%56){ pos[k]=0; printf("%s pierde todo su avance\n",col[k]); }
    printf("\n@recreo %d %d %d\n",j,d,pos[j]);
    pinta(n);
    if(pos[j]==62) break;
    if(d<6) j=j%n+1;
  }
  printf("+-----------------+\n|  G A N A D O R  |\n+-----------------+\n\n   Numero: %d\n   Color : %s\n",j,col[j]);
  return 0;
}
