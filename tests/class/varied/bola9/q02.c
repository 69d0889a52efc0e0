#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
int X[10],Y[10],de[10],fallo[3],tot[3];
int hoyo(int x,int y){ return (y==0||y==19)&&x%34<2; }
void mesa(int b){ for(int y=0;y<20;y++){ for(int x=0;x<70;x++){ char c=hoyo(x,y)?'#':'.'; for(int i=9;i>=b;i--) if(X[i]==x&&Y[i]==y) c='0'+i; putchar(c); } putchar('\n'); } }
int main(){
  char*nom[]={"arriba","derecha","abajo","izquierda"}; int b=1,j=1,seg=0;
  srand(time(NULL));
  for(int i=1;i<10;i++){ X[i]=1+rand()%68; Y[i]=1+rand()%18; for(int k=1;k<i;k++) if(X[k]==X[i]&&Y[k]==Y[i]){ i--; break; } }
  for(int n=0;n<300&&b<10&&seg<180;n++,j=3-j){
    mesa(b); printf("Jugador %d: use las flechas\n",j);
    int d=-1; time_t t=time(0);
    while(d<0) switch(getch()){ case 72:d=0;break; case 77:d=1;break; case 80:d=2;break; case 75:d=3; }
    t=time(0)-t; seg+=t; if(t>20) d=rand()%4;
    int x=X[b],y=Y[b],dx=d<2?1:-1,dy=d==1||d==2?1:-1,r=0;
    while(!hoyo(x,y)){
      int a=x+dx<0||x+dx>69,c=y+dy<0||y+dy>19;
      if((a||c)&&++r==3) break;
      if(a) dx=-dx;
      if(c) dy=-dy;
      x+=dx; y+=dy;
    }
    printf("@recreo %d %d %d %d %s %d %d %d\n",j,b,X[b],Y[b],nom[d],x,y,hoyo(x,y));
    X[b]=x; Y[b]=y;
    if(hoyo(x,y)){ de[b++]=j; tot[j]++; } else fallo[j]++;
  }
  for(j=1;j<3;j++){
    printf("--- JUGADOR %d ---\nBolas:",j); for(b=1;b<10;b++) if(de[b]==j) printf(" %d",b);
    printf("\nEntronadas %d, sin entronar %d, fallos %d\n",tot[j],9-tot[j],fallo[j]);
  }
  if(tot[1]==tot[2]) puts("=== EMPATE ==="); else printf("=== GANADOR ===\n>>> %d <<<\n",tot[1]>tot[2]?1:2);
}
