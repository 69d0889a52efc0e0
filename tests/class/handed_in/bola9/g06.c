#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQ 75
#define DER 77

struct bola { char cara; int x, y; } B[9], cesta[2][9];
int cuantas[2], erradas[2], sig;

void gotoxy(int x, int y){
 COORD p={x,y};
 SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),p);
}
int hoyo(int x,int y){
 return (y==2||y==21) && (x<=5||x>=68||(x>=35&&x<=38));
}
void bolas(){
 for(int i=8;i>=sig;i--){ gotoxy(B[i].x,B[i].y); putchar(B[i].cara); }
 fflush(stdout);
}
void mesa(){
 system("cls");
 for(int y=1;y<=22;y++){
  gotoxy(1,y);
  for(int x=1;x<=72;x++){
   if(y==1||y==22) putchar(196);
   else if(x==1||x==72) putchar(179);
   else putchar(hoyo(x,y)?219:32);
  }
 }
 bolas();
}
int main(){
 int j=0,dx,dy,reb;
 srand(time(0));
 for(int i=0;i<9;i++){
  B[i].cara='1'+i; B[i].x=4+rand()%66; B[i].y=4+rand()%16;
  for(int k=0;k<i;k++) if(B[k].x==B[i].x&&B[k].y==B[i].y){ i--; break; }
 }
 printf("=== POOL 9 ===\n\nFlecha ARRIBA: sube hacia la derecha\nFlecha ABAJO: baja hacia la izquierda\n");
 printf("Flecha IZQUIERDA: sube hacia la izquierda\nFlecha DERECHA: baja hacia la derecha\n\n");
 system("pause");
 time_t t=time(0);
 while(sig<9){
  mesa();
  gotoxy(1,0); printf("JUGADOR %d  BOLA %c   marcador %d:%d   faltan %d seg",j+1,B[sig].cara,cuantas[0],cuantas[1],(int)(180-(time(0)-t)));
  fflush(stdout);
  dx=dy=0;
  while(dx==0){
   switch(getch()){
    case IZQ: dx=-1; dy=-1; break;
    case DER: dx=1; dy=1; break;
    case ARRIBA: dx=1; dy=-1;
    case ABAJO: dx=-1; dy=1; break;
   }
  }
  if(time(0)-t>=180) break;
  struct bola *p=&B[sig];
  for(reb=0;reb<3&&!hoyo(p->x,p->y);){
   int toco=0;
   gotoxy(p->x,p->y); putchar(' ');
   if(p->x+dx<2||p->x+dx>71){ dx=-dx; toco=1; }
   if(p->y+dy<2||p->y+dy>21){ dy=-dy; toco=1; }
   reb+=toco;
   p->x+=dx; p->y+=dy;
   bolas();
   Sleep(30);
  }
  if(hoyo(p->x,p->y)){ cesta[j][cuantas[j]++]=*p; sig++; }
  else erradas[j]++;
  j=!j;
 }
 system("cls");
 puts(sig==9?"No quedan bolas":"Tiempo cumplido");
 for(j=0;j<2;j++) printf("Jugador %d: %d entronadas / %d no entronadas\n",j+1,cuantas[j],erradas[j]);
 if(cuantas[0]>cuantas[1]) puts("Gano el jugador 1");
 else if(cuantas[0]<cuantas[1]) puts("Gano el jugador 2");
 else puts("Nadie gana, empataron");
 return 0;
}
