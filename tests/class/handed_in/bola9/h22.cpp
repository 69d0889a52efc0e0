#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
using namespace std;

struct bola{int n;int x;int y;};
bola b[10],jug1[10],jug2[10];
int k1=0,k2=0,z=1,turno=1,seg=0;
time_t ti;

void gotoxy(int x,int y){
HANDLE h=GetStdHandle(STD_OUTPUT_HANDLE);
COORD d; d.X=x; d.Y=y;
SetConsoleCursorPosition(h,d);}

int tron(int x,int y){
if(y==1||y==2||y==19||y==20){
if(x>=1&&x<=3) return 1;
if(x>=34&&x<=36) return 1;
if(x>=68&&x<=70) return 1;}
return 0;}

void todo(){
system("cls");
for(int y=0;y<=21;y++){
for(int x=0;x<=71;x++){
if(y==0||y==21) cout<<"_";
else if(x==0||x==71) cout<<"|";
else if(tron(x,y)) cout<<char(219);
else cout<<" ";}
cout<<endl;}
cout<<"P1=";
for(int i=0;i<k1;i++) cout<<"("<<jug1[i].n<<")";
cout<<"   P2=";
for(int i=0;i<k2;i++) cout<<"("<<jug2[i].n<<")";
for(int i=9;i>=z;i--){gotoxy(b[i].x,b[i].y);cout<<i;}
gotoxy(0,23);cout<<"tira P"<<turno<<" bola "<<z<<flush;}

int main(){
srand(time(0));
cout<<"BOLA 9\n\n1. jugar\n2. instrucciones y jugar\n0. salir\n> ";
int o;cin>>o;
if(o==0) return 0;
if(o==2){cout<<"flechas para tirar, van en orden, 3 rebotes, 3 min\n";system("pause");}
for(int i=1;i<=9;i++){
b[i].n=i;b[i].x=4+rand()%63;b[i].y=3+rand()%16;
for(int j=1;j<i;j++) if(b[i].x==b[j].x&&b[i].y==b[j].y){i--;break;}}
ti=time(0);
todo();
while(z<=9){
seg=time(0)-ti;
if(seg>=180) break;
gotoxy(55,23);cout<<"t="<<seg<<"/180"<<flush;
Sleep(60);
if(kbhit()){
int c=getch(),ix=0,iy=0;
if(c==75){ix=-1;iy=-1;}
if(c==72){ix=1;iy=-1;}
if(c==77){ix=1;iy=1;}
if(c==80){ix=-1;iy=1;}
if(ix!=0){
int reb=0,gol=0;
while(reb<3&&gol==0){
gotoxy(b[z].x,b[z].y);cout<<" ";
if(b[z].x+ix>70||b[z].x+ix<1) ix=-ix;
if(b[z].y+iy>20||b[z].y+iy<1) iy=-iy;
b[z].x+=ix;b[z].y+=iy;
for(int i=9;i>=z;i--){gotoxy(b[i].x,b[i].y);cout<<i<<flush;}
Sleep(35);
gol=tron(b[z].x,b[z].y);
if(b[z].x==1||b[z].x==70||b[z].y==1||b[z].y==20) reb++;}
if(gol&&turno==1){jug1[k1]=b[z];k1++;}
if(gol&&turno==2){jug2[k2]=b[z];k2++;}
z+=gol;
if(turno==1) turno=2; else turno=1;
if(z<=9) todo();}}}
system("cls");
cout<<"P1 entronadas "<<k1<<" no entronadas "<<9-k1<<endl;
cout<<"P2 entronadas "<<k2<<" no entronadas "<<9-k2<<endl;
if(k1>k2) cout<<"GANO P1"; else if(k2>k1) cout<<"GANO P2"; else cout<<"EMPATE";
cout<<endl;
getch();
return 0;}
