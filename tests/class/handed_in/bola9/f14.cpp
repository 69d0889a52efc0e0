#include<iostream>
#include<stdlib.h>
#include<time.h>
#include<conio.h>
#include<windows.h>
using namespace std;
struct bola{int n;int x;int y;};
bola bolas[10],arreglo1[10],arreglo2[10];
int cont1=0,cont2=0,fallo1=0,fallo2=0,nb=1,minutos,dirx,diry,entro;
long empezo;
char M[20][70];
void gotoxy(int x,int y){
HANDLE h=GetStdHandle(STD_OUTPUT_HANDLE);
COORD d; d.X=x; d.Y=y;
SetConsoleCursorPosition(h,d);
}
void todo(){
gotoxy(0,0);
for(int i=0;i<20;i++){cout.write(M[i],70);cout<<"\n";}
for(int i=9;i>=nb;i--){gotoxy(bolas[i].x,bolas[i].y);cout<<i;}
gotoxy(0,20);
cout<<"primer jugador: "<<cont1<<"     segundo jugador: "<<cont2<<"     segundos: "<<time(NULL)-empezo<<endl;
}
void leer(){
dirx=0;
while(dirx==0&&time(NULL)-empezo<minutos*60){
 if(kbhit()){
  if(getch()==224){
   int t=getch();
   if(t==72){dirx=1;diry=-1;}
   if(t==80){dirx=-1;diry=1;}
   if(t==75){dirx=-1;diry=-1;}
   if(t==77){dirx=1;diry=1;}
  }
 }else Sleep(50);
}
}
void mover(){
int reb=0;
entro=0;
while(reb<3&&entro==0){
 char c=M[bolas[nb].y+diry][bolas[nb].x+dirx];
 if(c==char(219))entro=1;
 if(c=='-'){diry=diry*-1;reb++;}
 if(c=='|'){dirx=dirx*-1;reb++;}
 if(c==' '){bolas[nb].x+=dirx;bolas[nb].y+=diry;todo();Sleep(30);}
}
}
int main(){
srand(time(NULL));
do{
cout<<"cuantos minutos quieren jugar (1 a 5)? ";
cin>>minutos;
if(cin.eof())return 0;
if(cin.fail()){cin.clear();cin.ignore(100,'\n');minutos=0;}
}while(minutos<1||minutos>5);
for(int i=0;i<20;i++)for(int j=0;j<70;j++){
 M[i][j]=' ';
 if(j==0||j==69)M[i][j]='|';
 if(i==0||i==19)M[i][j]='-';
 if((i<2||i>17)&&(j<3||j>66||j==34||j==35))M[i][j]=char(219);
}
for(int i=1;i<=9;i++){
 bolas[i].n=i;bolas[i].x=rand()%62+4;bolas[i].y=rand()%14+3;
 for(int j=1;j<i;j++)if(bolas[j].x==bolas[i].x&&bolas[j].y==bolas[i].y){i--;break;}
}
system("cls");
empezo=time(NULL);
while(true){
 //primer jugador
 todo();
 cout<<"TIRA EL PRIMER JUGADOR  (bola "<<nb<<") use las flechas "<<endl;
 leer();
 if(dirx==0)break;
 mover();
 if(entro==1){arreglo1[cont1]=bolas[nb];cont1++;nb++;}else fallo1++;
 if(nb==10)break;
 //segundo jugador
 todo();
 cout<<"TIRA EL SEGUNDO JUGADOR (bola "<<nb<<") use las flechas "<<endl;
 leer();
 if(dirx==0)break;
 mover();
 if(entro==1){arreglo2[cont2]=bolas[nb];cont2++;nb++;}else fallo2++;
 if(nb==10)break;
}
system("cls");
cout<<"el primer jugador tiene "<<cont1<<" entronadas y "<<fallo1<<" no entronadas"<<endl;
cout<<"el segundo jugador tiene "<<cont2<<" entronadas y "<<fallo2<<" no entronadas"<<endl;
if(cont1>cont2)cout<<"gana el primer jugador"<<endl;
else if(cont2>cont1)cout<<"gana el segundo jugador"<<endl;
else cout<<"es un empate"<<endl;
system("pause");
}
