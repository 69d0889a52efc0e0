#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int bx[10], by[10];
int jug1[9], jug2[9];
int c1=0, c2=0, f1=0, f2=0;

void gotoxy(int x,int y){
 HANDLE hcon;
 COORD dwPos;
 hcon = GetStdHandle(STD_OUTPUT_HANDLE);
 dwPos.X = x;
 dwPos.Y = y;
 SetConsoleCursorPosition(hcon,dwPos);
}

int main()
{
 int i,j,tecla,bola=1,turno=1,dx,dy,reb,entro,repetido;
 time_t t0;
 srand(time(NULL));
 printf("=========================\n");
 printf("      JUEGO BOLA 9\n");
 printf("=========================\n");
 printf("ARRIBA    = sube a la derecha\n");
 printf("ABAJO     = baja a la izquierda\n");
 printf("IZQUIERDA = sube a la izquierda\n");
 printf("DERECHA   = baja a la derecha\n");
 printf("Presione una tecla para empezar...");
 getch();
 system("cls");
 for(i=1;i<=9;i++){
  do{
   repetido=0;
   bx[i]=rand()%64+5;
   by[i]=rand()%16+3;
   for(j=1;j<i;j++){
    if(bx[i]==bx[j] && by[i]==by[j]) repetido=1;
   }
  }while(repetido==1);
 }
 t0=time(NULL);
 while(bola<=9){
  //la mesa
  for(i=2;i<=71;i++){ gotoxy(i,1); printf("%c",205); }
  for(i=2;i<=71;i++){ gotoxy(i,20); printf("%c",205); }
  for(i=1;i<=20;i++){ gotoxy(2,i); printf("%c",186); }
  for(i=1;i<=20;i++){ gotoxy(71,i); printf("%c",186); }
  //las troneras
  gotoxy(2,1); printf("%c%c%c",219,219,219);
  gotoxy(35,1); printf("%c%c%c",219,219,219);
  gotoxy(69,1); printf("%c%c%c",219,219,219);
  gotoxy(2,20); printf("%c%c%c",219,219,219);
  gotoxy(35,20); printf("%c%c%c",219,219,219);
  gotoxy(69,20); printf("%c%c%c",219,219,219);
  //las bolas
  for(i=9;i>=bola;i--){ gotoxy(bx[i],by[i]); printf("%d",i); }
  gotoxy(2,22);
  if(turno==1) printf("TURNO DEL JUGADOR 1 - BOLA %d",bola);
  if(turno==2) printf("TURNO DEL JUGADOR 2 - BOLA %d",bola);
  gotoxy(2,23);
  printf("Puntos J1: %d     Puntos J2: %d",c1,c2);
  tecla=getch();
  if(time(NULL)-t0>=180) break;
  if(tecla!=224 && tecla!=0) continue;
  tecla=getch();
  if(tecla==72){
   dx=1;
   dy=-1;
  }else if(tecla==80){
   dx=-1;
   dy=1;
  }else if(tecla==75){
   dx=-1;
   dy=-1;
  }else if(tecla==77){
   dx=1;
   dy=1;
  }else continue;
  reb=0;
  entro=0;
  while(reb<3 && entro==0){
   int nx=bx[bola]+dx, ny=by[bola]+dy;
   if(ny==1 && nx>=2 && nx<=4) entro=1;
   else if(ny==1 && nx>=35 && nx<=37) entro=1;
   else if(ny==1 && nx>=69 && nx<=71) entro=1;
   else if(ny==20 && nx>=2 && nx<=4) entro=1;
   else if(ny==20 && nx>=35 && nx<=37) entro=1;
   else if(ny==20 && nx>=69 && nx<=71) entro=1;
   else if(ny==1){ dy=1; reb++; }
   else if(ny==20){ dy=-1; reb++; }
   else if(nx==2){ dx=1; reb++; }
   else if(nx==71){ dx=-1; reb++; }
   else{
    gotoxy(bx[bola],by[bola]); printf(" ");
    bx[bola]=nx;
    by[bola]=ny;
    for(i=9;i>=bola;i--){ gotoxy(bx[i],by[i]); printf("%d",i); }
    Sleep(40);
   }
  }
  if(entro==1){ gotoxy(bx[bola],by[bola]); printf(" "); }
  if(turno==1){
   if(entro==1){
    jug1[c1]=bola;
    c1++;
    bola++;
   }else{
    f1++;
   }
   turno=2;
  }else{
   if(entro==1){
    jug2[c2]=bola;
    c2++;
    bola++;
   }else{
    f2++;
   }
   turno=1;
  }
 }
 system("cls");
 printf("JUGADOR 1\n");
 printf("  Bolas entronadas: %d\n",c1);
 printf("  Bolas no entronadas: %d\n",f1);
 printf("JUGADOR 2\n");
 printf("  Bolas entronadas: %d\n",c2);
 printf("  Bolas no entronadas: %d\n",f2);
 if(c1>c2) printf("\nEL GANADOR ES EL JUGADOR 1\n");
 if(c2>c1) printf("\nEL GANADOR ES EL JUGADOR 2\n");
 if(c1==c2) printf("\nEMPATE\n");
 system("pause");
 return 0;
}
