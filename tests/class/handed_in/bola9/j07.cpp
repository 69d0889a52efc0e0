#include<stdio.h>
#include<iostream>
#include<conio.h>
#include<windows.h>
#include<time.h>
using namespace std;
int X[9],Y[9];
int ent1[9],ent2[9],e1=0,e2=0,ne1=0,ne2=0;
int bola=0,rebotes,velx,vely;
bool primero=true,cayo;
string n1,n2;
void gotoxy(short a,short b){
COORD pos={a,b};
SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),pos);
}
void tablero(){
system("cls");
for(int f=1;f<=20;f++){
gotoxy(1,f);
for(int c=1;c<=70;c++){
if(f==1||f==20||c==1||c==70) printf("#");
else if((f==2||f==19)&&(c<=4||c>=67||(c>=34&&c<=37))) printf("%c",219);
else printf(" ");
}
}
for(int k=8;k>=bola;k--){gotoxy(X[k],Y[k]);printf("%d",k+1);}
}
void paso(){
if(X[bola]+velx>69){velx=-velx;rebotes++;}
if(X[bola]+velx<2){velx=-velx;rebotes++;}
if(Y[bola]+vely>19){vely=-vely;rebotes++;}
if(Y[bola]+vely<2){vely=-vely;rebotes++;}
if(rebotes>=3) return;
gotoxy(X[bola],Y[bola]);printf(" ");
X[bola]+=velx;Y[bola]+=vely;
for(int k=8;k>=bola;k--){gotoxy(X[k],Y[k]);printf("%d",k+1);}
if(Y[bola]==2||Y[bola]==19){
if(X[bola]<=4) cayo=true;
if(X[bola]>=67) cayo=true;
if(X[bola]>=34&&X[bola]<=37) cayo=true;
}
Sleep(30);
}
int main(){
srand(time(NULL));
cout<<"JUEGO DE BILLAR"<<endl;
cout<<"ingrese nombre jugador 1: ";cin>>n1;
cout<<"ingrese nombre jugador 2: ";cin>>n2;
for(int k=0;k<9;k++){
otra:
X[k]=rand()%64+4;
Y[k]=rand()%16+3;
for(int m=0;m<k;m++){ if(X[m]==X[k]&&Y[m]==Y[k]) goto otra; }
}
do{
tablero();
gotoxy(1,22);
if(primero) cout<<"es el turno de "<<n1<<", aprete una flecha";
else cout<<"es el turno de "<<n2<<", aprete una flecha";
gotoxy(1,23);cout<<n1<<" va "<<e1<<" y "<<n2<<" va "<<e2;
char tecla=getch();
if(tecla!=-32) continue;
tecla=getch();
rebotes=0;cayo=false;
if(tecla==72){
//arriba
velx=0;vely=-1;
while(rebotes<3&&!cayo) paso();
}
else if(tecla==80){
//abajo
velx=0;vely=1;
while(rebotes<3&&!cayo) paso();
}
else if(tecla==75){
//izquierda
velx=-1;vely=-1;
while(rebotes<3&&!cayo) paso();
}
else if(tecla==77){
//derecha
velx=1;vely=1;
while(rebotes<3&&!cayo) paso();
}
else continue;
if(cayo&&primero){ent1[e1]=bola+1;e1++;}
if(cayo&&!primero){ent2[e2]=bola+1;e2++;}
if(!cayo&&primero) ne1++;
if(!cayo&&!primero) ne2++;
if(cayo){gotoxy(1,24);cout<<"adentro!!!";bola++;Sleep(600);}
primero=!primero;
}while(bola<9);
system("cls");
cout<<"termino el juego gracias por jugar"<<endl;
cout<<n1<<" bolas entronadas "<<e1<<" bolas no entronadas "<<ne1<<endl;
cout<<n2<<" bolas entronadas "<<e2<<" bolas no entronadas "<<ne2<<endl;
if(e1>e2) cout<<"el ganador es "<<n1<<endl;
else cout<<"el ganador es "<<n2<<endl;
getch();
}
