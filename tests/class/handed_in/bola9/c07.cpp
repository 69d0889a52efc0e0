#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
struct BOLA{int num,col,fil;};
struct JUG{BOLA caja[9];int tot,malas;};
BOLA T[9]; JUG J[2]; int sig;
HANDLE h=GetStdHandle(STD_OUTPUT_HANDLE);
void xy(short x,short y){COORD c={x,y};SetConsoleCursorPosition(h,c);}
void color(int c){SetConsoleTextAttribute(h,c);}
bool boca(int c,int f){return (f==0||f==21)&&(c<=3||c>=68||(c>=34&&c<=37));}
void ponBolas(){
  for(int i=8;i>=sig;i--){color(i==sig?14:7);xy(T[i].col,T[i].fil);printf("%d",T[i].num);}
  color(7);
}
void tablero(int t){
  system("cls");color(10);
  for(int f=0;f<22;f++){
    for(int c=0;c<72;c++) putchar(boca(c,f)?219:(f==0||f==21)?196:(c==0||c==71)?179:32);
    putchar('\n');
  }
  color(7);
  for(int p=0;p<2;p++){
    printf("%s Jugador %d [",p==t?"->":"  ",p+1);
    for(int i=0;i<J[p].tot;i++)printf(" %d",J[p].caja[i].num);
    printf(" ]      ");
  }
  ponBolas();
}
void jugar(){
  sig=0;J[0].tot=J[1].tot=J[0].malas=J[1].malas=0;
  for(int i=0;i<9;){
    T[i]={i+1,2+rand()%68,2+rand()%18};
    int j=0; while(j<i&&(T[j].col!=T[i].col||T[j].fil!=T[i].fil))j++;
    if(j==i)i++;
  }
  time_t fin=time(0)+180;int t=0;
  tablero(t);
  while(sig<9&&time(0)<fin){
    int s=fin-time(0);xy(3,23);printf("Reloj %d:%02d",s/60,s%60);
    if(!kbhit()){Sleep(80);continue;}
    if(getch()!=224)continue;
    int k=getch();
    if(k!=72&&k!=80&&k!=75&&k!=77)continue;
    int dc=(k==77||k==80)?1:-1,df=(k==75||k==80)?1:-1,r=0;
    BOLA*b=&T[sig];
    for(;;){
      int c=b->col+dc,f=b->fil+df;
      if(boca(c,f)){J[t].caja[J[t].tot++]=*b;sig++;break;}
      if(c<1||c>70||f<1||f>20){
        if(r==3){J[t].malas++;break;} //ya gasto sus rebotes
        r++; if(c<1||c>70)dc=-dc; else df=-df;
        continue;
      }
      xy(b->col,b->fil);putchar(' ');b->col=c;b->fil=f;ponBolas();Sleep(25);
    }
    t=!t;tablero(t);
  }
  system("cls");
  for(int p=0;p<2;p++)printf("JUGADOR %d\n  Bolas entronadas....: %d\n  Bolas no entronadas.: %d\n\n",p+1,J[p].tot,J[p].malas);
  if(J[0].tot==J[1].tot)puts("*** EMPATE ***");
  else printf("*** CAMPEON: JUGADOR %d ***\n",J[0].tot>J[1].tot?1:2);
  system("pause");
}
int main(){
  srand(time(0));
  const char*op[]={"JUGAR","AYUDA","SALIR"};int s=0;
  for(;;){
    system("cls");puts("\n     B O L A   N U E V E\n");
    for(int i=0;i<3;i++)printf("     %s %s\n",i==s?">>":"  ",op[i]);
    int k=getch();
    if(k==224){k=getch();if(k==72)s=(s+2)%3;if(k==80)s=(s+1)%3;}
    else if(k==13){
      if(s==0)jugar();
      if(s==1){puts("\nCada flecha es una diagonal. Mete mas bolas que tu rival.");system("pause");}
      if(s==2)return 0;
    }
  }
}
