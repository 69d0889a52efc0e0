#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>

int X[9],Y[9];
int j1[9],j2[9],p1,p2;
int b,jug=1;

void mostrar()
{
 int f,c,k,hay;
 printf("\033[H\033[J");
 for(f=0;f<20;f++){
  for(c=0;c<70;c++){
   hay=0;
   for(k=8;k>=b;k--) if(X[k]==c&&Y[k]==f) hay=k+1;
   if(hay>0) printf("%d",hay);
   else if((f==1||f==18)&&(c==1||c==2||c==34||c==35||c==67||c==68)) printf("█");
   else if(f==0||f==19||c==0||c==69) printf("#");
   else printf(" ");
  }
  printf("\n");
 }
 printf("Puntos J1=%d  J2=%d\n",p1,p2);
 printf("Le toca al JUGADOR %d (bola %d)\n",jug,b+1);
 fflush(stdout);
}

int main()
{
 int i,k,rep,tecla,vx,vy,r,cayo;
 srand(time(0));
 for(i=0;i<9;i++){
  do{
   rep=0;
   X[i]=3+rand()%64;
   Y[i]=2+rand()%16;
   for(k=0;k<i;k++) if(X[k]==X[i]&&Y[k]==Y[i]) rep=1;
  }while(rep==1);
 }
 printf("JUEGO DE BILLAR\nSe juega con las flechitas\nPresione una tecla para empezar...\n");
 getch();
 while(b<9){
  mostrar();
  tecla=getch();
  if(tecla!=224) continue;
  tecla=getch();
  if(tecla==72){vx=-1;vy=-1;}
  else if(tecla==80){vx=1;vy=1;}
  else if(tecla==75){vx=-1;vy=1;}
  else if(tecla==77){vx=1;vy=-1;}
  else continue;
  r=0;
  cayo=0;
  while(1){
   if(X[b]+vx<1||X[b]+vx>68){vx=vx*-1;r++;}
   if(Y[b]+vy<1||Y[b]+vy>18){vy=vy*-1;r++;}
   if(r>=3) break;
   X[b]=X[b]+vx;
   Y[b]=Y[b]+vy;
   mostrar();
   usleep(35000);
   if(Y[b]==1||Y[b]==18){
    if(X[b]==1||X[b]==2) cayo=1;
    if(X[b]==34||X[b]==35) cayo=1;
    if(X[b]==67||X[b]==68) cayo=1;
   }
   if(cayo==1) break;
  }
  if(cayo==1){
   if(jug==1){j1[p1]=b+1;p1++;}
   else{j2[p2]=b+1;p2++;}
   b++;
  }
  else{
   //cambio de jugador
   if(jug==1) jug=2;
   else jug=1;
  }
 }
 printf("\033[H\033[J");
 printf("RESULTADOS\n");
 printf("Jugador 1: metio %d, no metio %d\n",p1,9-p1);
 printf("Jugador 2: metio %d, no metio %d\n",p2,9-p2);
 if(p1>p2) printf("GANA EL JUGADOR 1\n");
 if(p2>p1) printf("GANA EL JUGADOR 2\n");
 return 0;
}
