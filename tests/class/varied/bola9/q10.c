#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main(){
 int x[10],y[10],i,b=1,j=1,t=0,p[3]={0},f[3]={0}; char s[50];
 srand(time(NULL));
 for(i=1;i<=9;i++){ x[i]=rand()%70; y[i]=rand()%18+1; }
 while(b<=9&&t<300){
  int dx,dy,r=0,in=0,a=x[b],c=y[b];
  printf("turno jugador %d, bola %d en %d,%d\n",j,b,a,c);
  if(scanf("%49s",s)!=1) return 0;
  if(!strcmp(s,"arriba")){dx=1;dy=-1;} else if(!strcmp(s,"derecha")){dx=1;dy=1;}
  else if(!strcmp(s,"abajo")){dx=-1;dy=1;} else if(!strcmp(s,"izquierda")){dx=-1;dy=-1;} else continue;
  while(!in){
   int k=0;
   if(a+dx<0||a+dx>69){dx=-dx;k=1;}
   if(c+dy<0||c+dy>19){dy=-dy;k=1;}
   if((r+=k)==3) break;
   a+=dx;c+=dy; in=(c==0||c==19)&&a%34<=1;
  }
  printf("@recreo %d %d %d %d %s %d %d %d\n",j,b,x[b],y[b],s,a,c,in);
  x[b]=a;y[b]=c;t++;
  if(in){p[j]++;b++;} else {f[j]++;j=3-j;}
 }
 for(i=1;i<3;i++) printf("jugador %d: %d bolas, %d no, %d fallos\n",i,p[i],9-p[i],f[i]);
 if(p[1]==p[2]) printf("empate\n"); else printf("el ganador es el jugador %d\n",p[1]>p[2]?1:2);
 return 0;
}
