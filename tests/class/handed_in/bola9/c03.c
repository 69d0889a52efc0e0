#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
char M[20][71];
int X[10],Y[10],A[9],B[9],na,nb,fa,fb,bola=1;

void limpiar(){
 int i,j;
 for(i=0;i<20;i++){
  for(j=0;j<70;j++){
   M[i][j]=' ';
   if(i==0||i==19||j==0||j==69) M[i][j]='#';
   if((i==0||i==19)&&(j<4||j>65||(j>32&&j<37))) M[i][j]=219;
  }
 }
}
void ver(){
 int i;
 for(i=9;i>=bola;i--) M[Y[i]][X[i]]='0'+i;
 printf("\n");
 for(i=0;i<20;i++) printf("%s\n",M[i]);
}
/* devuelve 1 si cae, deja puntitos por donde pasa */
int lanzar(int t){
 int a=1,b=1,r=0;
 if(t==72) b=-1;
 if(t==75){a=-1;b=-1;}
 if(t==80) a=-1;
 limpiar();
 while(r<3){
  if(M[Y[bola]+b][X[bola]+a]==(char)219) return 1;
  if(M[Y[bola]+b][X[bola]]=='#'){b=-b;r++;printf("rebote %d\n",r);continue;}
  if(M[Y[bola]+b][X[bola]+a]=='#'){
   if(X[bola]+a==0||X[bola]+a==69) a=-a; else b=-b;
   r++;printf("rebote %d\n",r);continue;
  }
  M[Y[bola]][X[bola]]='.';
  X[bola]+=a;Y[bola]+=b;
 }
 return 0;
}
int flecha(){
 int t;
 do{ while(getch()!=224); t=getch(); }while(t!=72&&t!=75&&t!=77&&t!=80);
 return t;
}
int main(){
 int i,t;
 time_t t0=time(NULL);
 srand(t0);
 limpiar();
 for(i=1;i<=9;i++){
  do{X[i]=rand()%68+1;Y[i]=rand()%18+1;}while(M[Y[i]][X[i]]!=' ');
  M[Y[i]][X[i]]='x';
 }
 printf("billar (3 minutos)\n");
 while(1){
  ver();
  printf("JUGADOR A tire la bola %d >> ",bola);
  t=flecha();printf("\n");
  if(time(NULL)-t0>=180){printf("se acabo el tiempo\n");break;}
  if(lanzar(t)){printf("cayo la bola %d\n",bola);A[na++]=bola++;}
  else{printf("nada\n");fa++;}
  if(bola>9)break;
  ver();
  printf("JUGADOR B tire la bola %d >> ",bola);
  t=flecha();printf("\n");
  if(time(NULL)-t0>=180){printf("se acabo el tiempo\n");break;}
  if(lanzar(t)){printf("cayo la bola %d\n",bola);B[nb++]=bola++;}
  else{printf("nada\n");fb++;}
  if(bola>9)break;
 }
 printf("\njugador\tentronadas\tno entronadas\n");
 printf("A\t%d\t\t%d\nB\t%d\t\t%d\n",na,fa,nb,fb);
 if(na>nb)printf("ganador: A\n");
 if(nb>na)printf("ganador: B\n");
 if(na==nb)printf("no hay ganador, empate\n");
 return 0;
}
